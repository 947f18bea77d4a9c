fuzz_targets += {'shiritori-import': files('fuzz-import.c')}
