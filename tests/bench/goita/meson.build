benchmarks += {'goita': files('bench-goita.c', 'scaling.c', 'baseline.c')}
