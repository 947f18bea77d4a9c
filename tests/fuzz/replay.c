/* Gives a fuzz target every file of a folder. The target's own assertions and the sanitizers judge
 * the outcome. */
#include "fuzz/fuzz.h"

#include <glib.h>

int main(int argc, char **argv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    g_assert_cmpint(argc, ==, 2);
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) folder = g_dir_open(argv[1], 0, &error);
    g_assert_no_error(error);

    int inputs = 0;
    for (const char *name; (name = g_dir_read_name(folder)); inputs++) {
        g_autofree char *path = g_build_filename(argv[1], name, NULL);
        g_autofree char *contents = NULL;
        gsize size = 0;
        g_file_get_contents(path, &contents, &size, &error);
        g_assert_no_error(error);
        g_print("%s\n", name);
        /* Without the NUL that GLib adds, a read past the end is seen. */
        g_autofree uint8_t *exact = g_memdup2(contents, MAX(size, 1));
        LLVMFuzzerTestOneInput(exact, size);
    }
    g_assert_cmpint(inputs, >, 0);
    return 0;
}
