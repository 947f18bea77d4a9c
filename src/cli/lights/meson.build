cli_sources += files('actions.c', 'printers.c', 'question.c')
