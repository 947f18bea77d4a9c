benchmarks += {'shiritori': files('bench-shiritori.c', 'scaling.c') + known_lists + shiritori_referee}
