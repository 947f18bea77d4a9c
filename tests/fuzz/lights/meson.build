fuzz_targets += {
  'lights-board': files('fuzz-board.c'),
  'lights-puzzle': files('fuzz-puzzle.c'),
  'lights-wiring': files('fuzz-wiring.c'),
}
