#include "models/shiritori/picks.h"

#include "formats/json.h"
#include "models/saved.h"

static const char *const keys[] = {"included", "game"};

void tokeru_shiritori_picks_retain(TokeruShiritoriPicks *picks)
{
    for (int i = 0; i < TOKERU_SHIRITORI_PICK_COUNT; i++)
        if (picks->rows[i])
            g_array_ref(picks->rows[i]);
}

void tokeru_shiritori_picks_clear(TokeruShiritoriPicks *picks)
{
    for (int i = 0; i < TOKERU_SHIRITORI_PICK_COUNT; i++)
        tokeru_shiritori_picks_set(picks, i, NULL);
}

void tokeru_shiritori_picks_set(TokeruShiritoriPicks *picks, TokeruShiritoriPick which,
                                GArray *entries)
{
    g_clear_pointer(&picks->rows[which], g_array_unref);
    picks->rows[which] = entries;
}

int tokeru_shiritori_picks_find_included(const TokeruShiritoriPicks *picks, guint32 entry)
{
    const GArray *included = picks->rows[TOKERU_SHIRITORI_INCLUDED];
    for (guint i = 0; included && i < included->len; i++)
        if (g_array_index(included, guint32, i) == entry)
            return (int)i;
    return -1;
}

void tokeru_shiritori_picks_require(const TokeruShiritoriPicks *picks,
                                    const TokeruShiritoriLexicon *lexicon,
                                    TokeruShiritoriGoal *goal)
{
    const GArray *included = picks->rows[TOKERU_SHIRITORI_INCLUDED];
    for (guint i = 0; included && i < included->len; i++) {
        guint32 word = tokeru_shiritori_lexicon_word(lexicon, g_array_index(included, guint32, i));
        if (word != TOKERU_SHIRITORI_NO_WORD)
            goal->required[goal->required_count++] = word;
    }
}

void tokeru_shiritori_picks_write(const TokeruShiritoriPicks *picks, TokeruWriter *writer)
{
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (!picks->rows[i])
            continue;
        tokeru_json_begin_array(writer, keys[i]);
        for (guint k = 0; k < picks->rows[i]->len; k++)
            tokeru_json_integer(writer, NULL, g_array_index(picks->rows[i], guint32, k));
        tokeru_json_end_array(writer);
    }
    if (picks->computer_has_win)
        tokeru_json_boolean(writer, "computer-has-win", true);
}

static bool read_row(TokeruShiritoriPicks *picks, TokeruShiritoriPick which,
                     const TokeruNode *saved, GError **error)
{
    const TokeruNode *row = tokeru_saved_get_node(saved, keys[which], TOKERU_NODE_SEQUENCE, error);
    if (!row)
        return false;
    if (which == TOKERU_SHIRITORI_INCLUDED && row->count > TOKERU_SHIRITORI_MOST_REQUIRED)
        return tokeru_saved_refuse(keys[which], error);
    tokeru_shiritori_picks_set(picks, which, g_array_new(FALSE, FALSE, sizeof(guint32)));
    for (guint i = 0; i < row->count; i++) {
        const char *text = tokeru_node_text(row->members[i].value);
        guint64 number = 0;
        if (!text || !g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT, &number, NULL))
            return tokeru_saved_refuse(keys[which], error);
        g_array_append_vals(picks->rows[which], &(guint32){number}, 1);
    }
    return true;
}

bool tokeru_shiritori_picks_read(TokeruShiritoriPicks *picks, const TokeruNode *saved,
                                 GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (tokeru_node_lookup(saved, keys[i]) && !read_row(picks, i, saved, error))
            return false;
    return tokeru_saved_get_boolean(saved, "computer-has-win", &picks->computer_has_win, error);
}
