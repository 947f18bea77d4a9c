fuzz_targets += {
  'lights-board': files('fuzz-board.c'),
  'lights-wiring': files('fuzz-wiring.c'),
}
