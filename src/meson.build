# Each layer is a library that sees only the layers before it, so a solver cannot include GTK.
subdir('solvers')
subdir('formats')
subdir('models')
subdir('cli')
if get_option('window')
  subdir('views')
endif
