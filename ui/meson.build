puzzle_icons = ''
foreach puzzle : puzzles
  puzzle_icons += '<file>icons/scalable/actions/tokeru-@0@-symbolic.svg</file>'.format(puzzle)
endforeach
resource_list = configure_file(input: 'tokeru.gresource.xml', output: 'tokeru.gresource.xml',
  configuration: {'puzzle_icons': puzzle_icons})
resources = gnome.compile_resources('resources', resource_list,
  source_dir: ['.', '../data'], c_name: 'tokeru')
