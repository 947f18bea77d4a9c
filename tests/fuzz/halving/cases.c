/* Whatever is read must come back the same from the layout in which it is saved. */
#include "formats/halving/cases.h"
#include "formats/text/text.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(TokeruText) text = tokeru_text_decode(bytes, "UTF-8", NULL);
    for (int layout = 0; text && layout <= TOKERU_LAYOUT_PASTED; layout++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(TokeruHalvingCases) cases =
            tokeru_halving_cases_read(text->text, layout, size % 3, &error);
        g_assert_true(!cases != !error);
        if (error) {
            g_assert_true(g_utf8_validate(error->message, -1, NULL));
            continue;
        }
        g_autofree char *saved = tokeru_write_to_string(tokeru_halving_cases_write, cases);
        g_autoptr(TokeruHalvingCases) again =
            tokeru_halving_cases_read(saved, TOKERU_LAYOUT_QUIZ, TOKERU_COMMAS_ASK, &error);
        g_assert_no_error(error);
        g_autofree char *saved_again = tokeru_write_to_string(tokeru_halving_cases_write, again);
        g_assert_cmpstr(saved, ==, saved_again);
    }
    return 0;
}
