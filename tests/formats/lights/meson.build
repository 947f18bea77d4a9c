unit_tests += {'formats-lights': files('test-board.c')}
