model_sources += files(
  'analysis.c',
  'edits.c',
  'model.c',
  'report.c',
  'state.c',
)
