model_sources += files(
  'affixes.c',
  'analysis.c',
  'answer.c',
  'chains.c',
  'counts.c',
  'draft.c',
  'edits.c',
  'guesses.c',
  'lexicon.c',
  'loading.c',
  'model.c',
  'name-list.c',
  'obstacle-text.c',
  'pick-edits.c',
  'picks.c',
  'play.c',
  'post.c',
  'results.c',
  'settings.c',
  'state.c',
  'turn.c',
  'word-edits.c',
  'words.c',
)

mecab = compiler.find_library('mecab', has_headers: 'mecab.h', required: get_option('mecab'))
model_sources += files(mecab.found() ? 'dictionary.c' : 'no-dictionary.c')
