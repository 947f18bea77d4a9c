model_sources += files(
  'analysis.c',
  'edits.c',
  'engine.c',
  'exports.c',
  'model.c',
  'state.c',
  'summary.c',
  'tables.c',
  'trial.c',
)
