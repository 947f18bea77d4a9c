unit_tests += {'models-shiritori': files('test-model.c')}
