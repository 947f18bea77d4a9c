model_sources += files('edits.c', 'model.c', 'results.c', 'state.c')
