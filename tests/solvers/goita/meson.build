unit_tests += {'solvers-goita-counting': files('test-counting.c')}
threaded_tests += {'solvers-goita-play': files('test-play.c')}
threaded_tests += {'solvers-goita-enumeration': files('test-enumeration.c')}
reference_tests += {'reference-goita': files('test-reference.c')}
unit_tests += {'solvers-goita-hidden': files('test-hidden.c')}
