cli_tests += {'cli-halving': files('test_halving.py')}
