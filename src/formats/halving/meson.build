format_sources += files('cases.c', 'groups.c', 'numbers.c', 'records.c')
