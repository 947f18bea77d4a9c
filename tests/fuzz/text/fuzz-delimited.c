#include "formats/text/delimited.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    g_autoptr(TokeruDelimited) reader = tokeru_delimited_new(text, tokeru_delimited_detect(text));
    for (const TokeruCells *row; (row = tokeru_delimited_next(reader, NULL));)
        for (guint i = 0; i < row->count; i++)
            g_assert_true(g_utf8_validate_len(row->cells[i].text, row->cells[i].length, NULL));
    return 0;
}
