# It runs only where it was built, and is several times faster with all that the processor has.
executable('trainer', 'games.c', 'gradient.c', 'learner.c', 'main.c', 'samples.c',
  c_args: compiler.get_supported_arguments('-march=native', '-ffast-math'),
  link_args: compiler.get_supported_link_arguments('-ffast-math'),
  dependencies: solvers, build_by_default: false)
