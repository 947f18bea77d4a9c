#include "formats/text/text.h"
#include "fuzz/fuzz.h"

static void decode(GBytes *bytes, const char *encoding)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TokeruText) text = tokeru_text_decode(bytes, encoding, &error);
    if (!text) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return;
    }
    g_assert_true(g_utf8_validate_len(text->text, text->length, NULL));
    g_assert_null(strchr(text->text, '\r'));
    for (TokeruLine line = tokeru_lines(text->text); tokeru_line_next(&line);)
        tokeru_text_trim(&line.start, &line.length);
    g_assert_cmpuint(tokeru_text_fold_width(text->text), <=, text->length);
}

/* Under the guess, and under an encoding that the user chose. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    const char *const *encodings = tokeru_text_encodings();
    decode(bytes, NULL);
    decode(bytes, encodings[size % g_strv_length((char **)encodings)]);
    return 0;
}
