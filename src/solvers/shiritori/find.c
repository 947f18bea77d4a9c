#include "solvers/shiritori/find.h"

#include "solvers/shiritori/spelling.h"

#define WORDS_BETWEEN_CHECKS 1024

/* From best to worst. */
typedef enum {
    MATCH_WHOLE,
    MATCH_START,
    MATCH_INSIDE,
    MATCH_NONE,
} Match;

static void spell(TokeruSpelling *spelling, const char *text)
{
    tokeru_spelling_set(spelling, text);
    tokeru_spelling_fold_case(spelling);
}

static Match match(const char *text, const TokeruSpelling *wanted, TokeruSpelling *scratch)
{
    spell(scratch, text);
    if (tokeru_spelling_has_at(scratch, wanted, 0))
        return scratch->length == wanted->length ? MATCH_WHOLE : MATCH_START;
    for (size_t i = 1; i + wanted->length <= scratch->length; i++)
        if (tokeru_spelling_has_at(scratch, wanted, i))
            return MATCH_INSIDE;
    return MATCH_NONE;
}

static GArray *new_indices(void)
{
    return g_array_new(false, false, sizeof(uint32_t));
}

/* Adds the reading to the set, and says whether it is new there. */
static bool add_reading(GHashTable *readings, const char *reading, TokeruSpelling *scratch)
{
    spell(scratch, reading);
    return g_hash_table_add(readings,
                            g_bytes_new(scratch->points, scratch->length * sizeof(int32_t)));
}

GArray *tokeru_shiritori_find(const TokeruShiritoriList *list, const char *text)
{
    g_auto(TokeruSpelling) wanted = {0};
    g_auto(TokeruSpelling) scratch = {0};
    g_autoptr(GHashTable) readings =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    GArray *found = new_indices();
    spell(&wanted, text);
    for (uint32_t i = 0; i < list->word_count; i++)
        if (match(list->words[i].name, &wanted, &scratch) == MATCH_WHOLE &&
            add_reading(readings, list->words[i].reading, &scratch))
            g_array_append_val(found, i);
    for (uint32_t i = 0; i < list->word_count && found->len == 0; i++)
        if (match(list->words[i].reading, &wanted, &scratch) == MATCH_WHOLE)
            g_array_append_val(found, i);
    return found;
}

GArray *tokeru_shiritori_search(const TokeruShiritoriList *list, const char *text, uint32_t limit,
                                TokeruProgress *progress)
{
    g_auto(TokeruSpelling) wanted = {0};
    g_auto(TokeruSpelling) scratch = {0};
    GArray *found[MATCH_NONE] = {new_indices(), new_indices(), new_indices()};
    spell(&wanted, text);
    for (uint32_t i = 0; i < list->word_count && found[MATCH_WHOLE]->len < limit; i++) {
        if (i % WORDS_BETWEEN_CHECKS == 0 && tokeru_progress_should_stop(progress))
            break;
        const TokeruShiritoriWord *word = &list->words[i];
        Match best = wanted.length ? match(word->name, &wanted, &scratch) : MATCH_WHOLE;
        if (best != MATCH_WHOLE && word->reading != word->name) {
            Match by_reading = match(word->reading, &wanted, &scratch);
            best = MIN(best, by_reading);
        }
        if (best != MATCH_NONE && found[best]->len < limit)
            g_array_append_val(found[best], i);
    }
    GArray *all = found[MATCH_WHOLE];
    for (Match kind = MATCH_START; kind < MATCH_NONE; kind++) {
        g_array_append_vals(all, found[kind]->data, MIN(found[kind]->len, limit - all->len));
        g_array_unref(found[kind]);
    }
    return all;
}
