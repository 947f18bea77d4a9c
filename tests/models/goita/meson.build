unit_tests += {'models-goita': files('test-model.c')}
