#include "models/shiritori/name-list.h"

#include "formats/json.h"
#include "models/saved.h"

static const char *const text_keys[] = {"prefixes", "suffixes", "read-as"};
static const char *const end_keys[] = {"first", "last"};
static const char *const declined_keys[] = {"prefix-declined", "suffix-declined",
                                            "accents-declined"};

/* A longer list is taken to be Japanese unseen, so that opening it is not held up. */
#define MOST_ENTRIES_SEEN 200000

/* By the first bytes of kana, kanji and half-width forms in UTF-8. */
static bool is_japanese(const char *text)
{
    return text && strpbrk(text, "\xE3\xE4\xE5\xE6\xE7\xE8\xE9\xEF");
}

static bool are_japanese(const GArray *entries)
{
    bool found = entries->len > MOST_ENTRIES_SEEN;
    for (guint i = 0; !found && i < entries->len; i++) {
        TokeruShiritoriEntry entry = g_array_index(entries, TokeruShiritoriEntry, i);
        found = is_japanese(entry.name) || is_japanese(entry.reading);
    }
    return found;
}

bool tokeru_shiritori_name_list_is_japanese(const TokeruShiritoriNameList *list)
{
    bool found = list->names_are_japanese || is_japanese(list->texts[TOKERU_SHIRITORI_READ_AS]);
    for (guint i = 0; !found && list->edits && i < list->edits->len; i++) {
        const TokeruShiritoriWordEdit *edit =
            &g_array_index(list->edits, TokeruShiritoriWordEdit, i);
        found = is_japanese(edit->name) || is_japanese(edit->reading);
    }
    return found;
}

TokeruShiritoriNameList tokeru_shiritori_name_list_make(const char *id, const char *title,
                                                        TokeruShiritoriNames *names)
{
    TokeruShiritoriNameList list = {
        .id = (char *)id,
        .title = (char *)title,
        .names = names,
        .ends = {TOKERU_SHIRITORI_NO_ENTRY, TOKERU_SHIRITORI_NO_ENTRY},
        .names_are_japanese = are_japanese(names->entries),
    };
    tokeru_shiritori_name_list_retain(&list);
    return list;
}

void tokeru_shiritori_name_list_retain(TokeruShiritoriNameList *list)
{
    list->id = g_strdup(list->id);
    list->title = g_strdup(list->title);
    tokeru_shiritori_names_ref(list->names);
    tokeru_shiritori_picks_retain(&list->picks);
    if (list->edits)
        g_array_ref(list->edits);
    for (int i = 0; i < TOKERU_SHIRITORI_TEXT_COUNT; i++)
        list->texts[i] = g_strdup(list->texts[i] ? list->texts[i] : "");
}

void tokeru_shiritori_name_list_clear(TokeruShiritoriNameList *list)
{
    g_free(list->id);
    g_free(list->title);
    tokeru_shiritori_names_unref(list->names);
    tokeru_shiritori_picks_clear(&list->picks);
    g_clear_pointer(&list->edits, g_array_unref);
    for (int i = 0; i < TOKERU_SHIRITORI_TEXT_COUNT; i++)
        g_free(list->texts[i]);
}

void tokeru_shiritori_name_list_set_text(TokeruShiritoriNameList *list, TokeruShiritoriText which,
                                         const char *text)
{
    g_free(list->texts[which]);
    list->texts[which] = g_strdup(text);
}

GStrv tokeru_shiritori_split_text(const char *text)
{
    g_auto(GStrv) pieces = g_regex_split_simple("[\\s,、，]+", text, 0, 0);
    g_autoptr(GStrvBuilder) items = g_strv_builder_new();
    for (char **piece = pieces; *piece; piece++)
        if (**piece)
            g_strv_builder_add(items, *piece);
    return g_strv_builder_end(items);
}

guint32 tokeru_shiritori_name_list_count_entries(const TokeruShiritoriNameList *list)
{
    return tokeru_shiritori_word_edits_count_entries(list->edits, list->names->entries->len);
}

static bool same_text(const TokeruShiritoriNameList *a, const TokeruShiritoriNameList *b,
                      TokeruShiritoriText which)
{
    return g_str_equal(a->texts[which], b->texts[which]);
}

bool tokeru_shiritori_name_list_same_guesses(const TokeruShiritoriNameList *a,
                                             const TokeruShiritoriNameList *b)
{
    return a->names == b->names && a->guesses_readings == b->guesses_readings &&
           same_text(a, b, TOKERU_SHIRITORI_PREFIXES) && same_text(a, b, TOKERU_SHIRITORI_SUFFIXES);
}

bool tokeru_shiritori_name_list_same_words(const TokeruShiritoriNameList *a,
                                           const TokeruShiritoriNameList *b)
{
    return tokeru_shiritori_name_list_same_guesses(a, b) && a->edits == b->edits &&
           same_text(a, b, TOKERU_SHIRITORI_READ_AS);
}

