window_tests += {'window-gomoku': files('test_gomoku.py')}
