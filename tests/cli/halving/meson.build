cli_tests += {'cli-halving': files('test_halving.py')}
cli_reference_tests += {'reference-halving': files('test_reference.py')}
