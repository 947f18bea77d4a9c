data_folder = get_option('datadir')

install_data(application_id + '.gschema.xml', install_dir: data_folder / 'glib-2.0/schemas')
schemas = gnome.compile_schemas(build_by_default: true,
  depend_files: application_id + '.gschema.xml')

install_data('icons/scalable/apps' / application_id + '.svg',
  install_dir: data_folder / 'icons/hicolor/scalable/apps')
install_data('icons/symbolic/apps' / application_id + '-symbolic.svg',
  install_dir: data_folder / 'icons/hicolor/symbolic/apps')

gnome.post_install(glib_compile_schemas: true)
