#include "models/shiritori/saved.h"

#include "formats/json.h"
#include "formats/shiritori/kept-list.h"
#include "models/saved.h"
#include "models/shiritori/state.h"
#include "models/store.h"

static const char *const aim_names[] = {"longest", "loop", "shortest", NULL};
static const char *const text_keys[] = {"prefixes", "suffixes", "read-as"};
static const char *const end_keys[] = {"first", "last"};

static const TokeruShiritoriBook *book_at(const TokeruShiritoriState *state, guint index)
{
    return &g_array_index(state->books, TokeruShiritoriBook, index);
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

static void write_book(const TokeruShiritoriBook *book, TokeruWriter *writer)
{
    tokeru_json_begin_object(writer, NULL);
    tokeru_json_string(writer, "id", book->id);
    if (!book->builtin)
        tokeru_json_string(writer, "title", book->title);
    for (int i = 0; i < TOKERU_SHIRITORI_TEXT_COUNT; i++)
        tokeru_json_string(writer, text_keys[i], book->texts[i]);
    for (int i = 0; i < TOKERU_SHIRITORI_END_COUNT; i++)
        tokeru_json_integer(writer, end_keys[i],
                            book->ends[i] == TOKERU_SHIRITORI_NO_ENTRY ? -1
                                                                       : (int64_t)book->ends[i]);
    tokeru_json_begin_array(writer, "edits");
    for (guint i = 0; book->edits && i < book->edits->len; i++)
        write_edit(&g_array_index(book->edits, TokeruShiritoriWordEdit, i), writer);
    tokeru_json_end_array(writer);
    tokeru_json_end_object(writer);
}

void tokeru_shiritori_saved_write(const void *state, TokeruWriter *writer)
{
    const TokeruShiritoriState *saved = state;
    tokeru_json_string(writer, "list", tokeru_shiritori_state_book(saved)->id);
    for (int i = 0; i < TOKERU_SHIRITORI_SETTING_COUNT; i++) {
        const TokeruShiritoriSpelling *spelling = tokeru_shiritori_setting_spelling(i);
        tokeru_json_string(writer, spelling->key, spelling->values[saved->settings[i]]);
    }
    tokeru_json_boolean(writer, "ignore-brackets", saved->ignore_brackets);
    tokeru_json_string(writer, "aim", aim_names[saved->aim]);
    tokeru_json_integer(writer, "min-length", saved->min_length);
    tokeru_json_begin_array(writer, "lists");
    for (guint i = 0; i < saved->books->len; i++)
        write_book(book_at(saved, i), writer);
    tokeru_json_end_array(writer);
}

/* Entries must rise, and those past the list must follow it without a gap and have a name. */
static bool read_edit(TokeruShiritoriBook *book, const TokeruNode *node, GError **error)
{
    const GArray *edits = book->edits;
    guint32 listed = book->names->entries->len;
    int least = edits->len
                    ? (int)g_array_index(edits, TokeruShiritoriWordEdit, edits->len - 1).entry + 1
                    : 0;
    int entry = 0;
    bool off = false;
    if (!tokeru_saved_get_int(node, "entry", least, MAX(least, (int)listed), &entry, error) ||
        !tokeru_saved_get_boolean(node, "off", &off, error))
        return false;
    const char *name = tokeru_node_text(tokeru_node_lookup(node, "name"));
    if ((name != NULL) != ((guint32)entry >= listed))
        return tokeru_saved_refuse("name", error);
    TokeruShiritoriWordEdit edit = {
        entry, off, g_strdup(name),
        g_strdup(tokeru_node_text(tokeru_node_lookup(node, "reading")))};
    g_array_append_val(book->edits, edit);
    return true;
}

/* Fills in the state's current list. */
static bool read_book_details(TokeruShiritoriState *state, const TokeruNode *node, GError **error)
{
    TokeruShiritoriBook *book = tokeru_shiritori_state_book(state);
    for (int i = 0; i < TOKERU_SHIRITORI_TEXT_COUNT; i++) {
        const char *text = NULL;
        if (!tokeru_saved_get_text(node, text_keys[i], &text, error))
            return false;
        tokeru_shiritori_state_set_text(state, i, text);
    }
    for (int i = 0; i < TOKERU_SHIRITORI_END_COUNT; i++) {
        int entry = -1;
        if (!tokeru_saved_get_int(node, end_keys[i], -1, G_MAXINT, &entry, error))
            return false;
        book->ends[i] = entry < 0 ? TOKERU_SHIRITORI_NO_ENTRY : (guint32)entry;
    }
    const TokeruNode *edits = tokeru_saved_get_node(node, "edits", TOKERU_NODE_SEQUENCE, error);
    for (guint i = 0; edits && i < edits->count; i++) {
        book->edits = book->edits ? book->edits : tokeru_shiritori_word_edits_new();
        if (!read_edit(book, edits->members[i].value, error))
            return false;
    }
    return edits != NULL;
}

static bool select_book(TokeruShiritoriState *state, const char *id)
{
    for (guint i = 0; i < state->books->len; i++) {
        if (g_str_equal(book_at(state, i)->id, id)) {
            state->current = (int)i;
            return true;
        }
    }
    return false;
}

static bool read_book(TokeruShiritoriState *state, const TokeruNode *node, GError **error)
{
    const char *id = NULL;
    const char *title = NULL;
    if (!tokeru_saved_get_text(node, "id", &id, error))
        return false;
    if (select_book(state, id))
        return read_book_details(state, node, error);
    if (!tokeru_saved_get_text(node, "title", &title, error))
        return false;

    g_autoptr(TokeruText) text =
        tokeru_store_read_attachment(tokeru_shiritori_state_kind.name, id, error);
    g_autoptr(TokeruShiritoriNames) names =
        text ? tokeru_shiritori_kept_list_read(text->text, error) : NULL;
    if (!names)
        return false;
    tokeru_shiritori_state_append(state, id, title, names);
    return read_book_details(state, node, error);
}

static bool read_options(TokeruShiritoriState *state, const TokeruNode *saved, GError **error)
{
    for (int i = 0; i < TOKERU_SHIRITORI_SETTING_COUNT; i++) {
        const TokeruShiritoriSpelling *spelling = tokeru_shiritori_setting_spelling(i);
        if (!tokeru_saved_get_choice(saved, spelling->key, spelling->values, &state->settings[i],
                                     error))
            return false;
    }
    return tokeru_saved_get_boolean(saved, "ignore-brackets", &state->ignore_brackets, error) &&
           tokeru_saved_get_choice(saved, "aim", aim_names, &state->aim, error) &&
           tokeru_saved_get_int(saved, "min-length", 1, TOKERU_SHIRITORI_WORD_LIMIT,
                                &state->min_length, error);
}

static bool read_books(TokeruShiritoriState *state, const TokeruNode *saved, GError **error)
{
    const char *current = NULL;
    if (!tokeru_saved_get_text(saved, "list", &current, error))
        return false;

    const TokeruNode *books = tokeru_saved_get_node(saved, "lists", TOKERU_NODE_SEQUENCE, error);
    if (!books)
        return false;
    if (books->count > TOKERU_SHIRITORI_LIST_LIMIT)
        return tokeru_saved_refuse("lists", error);
    for (guint i = 0; i < books->count; i++)
        if (!read_book(state, books->members[i].value, error))
            return false;
    if (!select_book(state, current))
        state->current = 0;
    return true;
}

void *tokeru_shiritori_saved_read(const TokeruNode *saved, GError **error)
{
    TokeruShiritoriState *state = tokeru_shiritori_state_kind.create();
    if (read_options(state, saved, error) && read_books(state, saved, error))
        return state;
    tokeru_state_unref(state);
    return NULL;
}

GArray *tokeru_shiritori_saved_list_attachments(const void *state)
{
    const TokeruShiritoriState *saved = state;
    GArray *attachments = g_array_new(FALSE, FALSE, sizeof(TokeruAttachment));
    for (guint i = 0; i < saved->books->len; i++) {
        const TokeruShiritoriBook *book = book_at(saved, i);
        TokeruAttachment attachment = {book->id, tokeru_shiritori_kept_list_write, book->names};
        if (!book->builtin)
            g_array_append_val(attachments, attachment);
    }
    return attachments;
}
