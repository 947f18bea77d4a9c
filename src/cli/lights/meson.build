cli_sources += files('actions.c', 'input.c', 'printers.c')
