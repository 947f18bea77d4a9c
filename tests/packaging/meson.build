cli_tests += {
  'documents': files('test_documents.py'),
  'translations': files('test_translations.py'),
}

if get_option('window')
  validators = {
    'appstreamcli': ['validate', '--no-net', metainfo_file],
    'desktop-file-validate': [desktop_file],
    'glib-compile-schemas': ['--strict', '--dry-run', meson.project_source_root() / 'data'],
    'mandoc': ['-Tlint', '-Wwarning', files('../../data/tokeru.1', '../../data/tokeru-cli.1')],
  }
  foreach name, arguments : validators
    validator = find_program(name, required: false)
    if validator.found()
      # AppStream 1 wants a homepage, and Tokeru has none. Earlier versions refuse the tag.
      if name == 'appstreamcli' and validator.version().version_compare('>= 1')
        arguments += '--override=url-homepage-missing=info'
      endif
      test(name, validator, args: arguments, suite: 'packaging')
    endif
  endforeach
endif
