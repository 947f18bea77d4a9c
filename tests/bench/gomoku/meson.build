benchmarks += {
  'gomoku': files('bench-gomoku.c', 'self-play.c') + gomoku_checkers,
}
