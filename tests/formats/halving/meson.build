unit_tests += {'formats-halving': files('test-cases.c')}
