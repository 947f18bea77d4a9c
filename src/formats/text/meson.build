format_sources += files(
  'delimited.c',
  'encoding.c',
  'labels.c',
  'text.c',
  'titles.c',
  'tree-json.c',
  'tree-yaml.c',
  'tree.c',
)
