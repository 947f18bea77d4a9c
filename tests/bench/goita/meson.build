benchmarks += {
  'goita': files('bench-goita.c', 'scaling.c', 'baseline.c', 'plain-search.c', 'players.c'),
}
