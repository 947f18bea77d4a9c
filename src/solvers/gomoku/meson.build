solver_sources += files(
  'board.c',
  'forbidden.c',
  'game.c',
  'judge.c',
  'pattern.c',
  'position.c',
)
