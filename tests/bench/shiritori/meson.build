benchmarks += {'shiritori': files('bench-shiritori.c') + known_lists}
