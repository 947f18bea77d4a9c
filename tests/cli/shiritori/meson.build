cli_tests += {
  'cli-shiritori': files('test_commands.py'),
  'cli-shiritori-readings': files('test_readings.py'),
  'cli-shiritori-game': files('test_game.py'),
}
cli_reference_tests += {'reference-cli-shiritori': files('test_reference.py')}
