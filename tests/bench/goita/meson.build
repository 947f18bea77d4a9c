benchmarks += {'goita': files('bench-goita.c', 'baseline.c')}
