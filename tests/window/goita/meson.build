window_tests += {'window-goita': files('test_goita.py')}
