unit_tests += {'formats-goita': files('test-formats.c')}
