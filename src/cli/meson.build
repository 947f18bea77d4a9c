cli_sources = files('answer.c', 'arguments.c', 'help.c', 'main.c', 'terminal.c')
cli_puzzles = ''
foreach puzzle : puzzles
  if fs.exists(puzzle / 'meson.build')
    subdir(puzzle)
    cli_puzzles += ' X(@0@)'.format(puzzle)
  endif
endforeach
configure_file(output: 'puzzles.h', configuration: {'CLI_PUZZLES(X)': cli_puzzles})

cli_program = executable('tokeru-cli', cli_sources, dependencies: models, install: true)
