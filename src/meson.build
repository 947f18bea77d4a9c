# Each layer is a library that sees only the layers before it, so a solver cannot include GTK.
source_root = include_directories('.')

subdir('solvers')
subdir('formats')
