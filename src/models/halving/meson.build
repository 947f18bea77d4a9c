model_sources += files('edits.c', 'model.c', 'report.c', 'results.c', 'state.c')
