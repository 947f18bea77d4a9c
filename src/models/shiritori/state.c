#include "models/shiritori/state.h"

#include "formats/error.h"
#include "models/shiritori/saved.h"

#include <glib/gi18n-lib.h>

static void clear_book(void *data)
{
    TokeruShiritoriBook *book = data;
    g_free(book->id);
    g_free(book->title);
    tokeru_shiritori_names_unref(book->names);
    g_clear_pointer(&book->edits, g_array_unref);
    for (int i = 0; i < TOKERU_SHIRITORI_TEXT_COUNT; i++)
        g_free(book->texts[i]);
}

static void append_copy(TokeruShiritoriState *state, TokeruShiritoriBook book)
{
    book.id = g_strdup(book.id);
    book.title = g_strdup(book.title);
    tokeru_shiritori_names_ref(book.names);
    if (book.edits)
        g_array_ref(book.edits);
    for (int i = 0; i < TOKERU_SHIRITORI_TEXT_COUNT; i++)
        book.texts[i] = g_strdup(book.texts[i] ? book.texts[i] : "");
    g_array_append_val(state->books, book);
}

static TokeruShiritoriBook *book_at(const TokeruShiritoriState *state, guint index)
{
    return &g_array_index(state->books, TokeruShiritoriBook, index);
}

TokeruShiritoriBook *tokeru_shiritori_state_book(const TokeruShiritoriState *state)
{
    return book_at(state, state->current);
}

guint32 tokeru_shiritori_book_count_entries(const TokeruShiritoriBook *book)
{
    return tokeru_shiritori_word_edits_count_entries(book->edits, book->names->entries->len);
}

static GArray *books_new(void)
{
    GArray *books = g_array_new(FALSE, FALSE, sizeof(TokeruShiritoriBook));
    g_array_set_clear_func(books, clear_book);
    return books;
}

void tokeru_shiritori_state_append(TokeruShiritoriState *state, const char *id, const char *title,
                                   TokeruShiritoriNames *names)
{
    state->current = (int)state->books->len;
    append_copy(state, (TokeruShiritoriBook){
                           .id = (char *)id,
                           .title = (char *)title,
                           .names = names,
                           .ends = {TOKERU_SHIRITORI_NO_ENTRY, TOKERU_SHIRITORI_NO_ENTRY},
                       });
}

static void *create(void)
{
    TokeruShiritoriState *state = tokeru_state_new(&tokeru_shiritori_state_kind);
    state->books = books_new();
    state->min_length = 1;
    for (const TokeruShiritoriBuiltin *each = tokeru_shiritori_builtins(); each->id; each++) {
        g_autoptr(TokeruShiritoriNames) names = tokeru_shiritori_builtin_read(each);
        tokeru_shiritori_state_append(state, each->id, _(each->title), names);
        tokeru_shiritori_state_book(state)->builtin = each;
        if (each->prefix)
            tokeru_shiritori_state_set_text(state, TOKERU_SHIRITORI_PREFIXES, each->prefix);
    }
    state->current = 0;
    return state;
}

static void retain(void *data)
{
    TokeruShiritoriState *state = data;
    const GArray *shared = state->books;
    state->books = books_new();
    for (guint i = 0; i < shared->len; i++)
        append_copy(state, g_array_index(shared, TokeruShiritoriBook, i));
}

static bool has_title(const TokeruShiritoriState *state, const char *title)
{
    for (guint i = 0; i < state->books->len; i++)
        if (g_str_equal(book_at(state, i)->title, title))
            return true;
    return false;
}

bool tokeru_shiritori_state_shelve(TokeruShiritoriState *state, TokeruShiritoriNames *names,
                                   const char *title, GError **error)
{
    for (guint i = 0; i < state->books->len; i++) {
        const TokeruShiritoriBook *book = book_at(state, i);
        if (!book->builtin && tokeru_shiritori_names_equal(book->names, names)) {
            state->current = (int)i;
            return true;
        }
    }
    if (state->books->len >= TOKERU_SHIRITORI_LIST_LIMIT)
        return tokeru_fail(error, TOKERU_ERROR_LIMIT,
                           _("There are already %d lists. Delete one to make room."),
                           TOKERU_SHIRITORI_LIST_LIMIT);
    g_autofree char *unique = g_strdup(title);
    for (int number = 2; has_title(state, unique); number++) {
        g_free(unique);
        unique = g_strdup_printf("%s #%d", title, number);
    }
    g_autofree char *id = g_uuid_string_random();
    tokeru_shiritori_state_append(state, id, unique, names);
    return true;
}

