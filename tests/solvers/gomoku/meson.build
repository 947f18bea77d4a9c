gomoku_checkers = files('checker.c', 'naive.c')

unit_tests += {
  'solvers-gomoku-defence': files('test-defence.c') + gomoku_checkers,
  'solvers-gomoku-perfect': files('test-perfect.c', 'naive.c'),
  'solvers-gomoku-player': files('test-player.c') + gomoku_checkers,
  'solvers-gomoku-rules': files('test-rules.c', 'naive.c'),
  'solvers-gomoku-vcf': files('test-vcf.c') + gomoku_checkers,
  'solvers-gomoku-vct': files('test-vct.c') + gomoku_checkers,
}
threaded_tests += {'solvers-gomoku-thinker': files('test-thinker.c') + gomoku_checkers}
reference_tests += {'reference-gomoku-solvers': files('test-reference.c') + gomoku_checkers}
