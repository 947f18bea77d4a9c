window_tests += {'window-shiritori': files('test_page.py')}
window_reference_tests += {'reference-window-shiritori': files('test_reference.py')}
window_tests += {'window-shiritori-game': files('test_game.py')}
