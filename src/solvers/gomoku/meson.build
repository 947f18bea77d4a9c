solver_sources += files(
  'board.c',
  'forbidden.c',
  'fours.c',
  'game.c',
  'judge.c',
  'pattern.c',
  'position.c',
  'review.c',
  'vcf.c',
)
