m4ri = dependency('m4ri', required: false, include_type: 'system')
if m4ri.found()
  benchmark_peers += m4ri
  benchmarks += {'lights': files('bench-lights.c', 'scaling.c', 'baselines.c') + lights_referee}
endif
