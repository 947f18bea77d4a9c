benchmarks += {
  'goita': files('bench-goita.c', 'scaling.c', 'baseline.c', 'plain-search.c', 'players.c'),
}
executable('train-goita', meson.project_source_root() / 'build-aux/train-goita.c',
  dependencies: solvers, build_by_default: false)
