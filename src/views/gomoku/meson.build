view_sources += files(
  'board-view.c',
  'file-view.c',
  'headline.c',
  'marks.c',
  'opening.c',
  'options.c',
  'page.c',
  'panels.c',
  'review-view.c',
  'sidebar.c',
  'wood.c',
)
