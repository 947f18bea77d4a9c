cli_tests += {'cli-lights': files('test_lights.py')}
cli_reference_tests += {'cli-reference-lights': files('test_reference.py')}
