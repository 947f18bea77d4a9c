project('tokeru', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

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

gnome = import('gnome')
i18n = import('i18n')

each_puzzle = ''
foreach puzzle : puzzles
  each_puzzle += ' DO(@0@)'.format(puzzle)
endforeach
configure_file(output: 'config.h', configuration: {
  'EACH_PUZZLE(DO)': each_puzzle,
  'PUZZLE_COUNT': puzzles.length(),
  'APPLICATION_ID': '"@0@"'.format(application_id),
  'PACKAGE_VERSION': '"@0@"'.format(meson.project_version()),
  'DICTIONARY_FOLDER': '"@0@"'.format(get_option('dictionary')),
  'LOCALE_FOLDER': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
  'SCHEMA_FOLDER': '"@0@"'.format(get_option('prefix') / get_option('datadir') / 'glib-2.0/schemas'),
})
source_root = include_directories('.', 'src')

# What a build that is not installed needs in order to find its own data.
build_environment = {
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'TOKERU_LOCALE_DIR': meson.project_build_root() / 'po',
}
meson.add_devenv(build_environment)

subdir('po')
if get_option('window')
  subdir('data')
  subdir('ui')
endif
subdir('src')
subdir('build-aux/trainer')
executable('train-goita', 'build-aux/train-goita.c', dependencies: solvers, build_by_default: false)
if get_option('tests')
  subdir('tests')
endif
