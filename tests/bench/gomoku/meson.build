benchmarks += {
  'gomoku': files('bench-gomoku.c', 'contestant.c', 'match.c', 'scaling.c', 'self-play.c') + gomoku_checkers,
}
