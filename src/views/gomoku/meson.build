view_sources += files(
  'board-view.c',
  'headline.c',
  'marks.c',
  'options.c',
  'page.c',
  'side-panel.c',
  'wood.c',
)
