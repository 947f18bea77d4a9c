benchmarks += {'halving': files('bench-halving.c') + halving_baseline}
