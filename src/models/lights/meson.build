model_sources += files(
  'analysis.c',
  'batch.c',
  'edits.c',
  'ladder.c',
  'model.c',
  'report.c',
  'shape.c',
  'state.c',
)
