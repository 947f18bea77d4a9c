project('tokeru', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

fs = import('fs')
compiler = meson.get_compiler('c')

application_id = 'app.tokeru.Tokeru'
puzzles = ['shiritori', 'lights', 'gomoku', 'goita', 'halving']

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Tokeru"',
  '-DGETTEXT_PACKAGE="tokeru"',
  compiler.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    # Callbacks have fixed signatures, and option tables leave out their zero fields.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)
if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

subdir('src')
subdir('tests')
