cli_sources += files('actions.c', 'files.c', 'input.c', 'positions.c', 'studies.c')
