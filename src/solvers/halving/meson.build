solver_sources += files('fewest.c', 'game.c', 'hitting-set.c')
