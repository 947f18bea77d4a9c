#include "solvers/shiritori/accents.h"

int32_t tokeru_without_accents(int32_t point)
{
    /* Unicode does not take a stroke for an accent, but players do. */
    static const int32_t stroked[][2] = {{U'ø', 'o'}, {U'ł', 'l'}, {U'đ', 'd'},
                                         {U'ħ', 'h'}, {U'ŧ', 't'}, {U'ı', 'i'}};
    GUnicodeScript script = g_unichar_get_script(point);
    if (script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_GREEK &&
        script != G_UNICODE_SCRIPT_CYRILLIC)
        return point;
    gunichar base = 0;
    g_unichar_fully_decompose(point, false, &base, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(stroked); i++)
        if (stroked[i][0] == (int32_t)base)
            return stroked[i][1];
    return (int32_t)base;
}

bool tokeru_shiritori_find_accent_gap(const TokeruShiritoriList *list, uint32_t words[2])
{
    g_autofree int32_t *plain = g_new(int32_t, list->letter_count);
    g_autoptr(GArray) accented = g_array_new(false, false, sizeof(uint32_t));
    for (uint32_t letter = 0; letter < list->letter_count; letter++) {
        int32_t point = (int32_t)g_utf8_get_char(list->letters[letter]);
        plain[letter] = tokeru_without_accents(point);
        if (plain[letter] != point)
            g_array_append_val(accented, letter);
    }
    if (accented->len == 0)
        return false;
    /* For each letter, one more than a word that ends with it, and than one that begins so. */
    g_autofree uint32_t *ending = g_new0(uint32_t, list->letter_count);
    g_autofree uint32_t *beginning = g_new0(uint32_t, list->letter_count);
    for (uint32_t word = list->word_count; word > 0; word--)
        ending[list->words[word - 1].tail] = beginning[list->words[word - 1].head] = word;
    for (guint i = 0; i < 2 * accented->len; i++) {
        uint32_t letter = g_array_index(accented, uint32_t, i / 2);
        for (uint32_t other = 0; other < list->letter_count; other++) {
            uint32_t before = ending[i % 2 ? other : letter];
            uint32_t after = beginning[i % 2 ? letter : other];
            if (other == letter || plain[other] != plain[letter] || !before || !after ||
                before == after)
                continue;
            words[0] = before - 1;
            words[1] = after - 1;
            return true;
        }
    }
    return false;
}
