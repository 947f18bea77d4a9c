#include "models/shiritori/state.h"

#include "formats/error.h"
#include "formats/json.h"
#include "formats/shiritori/kept-list.h"
#include "models/saved.h"
#include "models/store.h"

#include <glib/gi18n-lib.h>

/* Instances that share a data folder can each fill it to the limit. */
#define MOST_SAVED_LISTS (2 * TOKERU_SHIRITORI_LIST_LIMIT)

static TokeruShiritoriNameList *list_at(const TokeruShiritoriState *state, guint index)
{
    return &g_array_index(state->lists, TokeruShiritoriNameList, index);
}

TokeruShiritoriNameList *tokeru_shiritori_state_list(const TokeruShiritoriState *state)
{
    return list_at(state, state->current);
}

static GArray *lists_new(void)
{
    GArray *lists = g_array_new(FALSE, FALSE, sizeof(TokeruShiritoriNameList));
    g_array_set_clear_func(lists, (GDestroyNotify)tokeru_shiritori_name_list_clear);
    return lists;
}

static void append(TokeruShiritoriState *state, const char *id, const char *title,
                   TokeruShiritoriNames *names)
{
    TokeruShiritoriNameList list = tokeru_shiritori_name_list_make(id, title, names);
    g_array_append_val(state->lists, list);
}

static void *create(void)
{
    TokeruShiritoriState *state = tokeru_state_new(&tokeru_shiritori_state_kind);
    state->lists = lists_new();
    for (const TokeruShiritoriBuiltin *each = tokeru_shiritori_builtins(); each->id; each++) {
        g_autoptr(TokeruShiritoriNames) names = tokeru_shiritori_builtin_read(each);
        append(state, each->id, _(each->title), names);
        TokeruShiritoriNameList *list = list_at(state, state->lists->len - 1);
        list->builtin = each;
        if (each->prefix)
            tokeru_shiritori_name_list_set_text(list, TOKERU_SHIRITORI_PREFIXES, each->prefix);
    }
    state->current = tokeru_shiritori_first_builtin();
    return state;
}

static void retain(void *data)
{
    TokeruShiritoriState *state = data;
    const GArray *shared = state->lists;
    state->lists = lists_new();
    g_array_append_vals(state->lists, shared->data, shared->len);
    for (guint i = 0; i < shared->len; i++)
        tokeru_shiritori_name_list_retain(list_at(state, i));
}

static bool has_title(const TokeruShiritoriState *state, const char *title)
{
    for (guint i = 0; i < state->lists->len; i++)
        if (g_str_equal(list_at(state, i)->title, title))
            return true;
    return false;
}

bool tokeru_shiritori_state_add_list(TokeruShiritoriState *state, TokeruShiritoriNames *names,
                                     const char *title, GError **error)
{
    for (guint i = 0; i < state->lists->len; i++) {
        const TokeruShiritoriNameList *list = list_at(state, i);
        if (!list->builtin && tokeru_shiritori_names_equal(list->names, names)) {
            state->current = (int)i;
            return true;
        }
    }
    if (state->lists->len >= TOKERU_SHIRITORI_LIST_LIMIT)
        return tokeru_fail(error, TOKERU_ERROR_LIMIT,
                           _("There are already %d lists. Delete one to make room."),
                           TOKERU_SHIRITORI_LIST_LIMIT);
    g_autofree char *unique = g_strdup(title);
    for (int number = 2; has_title(state, unique); number++) {
        g_free(unique);
        unique = g_strdup_printf("%s #%d", title, number);
    }
    g_autofree char *id = g_uuid_string_random();
    state->current = (int)state->lists->len;
    append(state, id, unique, names);
    return true;
}

