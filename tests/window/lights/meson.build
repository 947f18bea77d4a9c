window_tests += {'window-lights': files('test_lights.py')}
