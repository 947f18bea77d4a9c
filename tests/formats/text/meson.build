unit_tests += {
  'formats-delimited': files('test-delimited.c'),
  'formats-text': files('test-text.c'),
  'formats-tree': files('test-tree.c'),
}
