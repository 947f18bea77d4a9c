cli_sources += files('actions.c', 'counting.c', 'odds.c', 'play.c')