void tokeru_shiritori_state_set_text(TokeruShiritoriState *state, TokeruShiritoriText which,
                                     const char *text)
{
    TokeruShiritoriBook *book = tokeru_shiritori_state_book(state);
    g_free(book->texts[which]);
    book->texts[which] = g_strdup(text);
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

TokeruShiritoriLexicon *tokeru_shiritori_state_make_lexicon(const TokeruShiritoriState *state,
                                                            TokeruProgress *progress,
                                                            GError **error)
{
    const TokeruShiritoriBook *book = tokeru_shiritori_state_book(state);
    g_auto(GStrv) prefixes = tokeru_shiritori_split_text(book->texts[TOKERU_SHIRITORI_PREFIXES]);
    g_auto(GStrv) suffixes = tokeru_shiritori_split_text(book->texts[TOKERU_SHIRITORI_SUFFIXES]);
    g_auto(GStrv) read_as = tokeru_shiritori_split_text(book->texts[TOKERU_SHIRITORI_READ_AS]);
    TokeruShiritoriRules rules = {prefixes, suffixes, read_as,
                                  .ignore_brackets = state->ignore_brackets};
    tokeru_shiritori_settings_apply(state->settings, &rules);
    return tokeru_shiritori_lexicon_new(book->names, book->edits, &rules, progress, error);
}

bool tokeru_shiritori_state_same_lexicon(const TokeruShiritoriState *a,
                                         const TokeruShiritoriState *b)
{
    const TokeruShiritoriBook *one = tokeru_shiritori_state_book(a);
    const TokeruShiritoriBook *other = tokeru_shiritori_state_book(b);
    for (int i = 0; i < TOKERU_SHIRITORI_TEXT_COUNT; i++)
        if (!g_str_equal(one->texts[i], other->texts[i]))
            return false;
    for (int i = TOKERU_SHIRITORI_SETTING_DAKUTEN; i < TOKERU_SHIRITORI_SETTING_COUNT; i++)
        if (a->settings[i] != b->settings[i])
            return false;
    return one->names == other->names && one->edits == other->edits &&
           a->ignore_brackets == b->ignore_brackets;
}

TokeruShiritoriQuestion tokeru_shiritori_state_question(const TokeruShiritoriState *state,
                                                        const TokeruShiritoriLexicon *lexicon)
{
    const guint32 *ends = tokeru_shiritori_state_book(state)->ends;
    TokeruShiritoriGoal goal = {
        .by = state->settings[TOKERU_SHIRITORI_SETTING_BY],
        .first = tokeru_shiritori_lexicon_word(lexicon, ends[TOKERU_SHIRITORI_FIRST]),
        .last = tokeru_shiritori_lexicon_word(lexicon, ends[TOKERU_SHIRITORI_LAST]),
        .loop = state->aim == TOKERU_SHIRITORI_AIM_LOOP,
    };
    return (TokeruShiritoriQuestion){goal, state->aim == TOKERU_SHIRITORI_AIM_SHORTEST};
}

static void clear(void *data)
{
    TokeruShiritoriState *state = data;
    g_array_unref(state->books);
}

/* States share their lists, so a step costs only the edits of the list that it changed. */
static gsize measure(const void *data)
{
    const TokeruShiritoriState *state = data;
    const GArray *edits = tokeru_shiritori_state_book(state)->edits;
    return state->books->len * sizeof(TokeruShiritoriBook) +
           (edits ? edits->len * sizeof(TokeruShiritoriWordEdit) : 0);
}

/* Almost any text can be a list of names, but boards, moves and numbers have few letters in a row.
 */
static TokeruFit recognise(const char *name, const char *start)
{
    gsize letters = 0;
    gsize others = 0;
    bool after_letter = false;
    for (const char *at = start; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool letter = g_unichar_isalpha(character) && !g_utf8_strchr("oOxX", -1, character);
        letters += letter && after_letter;
        after_letter = letter;
        others += !letter && !g_unichar_isspace(character);
    }
    return letters * 4 > others ? TOKERU_FIT_LIKELY : TOKERU_FIT_POSSIBLE;
}

const TokeruStateKind tokeru_shiritori_state_kind = {
    .name = "shiritori",
    .size = sizeof(TokeruShiritoriState),
    .create = create,
    .retain = retain,
    .clear = clear,
    .measure = measure,
    .write = tokeru_shiritori_saved_write,
    .read = tokeru_shiritori_saved_read,
    .attachments = tokeru_shiritori_saved_list_attachments,
    .recognise = recognise,
};
