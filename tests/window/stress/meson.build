# The screen is tall because the test also opens menus whose buttons are scrolled out of sight, and
# GTK warns about a menu that lies on no monitor.
test('window-stress', private_desktop,
  args: executable('window-stress', 'actions.c', 'test-stress.c', probe,
    dependencies: [support, views]),
  depends: schemas, suite: 'window', timeout: 600, priority: 2,
  env: build_environment + test_environment + {'GTK_A11Y': 'none', 'SCREEN_SIZE': '1280x4000'})
