format_sources += files(
  'document.c',
  'html.c',
  'lists.c',
  'markdown.c',
  'ods.c',
  'package.c',
  'ruby.c',
  'sheets.c',
  'xlsx.c',
)
