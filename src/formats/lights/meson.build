format_sources += files('board.c', 'flip.c', 'notation.c', 'puzzle.c')
