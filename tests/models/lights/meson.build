unit_tests += {'models-lights': files('test-model.c') + lights_referee}
