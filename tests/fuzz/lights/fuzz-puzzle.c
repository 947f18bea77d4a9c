/* Puzzle files and exported boards. Whatever is read must survive being saved and read again. */
#include "formats/lights/puzzle.h"
#include "fuzz/fuzz.h"
#include "support/grids.h"

static TokeruLightsPuzzle *read_puzzle(GBytes *bytes, GError **error)
{
    g_autoptr(TokeruText) text = tokeru_text_decode(bytes, NULL, error);
    return text ? tokeru_lights_puzzle_read(text, 3, error) : NULL;
}

static void write_puzzle(const void *puzzle, TokeruWriter *writer)
{
    tokeru_lights_puzzle_write(puzzle, writer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(TokeruLightsPuzzle) puzzle = read_puzzle(bytes, &error);
    if (!puzzle) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    if (!puzzle->goal)
        puzzle->goal = tokeru_lights_grid_new_filled(puzzle->board, 0);
    char *saved = tokeru_write_to_string(write_puzzle, puzzle);
    g_autoptr(GBytes) written = g_bytes_new_take(saved, strlen(saved));
    g_autoptr(TokeruLightsPuzzle) again = read_puzzle(written, &error);
    g_assert_no_error(error);
    assert_same_grid(puzzle->board, again->board);
    assert_same_grid(puzzle->goal, again->goal);
    g_autofree char *saved_again = tokeru_write_to_string(write_puzzle, again);
    g_assert_cmpstr(saved_again, ==, saved);
    return 0;
}
