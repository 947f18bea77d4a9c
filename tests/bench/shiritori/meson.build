benchmarks += {
  'shiritori': files('bench-shiritori.c', 'game.c', 'readings.c', 'scaling.c', 'stop.c') + known_lists + shiritori_referee,
}
