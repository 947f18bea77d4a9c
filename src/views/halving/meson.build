view_sources += files(
  'attempt-view.c',
  'best-view.c',
  'headline.c',
  'numbers-group.c',
  'page.c',
  'panels.c',
  'pen.c',
  'play-painter.c',
  'play-view.c',
  'rule-group.c',
  'why-painter.c',
  'why-view.c',
)
