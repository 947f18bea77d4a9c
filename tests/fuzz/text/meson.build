fuzz_targets += {'text-decode': files('fuzz-decode.c')}
