benchmarks += {'halving': files('bench-halving.c', 'scaling.c') + halving_baseline}
