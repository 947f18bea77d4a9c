unit_tests += {'formats-gomoku': files('test-formats.c')}
reference_tests += {'reference-gomoku-records': files('test-reference.c')}
