fuzz_targets += {
  'gomoku-diagram': files('fuzz-diagram.c'),
  'gomoku-record': files('fuzz-record.c'),
}
