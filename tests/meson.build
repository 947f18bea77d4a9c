# The folders below add to these. Each entry is a name and its sources.
unit_tests = {
  'formats-writers': files('formats/test-writers.c'),
  'models-job': files('models/test-job.c'),
  'models-limits': files('models/test-limits.c'),
  'models-model': files('models/test-model.c'),
  'models-retry': files('models/test-retry.c'),
  'models-saved': files('models/test-saved.c'),
  'models-table': files('models/test-table.c'),
  'views-grid-geometry': files('views/test-grid-geometry.c', '../src/views/grid-geometry.c'),
}
# Unit tests that also run under ThreadSanitizer.
threaded_tests = {'solvers-progress': files('solvers/test-progress.c')}
# These read the reference folder, and are skipped without it.
reference_tests = {}
cli_reference_tests = {}
window_reference_tests = {}

cli_tests = {
  'cli-tables': files('cli/test_tables.py'),
  'cli-faults': files('cli/test_faults.py'),
  'cli-frame': files('cli/test_frame.py'),
  'cli-limits': files('cli/test_limits.py'),
}
window_tests = {
  'window-application': files('window/test_application.py'),
  'window-faults': files('window/test_faults.py'),
  'window-opening': files('window/test_opening.py'),
  'window-pictures': files('window/test_pictures.py'),
}
# Each has its kept inputs in fuzz/inputs/NAME.
fuzz_targets = {'saved-state': files('fuzz/saved-state.c')}
benchmarks = {'files': files('bench/bench-files.c')}
benchmark_peers = []

subdir('formats/text')
subdir('fuzz/text')
subdir('packaging')
foreach layer : ['solvers', 'formats', 'models', 'cli', 'window', 'fuzz', 'bench']
  foreach puzzle : puzzles
    subdir(layer / puzzle)
  endforeach
endforeach

reference_folder = meson.project_source_root() / get_option('reference')
support = declare_dependency(
  link_with: static_library('support', 'support/puzzles.c', 'support/support.c', 'bench/bench.c',
    c_args: '-DREFERENCE_FOLDER="@0@"'.format(reference_folder),
    dependencies: models),
  compile_args: '-DSAVED_SAMPLES="@0@"'.format(meson.current_source_dir() / 'models/saved'),
  include_directories: include_directories('.'),
  dependencies: models,
)
test_environment = {'G_SLICE': 'always-malloc', 'G_DEBUG': 'fatal-warnings'}

suites = {'unit': unit_tests, 'threads': threaded_tests, 'reference': reference_tests}
foreach suite, programs : suites
  foreach name, sources : programs
    test(name, executable(name, sources, dependencies: support),
      suite: suite, env: test_environment, timeout: 400)
  endforeach
endforeach

# Debian's own Python comes first, since that is the one with pyatspi.
python = find_program('/usr/bin/python3', 'python3')
script_environment = build_environment + {
  'PYTHONPATH': meson.current_source_dir(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'TOKERU_CLI': cli_program.full_path(),
  'TOKERU_REFERENCE': reference_folder,
  'TOKERU_SANITIZED': get_option('b_sanitize') == 'none' ? '' : 'yes',
}
foreach suite, scripts : {'cli': cli_tests, 'reference': cli_reference_tests}
  foreach name, script : scripts
    test(name, python, args: script, depends: [cli_program, translations],
      suite: suite, env: script_environment, timeout: 400)
  endforeach
endforeach
if get_option('window')
  private_desktop = find_program('window/private-desktop.sh')
  probe = files('window/probe.c')
  subdir('window/stress')
  executable('bench-window', 'bench/bench-window.c', probe,
    dependencies: [support, views], build_by_default: false)
  foreach suite, scripts : {'window': window_tests, 'reference': window_reference_tests}
    foreach name, script : scripts
      test(name, private_desktop, args: [python.full_path(), script],
        depends: [window_program, cli_program, schemas, translations],
        suite: suite, timeout: 400, priority: 1,
        env: script_environment + {'TOKERU': window_program.full_path()})
    endforeach
  endforeach
endif

foreach name, sources : fuzz_targets
  if get_option('fuzz')
    executable('fuzz-' + name, sources, dependencies: support, link_args: '-fsanitize=fuzzer')
  else
    test('fuzz-' + name, executable('fuzz-' + name, sources, 'fuzz/replay.c', dependencies: support),
      args: meson.current_source_dir() / 'fuzz/inputs' / name,
      suite: 'fuzz', env: test_environment, timeout: 400)
  endif
endforeach

foreach name, sources : benchmarks
  executable('bench-' + name, sources,
    c_args: '-DCLI_PROGRAM="@0@"'.format(cli_program.full_path()),
    dependencies: [support, benchmark_peers], build_by_default: false)
endforeach
