unit_tests += {'models-gomoku': files('test-model.c')}
