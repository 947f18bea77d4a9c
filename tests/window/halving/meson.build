window_tests += {'window-halving': files('test_halving.py')}
