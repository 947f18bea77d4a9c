#include "formats/shiritori/kept-list.h"
#include "fuzz/fuzz.h"

/* Whatever is read must come back the same after it has been written. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    g_autoptr(TokeruShiritoriNames) names = tokeru_shiritori_kept_list_read(text, NULL);
    if (!names)
        return 0;
    g_autofree char *written = tokeru_write_to_string(tokeru_shiritori_kept_list_write, names);
    g_autoptr(TokeruShiritoriNames) again = tokeru_shiritori_kept_list_read(written, NULL);
    g_assert_true(again && tokeru_shiritori_names_equal(names, again));
    return 0;
}
