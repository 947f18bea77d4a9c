model_sources += files('model.c', 'results.c', 'state.c')
