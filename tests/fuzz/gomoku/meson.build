fuzz_targets += {
  'gomoku-diagram': files('fuzz-diagram.c'),
  'gomoku-protocol': files('fuzz-protocol.c'),
  'gomoku-record': files('fuzz-record.c'),
}
