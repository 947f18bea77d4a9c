benchmarks += {
  'gomoku': files('bench-gomoku.c', 'scaling.c', 'self-play.c') + gomoku_checkers,
}
