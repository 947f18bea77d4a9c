/* Board text and Flip game IDs. Whatever is read must survive being written and read again. */
#include "formats/lights/board.h"
#include "fuzz/fuzz.h"
#include "support/grids.h"

static TokeruLightsBoardFile *read_board(GBytes *bytes, int states, GError **error)
{
    g_autoptr(TokeruText) text = tokeru_text_decode(bytes, NULL, error);
    return text ? tokeru_lights_board_read_text(text, states, error) : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int states = size % 2 ? TOKERU_LIGHTS_FEWEST_STATES : TOKERU_LIGHTS_MOST_STATES;
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(TokeruLightsBoardFile) file = read_board(bytes, states, &error);
    if (!file) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    char *text = tokeru_lights_board_write(file->grid, '\n');
    g_autoptr(GBytes) written = g_bytes_new_take(text, strlen(text));
    g_autoptr(TokeruLightsBoardFile) again = read_board(written, states, &error);
    g_assert_no_error(error);
    assert_same_grid(file->grid, again->grid);
    return 0;
}
