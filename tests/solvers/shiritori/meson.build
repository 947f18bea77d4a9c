unit_tests += {
  'solvers-shiritori': files(
    'main.c',
    'referee.c',
    'test-list.c',
    'test-listing.c',
    'test-longest.c',
    'test-options.c',
  ),
}
