lights_referee = files('portable.c', 'referee.c')
unit_tests += {
  'solvers-lights-solve': files('test-solve.c') + lights_referee,
  'solvers-lights-fewest': files('test-fewest.c') + lights_referee,
}
threaded_tests += {'solvers-lights-threads': files('test-threads.c') + lights_referee}
reference_tests += {'reference-lights': files('test-reference.c') + lights_referee}
