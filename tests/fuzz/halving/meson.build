fuzz_targets += {'halving-cases': files('cases.c')}
