format_sources += files('event.c', 'history.c', 'pieces.c', 'record.c')
