model_sources += files(
  'analysis.c',
  'edits.c',
  'model.c',
  'report.c',
  'saved.c',
  'state.c',
  'study.c',
)
