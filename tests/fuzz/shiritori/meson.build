fuzz_targets += {
  'shiritori-import': files('fuzz-import.c'),
  'shiritori-kept-list': files('fuzz-kept-list.c'),
}
