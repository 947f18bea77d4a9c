cli_sources = files('answer.c', 'arguments.c', 'help.c', 'main.c', 'terminal.c')
foreach puzzle : puzzles
  subdir(puzzle)
endforeach

cli_program = executable('tokeru-cli', cli_sources, dependencies: models, install: true)
install_man(meson.project_source_root() / 'data/tokeru-cli.1')
