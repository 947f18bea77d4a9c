model_sources = files(
  'arrangement.c',
  'autosave.c',
  'big-number.c',
  'export.c',
  'history.c',
  'job.c',
  'language.c',
  'model.c',
  'output.c',
  'results.c',
  'routing.c',
  'rows-builder.c',
  'rows.c',
  'saved.c',
  'setting.c',
  'source.c',
  'state.c',
  'store.c',
  'table.c',
  'transfer.c',
)
foreach puzzle : puzzles
  subdir(puzzle)
endforeach

model_libraries = [formats, mecab, dependency('gio-2.0', include_type: 'system')]
models = declare_dependency(
  link_with: static_library('models', model_sources, dependencies: model_libraries),
  dependencies: model_libraries,
)
