model_sources += files(
  'browse.c',
  'chances.c',
  'counts.c',
  'edits.c',
  'fraction.c',
  'model.c',
  'play.c',
  'range.c',
  'state-kind.c',
  'state.c',
)
