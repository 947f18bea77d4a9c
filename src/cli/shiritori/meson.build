cli_sources += files('actions.c', 'count.c', 'input.c', 'printers.c', 'winner.c')
