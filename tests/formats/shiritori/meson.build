unit_tests += {'formats-shiritori-import': files('test-import.c')}
