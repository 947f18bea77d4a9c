solver_sources += files(
  'analysis.c',
  'count.c',
  'deck.c',
  'enumeration.c',
  'events.c',
  'game.c',
  'listing.c',
  'memo.c',
  'odds.c',
  'review.c',
  'search.c',
  'ways.c',
)
