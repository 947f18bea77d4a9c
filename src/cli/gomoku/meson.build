cli_sources += files('actions.c', 'files.c', 'input.c', 'play.c', 'positions.c', 'studies.c')
