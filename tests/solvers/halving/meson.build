halving_baseline = files('breadth-first.c')
unit_tests += {
  'solvers-halving': files('test-fewest.c') + halving_baseline,
  'solvers-halving-teaching': files('test-teaching.c') + halving_baseline,
}
