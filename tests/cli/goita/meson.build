cli_tests += {'cli-goita': files('test_goita.py')}
cli_reference_tests += {'reference-goita-rules': files('test_reference.py')}
