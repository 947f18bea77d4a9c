solver_sources += files('fewest.c', 'forcing.c', 'game.c', 'generate.c', 'hitting-set.c')
