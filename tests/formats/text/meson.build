unit_tests += {'formats-text': files('test-text.c')}
