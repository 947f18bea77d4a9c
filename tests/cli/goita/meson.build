cli_tests += {'cli-goita': files('test_goita.py')}
