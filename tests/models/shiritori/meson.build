unit_tests += {
  'models-shiritori': files('test-model.c'),
  'models-shiritori-readings': files('test-readings.c'),
}
unit_tests += {'models-shiritori-game': files('test-game.c')}