TokeruShiritoriGuesses *tokeru_shiritori_state_make_guesses(const TokeruShiritoriState *state,
                                                            TokeruProgress *progress,
                                                            GError **error)
{
    const TokeruShiritoriNameList *list = tokeru_shiritori_state_list(state);
    g_auto(GStrv) prefixes = tokeru_shiritori_split_text(list->texts[TOKERU_SHIRITORI_PREFIXES]);
    g_auto(GStrv) suffixes = tokeru_shiritori_split_text(list->texts[TOKERU_SHIRITORI_SUFFIXES]);
    const GArray *entries = list->names->entries;
    return tokeru_shiritori_guesses_new((TokeruShiritoriEntry *)entries->data, entries->len,
                                        &(TokeruShiritoriRules){prefixes, suffixes},
                                        list->guesses_readings, progress, error);
}

TokeruShiritoriLexicon *tokeru_shiritori_state_make_lexicon(const TokeruShiritoriState *state,
                                                            const TokeruShiritoriGuesses *guesses,
                                                            TokeruProgress *progress,
                                                            GError **error)
{
    const TokeruShiritoriNameList *list = tokeru_shiritori_state_list(state);
    g_auto(GStrv) prefixes = tokeru_shiritori_split_text(list->texts[TOKERU_SHIRITORI_PREFIXES]);
    g_auto(GStrv) suffixes = tokeru_shiritori_split_text(list->texts[TOKERU_SHIRITORI_SUFFIXES]);
    g_auto(GStrv) read_as = tokeru_shiritori_split_text(list->texts[TOKERU_SHIRITORI_READ_AS]);
    TokeruShiritoriRules rules = state->rules;
    rules.prefixes = prefixes;
    rules.suffixes = suffixes;
    rules.read_as = read_as;
    return tokeru_shiritori_lexicon_new_guessing(list->names, list->edits, guesses, &rules,
                                                 progress, error);
}

TokeruShiritoriQuestion tokeru_shiritori_state_question(const TokeruShiritoriState *state,
                                                        const TokeruShiritoriLexicon *lexicon)
{
    const guint32 *ends = tokeru_shiritori_state_list(state)->ends;
    TokeruShiritoriGoal goal = {
        .by = state->by,
        .first = tokeru_shiritori_lexicon_word(lexicon, ends[TOKERU_SHIRITORI_FIRST]),
        .last = tokeru_shiritori_lexicon_word(lexicon, ends[TOKERU_SHIRITORI_LAST]),
        .loop = state->aim == TOKERU_SHIRITORI_AIM_LOOP,
    };
    bool shortest = state->aim == TOKERU_SHIRITORI_AIM_SHORTEST;
    if (!shortest)
        tokeru_shiritori_picks_require(&tokeru_shiritori_state_list(state)->picks, lexicon, &goal);
    return (TokeruShiritoriQuestion){goal, shortest};
}

static void clear(void *data)
{
    TokeruShiritoriState *state = data;
    g_array_unref(state->lists);
}

/* States share their lists, so a step costs only the edits of the list that it changed. */
static gsize measure(const void *data)
{
    const TokeruShiritoriState *state = data;
    const GArray *edits = tokeru_shiritori_state_list(state)->edits;
    return state->lists->len * sizeof(TokeruShiritoriNameList) +
           (edits ? edits->len * sizeof(TokeruShiritoriWordEdit) : 0);
}

/* Almost any text can be a list of names, but boards, moves and numbers have few letters in a row.
 */
/* In a table, however many numbers stand beside the names. */
#define OTHERS_PER_LETTER 100

static TokeruFit recognise(const char *name, const char *start)
{
    gsize letters = 0;
    gsize others = 0;
    gsize lines = 0;
    bool after_letter = false;
    for (const char *at = start; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool letter = g_unichar_isalpha(character) && !g_utf8_strchr("oOxX", -1, character);
        letters += letter && after_letter;
        after_letter = letter;
        lines += character == '\n';
        others += !letter && !g_unichar_isspace(character);
    }
    if (letters * OTHERS_PER_LETTER < others)
        return TOKERU_FIT_NONE;
    return letters > others && lines > 2 ? TOKERU_FIT_LIKELY : TOKERU_FIT_POSSIBLE;
}

