/* Any puzzle's reader of saved work, and its guess at a file. A state that was read must be saved
 * in a form that reads again. */
#include "fuzz/fuzz.h"
#include "models/store.h"
#include "support/puzzles.h"

static void read_and_save(const TokeruStateKind *kind, GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    void *state = tokeru_store_parse_state(kind, bytes, &error);
    g_assert_true(!state != !error);
    if (!state)
        return;
    g_autofree char *saved = tokeru_store_format_state(state);
    g_autoptr(GBytes) saved_bytes = g_bytes_new_static(saved, strlen(saved));
    void *again = tokeru_store_parse_state(kind, saved_bytes, &error);
    g_assert_no_error(error);
    tokeru_state_unref(again);
    tokeru_state_unref(state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The list that the sample refers to is found there, and nothing is written. */
    g_setenv("XDG_DATA_HOME", SAVED_SAMPLES "/format-1", TRUE);
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autofree char *start = g_utf8_make_valid((const char *)data, (gssize)size);
    for (int puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++) {
        read_and_save(puzzle_state_kind(puzzle), bytes);
        puzzle_state_kind(puzzle)->recognise("file.txt", start);
    }
    return 0;
}
