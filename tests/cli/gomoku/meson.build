cli_tests += {'cli-gomoku': files('test_gomoku.py')}
