#include "support/support.h"

#include <ftw.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#define EXIT_SKIPPED 77
#define MOST_OPEN_FOLDERS 8

void support_init(int *argc, char ***argv)
{
    setlocale(LC_ALL, "C.UTF-8");
    g_test_init(argc, argv, NULL);
}

static int remove_file(const char *path, const struct stat *status, int type, struct FTW *place)
{
    return remove(path);
}

int support_run_with_data_folder(void)
{
    g_autofree char *folder = g_dir_make_tmp("tokeru-XXXXXX", NULL);
    g_setenv("XDG_DATA_HOME", folder, TRUE);
    g_assert_cmpstr(g_get_user_data_dir(), ==, folder);
    int status = g_test_run();
    nftw(folder, remove_file, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    return status;
}

char *support_reference_path(const char *relative)
{
    if (!g_file_test(REFERENCE_FOLDER "/data", G_FILE_TEST_IS_DIR)) {
        g_printerr("Skipped: there is no reference data in %s\n", REFERENCE_FOLDER);
        exit(EXIT_SKIPPED);
    }
    return g_build_filename(REFERENCE_FOLDER, relative, NULL);
}

GBytes *support_reference_bytes(const char *relative)
{
    g_autofree char *path = support_reference_path(relative);
    g_autoptr(GError) error = NULL;
    char *contents = NULL;
    gsize length = 0;
    g_file_get_contents(path, &contents, &length, &error);
    g_assert_no_error(error);
    return g_bytes_new_take(contents, length);
}

GPtrArray *support_reference_rows(const char *relative)
{
    g_autoptr(GBytes) bytes = support_reference_bytes(relative);
    /* g_file_get_contents() ends what it reads with a NUL. */
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(bytes, NULL), "\n", -1);
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (guint i = 1; lines[0] && lines[i]; i++)
        if (*lines[i])
            g_ptr_array_add(rows, g_strsplit(lines[i], "\t", -1));
    g_assert_cmpuint(rows->len, >, 0);
    return rows;
}
