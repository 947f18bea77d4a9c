#include "formats/text/text.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(TokeruText) text = tokeru_text_decode(bytes, NULL, &error);
    if (!text) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    g_assert_true(g_utf8_validate_len(text->text, text->length, NULL));
    g_assert_null(strchr(text->text, '\r'));
    for (TokeruLine line = tokeru_lines(text->text); tokeru_line_next(&line);)
        tokeru_text_trim(&line.start, &line.length);
    g_assert_cmpuint(tokeru_text_fold_width(text->text), <=, text->length);
    return 0;
}
