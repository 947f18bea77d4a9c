format_sources = files('csv.c', 'error.c', 'json.c', 'number.c', 'writer.c')
subdir('text')
subdir('document')
foreach puzzle : puzzles
  subdir(puzzle)
endforeach

format_libraries = [
  solvers,
  dependency('json-glib-1.0', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
  dependency('libarchive', include_type: 'system'),
  dependency('yaml-0.1', include_type: 'system'),
]
formats = declare_dependency(
  link_with: static_library('formats', format_sources, dependencies: format_libraries),
  dependencies: format_libraries,
)
