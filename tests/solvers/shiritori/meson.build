unit_tests += {
  'solvers-shiritori': files(
    'main.c',
    'referee.c',
    'test-estimate.c',
    'test-list.c',
    'test-listing.c',
    'test-longest.c',
    'test-options.c',
    'test-required.c',
    'test-winner.c',
  ),
}

threaded_tests += {'solvers-shiritori-threads': files('referee.c', 'test-threads.c')}

known_lists = files('known.c')
shiritori_referee = files('referee.c')
reference_tests += {'reference-shiritori': files('referee.c', 'test-reference.c') + known_lists}
