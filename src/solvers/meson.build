solver_sources = files('parallel.c', 'progress.c')
foreach puzzle : puzzles
  subdir(puzzle)
endforeach

solver_libraries = [
  dependency('glib-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('gmp', include_type: 'system'),
  dependency('libutf8proc', include_type: 'system'),
  dependency('threads'),
  compiler.find_library('m'),
]
solvers = declare_dependency(
  link_with: static_library('solvers', solver_sources,
    include_directories: source_root, dependencies: solver_libraries),
  include_directories: source_root,
  dependencies: solver_libraries,
)
