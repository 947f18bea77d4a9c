fuzz_targets += {
  'text-decode': files('fuzz-decode.c'),
  'text-delimited': files('fuzz-delimited.c'),
  'text-document': files('fuzz-document.c'),
  'text-tree': files('fuzz-tree.c'),
}
