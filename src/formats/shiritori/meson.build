format_sources += files(
  'builtin.c',
  'cleaning.c',
  'clues.c',
  'fields.c',
  'import.c',
  'kept-list.c',
  'layout.c',
  'marks.c',
  'names.c',
  'record-table.c',
  'records.c',
  'sample.c',
  'sheet.c',
)

lists_folder = meson.project_source_root() / 'data/lists'
format_sources += import('gnome').compile_resources('lists', lists_folder / 'lists.gresource.xml',
  source_dir: lists_folder, c_name: 'tokeru_lists')
