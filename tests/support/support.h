/* What tests and benchmarks of every layer share. */
#pragma once

#include <glib.h>

/* Starts GLib's test runner with untranslated messages and fatal warnings. */
void support_init(int *argc, char ***argv);

/* Runs the tests with an empty data folder of their own. G_TEST_OPTION_ISOLATE_DIRS would do, but
 * its own leaks fail under ASan. */
int support_run_with_data_folder(void);

/* A path below the reference folder, such as "data/lights/cases.tsv". Where that folder is absent
 * this ends the program as skipped, so only programs of the reference suite may call it. */
char *support_reference_path(const char *relative);

/* The contents of a file below the reference folder. */
GBytes *support_reference_bytes(const char *relative);

/* The rows of a tab-separated reference file, each a GStrv, without the header. */
GPtrArray *support_reference_rows(const char *relative);
