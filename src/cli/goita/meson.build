cli_sources += files(
  'actions.c',
  'advice.c',
  'counting.c',
  'odds.c',
  'play.c',
  'review.c',
)