static void write_state(const void *state, TokeruWriter *writer)
{
    const TokeruShiritoriState *saved = state;
    tokeru_json_string(writer, "list", tokeru_shiritori_state_list(saved)->id);
    tokeru_json_begin_array(writer, "lists");
    for (guint i = 0; i < saved->lists->len; i++)
        tokeru_shiritori_name_list_write(list_at(saved, i), writer);
    tokeru_json_end_array(writer);
}

static int find_list(const TokeruShiritoriState *state, const char *id)
{
    for (guint i = 0; i < state->lists->len; i++)
        if (g_str_equal(list_at(state, i)->id, id))
            return (int)i;
    return -1;
}

/* Appends the list that has a file of its own, or tells of its loss. Without a `title` it is called
 * after the file that it came from. */
static void open_kept_list(TokeruShiritoriState *state, const char *id, const char *title)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(TokeruText) text =
        tokeru_store_read_attachment(tokeru_shiritori_state_kind.name, id, &cause);
    g_autoptr(TokeruShiritoriNames) names =
        text ? tokeru_shiritori_kept_list_read(text->text, &cause) : NULL;
    if (names)
        append(state, id, title ? title : names->files->pdata[0], names);
    else
        tokeru_store_lose_attachment(state, id, title ? title : id, cause);
}

static void adopt(void *data, const void *other, const char *id)
{
    TokeruShiritoriState *state = data;
    if (state->lists->len >= MOST_SAVED_LISTS)
        return;
    if (!other) {
        open_kept_list(state, id, NULL);
        return;
    }
    g_array_append_vals(state->lists, list_at(other, find_list(other, id)), 1);
    tokeru_shiritori_name_list_retain(list_at(state, state->lists->len - 1));
}

static bool read_list(TokeruShiritoriState *state, const TokeruNode *node, GError **error)
{
    const char *id = NULL;
    if (!tokeru_saved_get_text(node, "id", &id, error))
        return false;
    if (find_list(state, id) < 0)
        open_kept_list(state, id, tokeru_node_text(tokeru_node_lookup(node, "title")));
    int index = find_list(state, id);
    return index < 0 || tokeru_shiritori_name_list_read(list_at(state, index), node, error);
}

static bool read_lists(TokeruShiritoriState *state, const TokeruNode *saved, GError **error)
{
    const char *current = "";
    if (!tokeru_saved_get_text(saved, "list", &current, error))
        return false;

    const TokeruNode *lists = tokeru_saved_get_node(saved, "lists", TOKERU_NODE_SEQUENCE, error);
    if (!lists)
        return false;
    if (lists->count > MOST_SAVED_LISTS)
        return tokeru_saved_refuse("lists", error);
    for (guint i = 0; i < lists->count; i++)
        if (!read_list(state, lists->members[i].value, error))
            return false;
    if (find_list(state, current) >= 0)
        state->current = find_list(state, current);
    return true;
}

static void *read_state(const TokeruNode *saved, GError **error)
{
    TokeruShiritoriState *state = create();
    if (tokeru_saved_get_settings(saved, tokeru_shiritori_settings, state, error) &&
        read_lists(state, saved, error))
        return state;
    tokeru_state_unref(state);
    return NULL;
}

static GArray *list_attachments(const void *state)
{
    const TokeruShiritoriState *saved = state;
    GArray *attachments = g_array_new(FALSE, FALSE, sizeof(TokeruAttachment));
    for (guint i = 0; i < saved->lists->len; i++) {
        const TokeruShiritoriNameList *list = list_at(saved, i);
        TokeruAttachment attachment = {list->id, tokeru_shiritori_kept_list_write, list->names};
        if (!list->builtin)
            g_array_append_val(attachments, attachment);
    }
    return attachments;
}

const TokeruStateKind tokeru_shiritori_state_kind = {
    .name = "shiritori",
    .size = sizeof(TokeruShiritoriState),
    .settings = tokeru_shiritori_settings,
    .create = create,
    .retain = retain,
    .clear = clear,
    .measure = measure,
    .write = write_state,
    .read = read_state,
    .attachments = list_attachments,
    .adopt = adopt,
    .recognise = recognise,
};
