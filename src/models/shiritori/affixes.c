#include "models/shiritori/affixes.h"

#include "solvers/shiritori/affix.h"
#include "solvers/shiritori/kana.h"

#define SAMPLE_SIZE 5000
#define MOST_READINGS 3

/* These are known even in a list too short or too mixed to show them. */
static const struct {
    const char *kanji;
    const char *readings[MOST_READINGS + 1];
} usual_affixes[] = {
    {"都", {"と"}},
    {"道", {"どう"}},
    {"府", {"ふ"}},
    {"県", {"けん"}},
    {"郡", {"ぐん"}},
    {"市", {"し"}},
    {"区", {"く"}},
    {"町", {"ちょう", "まち"}},
    {"村", {"むら", "そん"}},
    {"駅", {"えき"}},
    {"線", {"せん"}},
    {"川", {"がわ", "かわ"}},
    {"山", {"やま", "さん", "ざん"}},
    {"島", {"しま", "じま", "とう"}},
    {"城", {"じょう"}},
};

const char *tokeru_shiritori_find_affix(const char *text, GStrv affixes, bool at_start)
{
    for (; affixes && *affixes; affixes++)
        if ((at_start ? g_str_has_prefix(text, *affixes) : g_str_has_suffix(text, *affixes)) &&
            strlen(*affixes) < strlen(text))
            return *affixes;
    return NULL;
}

static char *to_hiragana(const char *text)
{
    GString *hiragana = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text))
        g_string_append_unichar(hiragana, tokeru_kana_hiragana((int32_t)g_utf8_get_char(text)));
    return g_string_free(hiragana, FALSE);
}

static GStrv suspect_readings(const char *kanji, const GArray *bearers, bool at_start)
{
    for (guint i = 0; i < G_N_ELEMENTS(usual_affixes); i++)
        if (g_str_equal(usual_affixes[i].kanji, kanji))
            return g_strdupv((GStrv)usual_affixes[i].readings);
    g_autofree char *common =
        (at_start ? tokeru_shiritori_common_prefix : tokeru_shiritori_common_suffix)(
            (TokeruShiritoriEntry *)bearers->data, bearers->len);
    GStrv readings = g_new0(char *, 2);
    readings[0] = common ? to_hiragana(common) : NULL;
    return readings;
}

/* A few readings end so by chance, as あかし does for 明石, so it takes most of them. */
static void add_kept(GPtrArray *kept, const char *kanji, const GArray *bearers, bool at_start)
{
    g_auto(GStrv) suspects = suspect_readings(kanji, bearers, at_start);
    g_autoptr(GHashTable) found = g_hash_table_new(NULL, NULL);
    guint holders = 0;
    for (guint i = 0; i < bearers->len; i++) {
        g_autofree char *reading =
            to_hiragana(g_array_index(bearers, TokeruShiritoriEntry, i).reading);
        const char *held = tokeru_shiritori_find_affix(reading, suspects, at_start);
        holders += held != NULL;
        g_hash_table_add(found, (char *)held);
    }
    for (char **suspect = suspects; holders * 2 > bearers->len && *suspect; suspect++)
        if (g_hash_table_contains(found, *suspect) &&
            !g_ptr_array_find_with_equal_func(kept, *suspect, g_str_equal, NULL))
            g_ptr_array_add(kept, g_strdup(*suspect));
}

char *tokeru_shiritori_find_kept_affixes(const TokeruShiritoriEntry *entries, guint32 count,
                                         GStrv affixes, bool at_start)
{
    g_autoptr(GPtrArray) kept = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GPtrArray) ignored = g_ptr_array_new_with_free_func(g_free);
    for (GStrv affix = affixes; affix && *affix; affix++) {
        g_ptr_array_add(ignored, to_hiragana(*affix));
        if (!tokeru_has_kanji(*affix, strlen(*affix)))
            continue;
        g_autoptr(GArray) bearers = g_array_new(FALSE, FALSE, sizeof(TokeruShiritoriEntry));
        for (guint32 i = 0; i < count; i += 1 + count / SAMPLE_SIZE)
            if (entries[i].reading && !g_str_equal(entries[i].name, entries[i].reading) &&
                tokeru_shiritori_find_affix(entries[i].name, (char *[]){*affix, NULL}, at_start))
                g_array_append_val(bearers, entries[i]);
        add_kept(kept, *affix, bearers, at_start);
    }
    for (guint i = kept->len; i-- > 0;)
        if (g_ptr_array_find_with_equal_func(ignored, kept->pdata[i], g_str_equal, NULL))
            g_ptr_array_remove_index(kept, i);
    return kept->len ? g_strjoinv(" ", (GStrv)kept->pdata) : NULL;
}
