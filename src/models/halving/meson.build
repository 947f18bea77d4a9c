model_sources += files('edits.c', 'model.c', 'results.c', 'saved.c', 'state.c')