static void write_edit(const TokeruShiritoriWordEdit *edit, TokeruWriter *writer)
{
    tokeru_json_begin_object(writer, NULL);
    tokeru_json_integer(writer, "entry", edit->entry);
    tokeru_json_boolean(writer, "off", edit->off);
    if (edit->name)
        tokeru_json_string(writer, "name", edit->name);
    if (edit->reading)
        tokeru_json_string(writer, "reading", edit->reading);
    tokeru_json_end_object(writer);
}

void tokeru_shiritori_name_list_write(const TokeruShiritoriNameList *list, TokeruWriter *writer)
{
    tokeru_json_begin_object(writer, NULL);
    tokeru_json_string(writer, "id", list->id);
    if (!list->builtin)
        tokeru_json_string(writer, "title", list->title);
    for (int i = 0; i < TOKERU_SHIRITORI_TEXT_COUNT; i++)
        tokeru_json_string(writer, text_keys[i], list->texts[i]);
    for (int i = 0; i < TOKERU_SHIRITORI_END_COUNT; i++)
        tokeru_json_integer(writer, end_keys[i],
                            list->ends[i] == TOKERU_SHIRITORI_NO_ENTRY ? -1
                                                                       : (int64_t)list->ends[i]);
    tokeru_json_boolean(writer, "guess-readings", list->guesses_readings);
    for (guint i = 0; i < G_N_ELEMENTS(declined_keys); i++)
        tokeru_json_boolean(writer, declined_keys[i], list->declined[i]);
    tokeru_shiritori_picks_write(&list->picks, writer);
    tokeru_json_begin_array(writer, "edits");
    for (guint i = 0; list->edits && i < list->edits->len; i++)
        write_edit(&g_array_index(list->edits, TokeruShiritoriWordEdit, i), writer);
    tokeru_json_end_array(writer);
    tokeru_json_end_object(writer);
}

/* Entries must rise, and those past the list must follow it without a gap and have a name. */
static bool read_edit(TokeruShiritoriNameList *list, const TokeruNode *node, GError **error)
{
    const GArray *edits = list->edits;
    guint32 listed = list->names->entries->len;
    int least = edits->len
                    ? (int)g_array_index(edits, TokeruShiritoriWordEdit, edits->len - 1).entry + 1
                    : 0;
    int entry = -1;
    bool off = false;
    if (!tokeru_saved_get_int(node, "entry", least, MAX(least, (int)listed), &entry, error) ||
        !tokeru_saved_get_boolean(node, "off", &off, error))
        return false;
    const char *name = tokeru_node_text(tokeru_node_lookup(node, "name"));
    if (!name && (guint32)entry >= listed)
        return tokeru_saved_refuse("name", error);
    TokeruShiritoriWordEdit edit = {
        entry, off, g_strdup(name),
        g_strdup(tokeru_node_text(tokeru_node_lookup(node, "reading")))};
    g_array_append_val(list->edits, edit);
    return true;
}

bool tokeru_shiritori_name_list_read(TokeruShiritoriNameList *list, const TokeruNode *saved,
                                     GError **error)
{
    for (int i = 0; i < TOKERU_SHIRITORI_TEXT_COUNT; i++) {
        g_autofree char *initial = g_strdup(list->texts[i]);
        const char *text = initial;
        if (!tokeru_saved_get_text(saved, text_keys[i], &text, error))
            return false;
        tokeru_shiritori_name_list_set_text(list, i, text);
    }
    for (int i = 0; i < TOKERU_SHIRITORI_END_COUNT; i++) {
        int entry = -1;
        if (!tokeru_saved_get_int(saved, end_keys[i], -1, G_MAXINT, &entry, error))
            return false;
        list->ends[i] = entry < 0 ? TOKERU_SHIRITORI_NO_ENTRY : (guint32)entry;
    }
    for (guint i = 0; i < G_N_ELEMENTS(declined_keys); i++)
        if (!tokeru_saved_get_boolean(saved, declined_keys[i], &list->declined[i], error))
            return false;
    if (!tokeru_saved_get_boolean(saved, "guess-readings", &list->guesses_readings, error))
        return false;
    if (!tokeru_shiritori_picks_read(&list->picks, saved, error))
        return false;
    if (!tokeru_node_lookup(saved, "edits"))
        return true;
    const TokeruNode *edits = tokeru_saved_get_node(saved, "edits", TOKERU_NODE_SEQUENCE, error);
    for (guint i = 0; edits && i < edits->count; i++) {
        list->edits = list->edits ? list->edits : tokeru_shiritori_word_edits_new();
        if (!read_edit(list, edits->members[i].value, error))
            return false;
    }
    return edits != NULL;
}
