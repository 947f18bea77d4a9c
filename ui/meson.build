resources = gnome.compile_resources('resources', 'tokeru.gresource.xml',
  source_dir: ['.', '../data'], c_name: 'tokeru')
