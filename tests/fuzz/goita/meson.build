fuzz_targets += {'goita-line': files('fuzz-line.c'), 'goita-record': files('fuzz-record.c')}
