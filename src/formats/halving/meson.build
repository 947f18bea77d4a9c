format_sources += files('cases.c', 'numbers.c')
