cli_sources += files('actions.c')
