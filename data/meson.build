data_folder = get_option('datadir')

install_data(application_id + '.gschema.xml', install_dir: data_folder / 'glib-2.0/schemas')
schemas = gnome.compile_schemas(build_by_default: true,
  depend_files: application_id + '.gschema.xml')

install_data('icons/scalable/apps' / application_id + '.svg',
  install_dir: data_folder / 'icons/hicolor/scalable/apps')
install_data('icons/symbolic/apps' / application_id + '-symbolic.svg',
  install_dir: data_folder / 'icons/hicolor/symbolic/apps')
install_data(application_id + '.mime.xml',
  rename: application_id + '.xml', install_dir: data_folder / 'mime/packages')
install_man('tokeru.1')

# The whole path, since the prefix need not be on the desktop's PATH.
program = get_option('prefix') / get_option('bindir') / 'tokeru'
desktop_file = i18n.merge_file(type: 'desktop',
  input: configure_file(
    input: application_id + '.desktop.in',
    output: application_id + '.desktop.in',
    configuration: {'program': program.contains(' ') ? '"@0@"'.format(program) : program},
  ),
  output: application_id + '.desktop',
  po_dir: '../po', install: true, install_dir: data_folder / 'applications')

metainfo_file = i18n.merge_file(
  input: application_id + '.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  po_dir: '../po', install: true, install_dir: data_folder / 'metainfo')

gnome.post_install(
  glib_compile_schemas: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
