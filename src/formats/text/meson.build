format_sources += files('encoding.c', 'text.c')
