format_sources += files('board-rows.c', 'board.c', 'flip.c', 'notation.c', 'puzzle.c')
