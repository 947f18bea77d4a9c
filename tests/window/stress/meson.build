# The window grows from where it stands, and its menus must still lie on the screen.
if compiler.has_link_argument('-fsanitize=address')
  test('window-stress', private_desktop,
    args: executable('window-stress', 'actions.c', 'chooser.c', 'memory.c', 'test-stress.c', probe,
      link_args: ['-fsanitize=address', '-Wl,--wrap=tokeru_choose_files,--wrap=tokeru_choose_target',
        '-Wl,--wrap=gtk_print_operation_run', '-Wl,--wrap=cairo_surface_finish'],
      dependencies: [support, views]),
    depends: schemas, suite: 'window', timeout: 600, priority: 2,
    env: build_environment + test_environment + {'GTK_A11Y': 'none', 'SCREEN_SIZE': '2200x1400'})
else
  warning('The stress test is left out, since it needs AddressSanitizer.')
endif
