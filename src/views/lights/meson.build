view_sources += files('board.c', 'editor.c', 'game-view.c', 'headline.c', 'options.c', 'page.c', 'painter.c', 'study-views.c')
