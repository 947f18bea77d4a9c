view_sources += files(
  'board.c',
  'boards-view.c',
  'editor.c',
  'game-view.c',
  'headline.c',
  'options.c',
  'page.c',
  'painter.c',
  'panels.c',
  'quiet-view.c',
  'solutions-view.c',
)
