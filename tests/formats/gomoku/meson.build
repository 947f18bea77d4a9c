unit_tests += {'formats-gomoku': files('test-formats.c'), 'formats-gomoku-tree': files('test-tree.c')}
reference_tests += {'reference-gomoku-records': files('test-reference.c')}
