view_sources += files('attempt-view.c', 'numbers-field.c', 'page.c', 'play-view.c')
