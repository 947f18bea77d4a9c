unit_tests += {'models-halving': files('test-model.c')}
