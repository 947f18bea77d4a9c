#include "models/shiritori/words.h"

#include "formats/number.h"

#include <glib/gi18n-lib.h>

/* An item is an entry or, with this bit, an index into the skipped lines. */
#define SKIPPED_LINE (1U << 31)

typedef struct {
    TokeruShiritoriLexicon *lexicon;
    GArray *items;
    guint in_chain; /* of the unchecked words: so many come first */
} Selection;

typedef struct {
    const char *key;
    const char *explanation;
} Reason;

typedef struct {
    const char *file;
    guint32 line; /* 0 for a word that the user added */
    const char *text;
    Reason reason;
    bool kept;
} Remark;

static const Reason skip_reasons[] = {
    [TOKERU_SHIRITORI_SKIP_COMMENT] = {"comment", N_("Skipped: a comment")},
    [TOKERU_SHIRITORI_SKIP_TITLE] = {"title", N_("Skipped: a title, a header or a total")},
    [TOKERU_SHIRITORI_SKIP_NO_NAME] = {"no-name", N_("Skipped: it has no word")},
    [TOKERU_SHIRITORI_SKIP_OUTSIDE] = {"outside", N_("Skipped: not part of the list")},
};

static const Reason note_reasons[] = {
    [TOKERU_SHIRITORI_NOTE_NO_LETTER] = {"no-letter", N_("Skipped: it has no letter")},
    [TOKERU_SHIRITORI_NOTE_DUPLICATE] = {"duplicate", N_("Merged: a duplicate")},
    [TOKERU_SHIRITORI_NOTE_ODD_TAIL] = {"odd-tail", N_("Ends in a kanji, digit or symbol")},
    [TOKERU_SHIRITORI_NOTE_ODD_HEAD] = {"odd-head", N_("Begins with a kanji, digit or symbol")},
};

static Selection *selection_new(const TokeruShiritoriLexicon *lexicon)
{
    Selection selection = {tokeru_shiritori_lexicon_ref(lexicon),
                           g_array_new(FALSE, FALSE, sizeof(guint32))};
    return g_memdup2(&selection, sizeof selection);
}

static void selection_free(void *data)
{
    Selection *selection = data;
    tokeru_shiritori_lexicon_unref(selection->lexicon);
    g_array_unref(selection->items);
    g_free(selection);
}

static guint32 item_at(const Selection *selection, uint64_t row)
{
    return g_array_index(selection->items, guint32, row);
}

guint32 tokeru_shiritori_entry_of_row(const TokeruRows *rows, uint64_t row)
{
    guint32 item = item_at(tokeru_rows_get_data(rows), row);
    return item & SKIPPED_LINE ? TOKERU_SHIRITORI_NO_ENTRY : item;
}

int64_t tokeru_shiritori_row_of_entry(const TokeruRows *rows, guint32 entry)
{
    const Selection *selection = tokeru_rows_get_data(rows);
    for (guint row = 0; row < selection->items->len; row++)
        if (item_at(selection, row) == entry)
            return row;
    return -1;
}

const TokeruShiritoriLexicon *tokeru_shiritori_lexicon_of_rows(const TokeruRows *rows)
{
    return ((const Selection *)tokeru_rows_get_data(rows))->lexicon;
}

enum {
    WORD_NAME,
    WORD_READING,
    WORD_HEAD,
    WORD_TAIL,
    WORD_NOTE,
    WORD_SOURCE
};

static void get_note(const TokeruShiritoriLexicon *lexicon, guint32 entry, TokeruCell *cell)
{
    const TokeruShiritoriNote *note = tokeru_shiritori_lexicon_note(lexicon, entry);
    cell->blank = !note;
    if (!note)
        return;
    bool off = tokeru_shiritori_lexicon_is_off(lexicon, entry);
    g_string_assign(cell->text, off ? "off" : note_reasons[note->reason].key);
    g_string_assign(cell->label, off ? _("Left out") : _("Needs a reading"));
}

void tokeru_shiritori_get_source_cell(const TokeruShiritoriLexicon *lexicon, guint32 entry,
                                      TokeruCell *cell)
{
    static const char *const labels[] = {N_("Given"), N_("Dictionary"), N_("Guessed"),
                                         N_("No reading")};
    TokeruShiritoriSource source = tokeru_shiritori_lexicon_source(lexicon, entry);
    g_string_assign(cell->text, tokeru_shiritori_source_key(source));
    g_string_assign(cell->label, _(labels[source]));
}

static void get_word_cell(const void *data, uint64_t row, int column, TokeruCell *cell)
{
    const TokeruShiritoriLexicon *lexicon = ((const Selection *)data)->lexicon;
    guint32 entry = item_at(data, row);
    if (column == WORD_NOTE && row < ((const Selection *)data)->in_chain) {
        g_string_assign(cell->text, "in-chain");
        g_string_assign(cell->label, _("In the chain"));
    } else if (column == WORD_NOTE) {
        get_note(lexicon, entry, cell);
    } else if (column == WORD_SOURCE) {
        tokeru_shiritori_get_source_cell(lexicon, entry, cell);
    } else if (column == WORD_NAME) {
        g_string_assign(cell->text, tokeru_shiritori_lexicon_entry(lexicon, entry).name);
    } else if (column == WORD_READING) {
        tokeru_shiritori_lexicon_append_reading(lexicon, entry, cell->text);
    } else {
        guint32 index = tokeru_shiritori_lexicon_word(lexicon, entry);
        cell->blank = index == TOKERU_SHIRITORI_NO_WORD;
        if (cell->blank)
            return;
        const TokeruShiritoriWord *word = &lexicon->list->words[index];
        g_string_assign(cell->text,
                        lexicon->list->letters[column == WORD_HEAD ? word->head : word->tail]);
    }
}

#define NAME_COLUMNS                                                                               \
    {"name", N_("Word"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},                                  \
    {                                                                                              \
        "reading", N_("Reading"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE                           \
    }
#define WORD_COLUMNS                                                                               \
    NAME_COLUMNS, {"head", N_("Begins")}, {"tail", N_("Ends")},                                    \
    {                                                                                              \
        "note", N_("Note"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE                                 \
    }

/* Takes `selection`. */
static TokeruRows *rows_of_words(Selection *selection)
{
    static const TokeruColumn plain[] = {WORD_COLUMNS, {NULL}};
    static const TokeruColumn sourced[] = {WORD_COLUMNS, {"source", N_("Source")}, {NULL}};
    TokeruRowsKind kind = {selection->lexicon->guesses ? sourced : plain, get_word_cell,
                           selection_free};
    return tokeru_rows_new(&kind, selection, selection->items->len);
}

TokeruRows *tokeru_shiritori_word_rows(const TokeruShiritoriLexicon *lexicon)
{
    Selection *selection = selection_new(lexicon);
    const TokeruShiritoriList *list = lexicon->list;
    for (guint32 entry = 0, word = 0; entry < lexicon->entry_count; entry++) {
        bool plays = word < list->word_count && list->words[word].entry == entry;
        word += plays;
        if (plays || tokeru_shiritori_lexicon_is_off(lexicon, entry))
            g_array_append_val(selection->items, entry);
    }
    return rows_of_words(selection);
}

TokeruRows *tokeru_shiritori_list_rows(const TokeruShiritoriLexicon *lexicon)
{
    static const TokeruColumn columns[] = {NAME_COLUMNS, {NULL}};
    Selection *selection = selection_new(lexicon);
    for (guint32 i = 0; i < lexicon->list->word_count; i++)
        g_array_append_val(selection->items, lexicon->list->words[i].entry);
    TokeruRowsKind kind = {columns, get_word_cell, selection_free};
    return tokeru_rows_new(&kind, selection, selection->items->len);
}

static float strength_of(const TokeruShiritoriGuess *guess)
{
    if (!guess->reading)
        return -1;
    return guess->source == TOKERU_SHIRITORI_DICTIONARY ? 2 : guess->confidence;
}

static int compare_strengths(const void *first, const void *second, void *data)
{
    const TokeruShiritoriGuess *guesses = data;
    float a = strength_of(&guesses[*(const guint32 *)first]);
    float b = strength_of(&guesses[*(const guint32 *)second]);
    return (a > b) - (a < b);
}

GArray *tokeru_shiritori_list_unchecked(const TokeruShiritoriLexicon *lexicon)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint32 i = 0; (lexicon->guesses || lexicon->unread) && i < lexicon->list->word_count;
         i++) {
        const TokeruShiritoriWord *word = &lexicon->list->words[i];
        if (tokeru_shiritori_lexicon_source(lexicon, word->entry) != TOKERU_SHIRITORI_GIVEN)
            g_array_append_val(entries, word->entry);
    }
    if (lexicon->guesses)
        g_array_sort_with_data(entries, compare_strengths, lexicon->guesses);
    return entries;
}

/* The dictionary's readings are nearly always right, so they come last even in the chain. */
TokeruRows *tokeru_shiritori_unchecked_rows(const TokeruShiritoriLexicon *lexicon,
                                            const GArray *unchecked,
                                            const TokeruShiritoriChain *chain)
{
    g_autofree bool *urgent = g_new0(bool, lexicon->entry_count);
    for (guint32 i = 0; chain && i < chain->length; i++) {
        guint32 entry = lexicon->list->words[chain->words[i]].entry;
        urgent[entry] =
            !lexicon->guesses || lexicon->guesses[entry].source != TOKERU_SHIRITORI_DICTIONARY;
    }
    Selection *selection = selection_new(lexicon);
    for (int pass = 0; pass < 2; pass++) {
        selection->in_chain = selection->items->len;
        for (guint i = 0; i < unchecked->len; i++)
            if (urgent[g_array_index(unchecked, guint32, i)] == (pass == 0))
                g_array_append_val(selection->items, g_array_index(unchecked, guint32, i));
    }
    return rows_of_words(selection);
}

static const TokeruShiritoriSkip *skip_of(const TokeruShiritoriNames *names, guint32 item)
{
    return &g_array_index(names->skipped, TokeruShiritoriSkip, item & ~SKIPPED_LINE);
}

static TokeruShiritoriOrigin origin_of(const TokeruShiritoriNames *names, guint32 item)
{
    if (item & SKIPPED_LINE)
        return skip_of(names, item)->origin;
    return item < names->origins->len ? g_array_index(names->origins, TokeruShiritoriOrigin, item)
                                      : (TokeruShiritoriOrigin){G_MAXUINT32, 0};
}

static Remark remark_of(const TokeruShiritoriLexicon *lexicon, guint32 item)
{
    TokeruShiritoriOrigin origin = origin_of(lexicon->names, item);
    Remark remark = {
        .file = origin.line ? lexicon->names->files->pdata[origin.file] : "",
        .line = origin.line,
    };
    if (item & SKIPPED_LINE) {
        remark.text = skip_of(lexicon->names, item)->text;
        remark.reason = skip_reasons[skip_of(lexicon->names, item)->reason];
    } else {
        TokeruShiritoriNoteReason why = tokeru_shiritori_lexicon_note(lexicon, item)->reason;
        remark.text = tokeru_shiritori_lexicon_entry(lexicon, item).name;
        remark.kept =
            why == TOKERU_SHIRITORI_NOTE_ODD_TAIL || why == TOKERU_SHIRITORI_NOTE_ODD_HEAD;
        remark.reason = note_reasons[why];
    }
    return remark;
}

bool tokeru_shiritori_remark_is_about_a_word(const TokeruRows *remark_rows, uint64_t row)
{
    const Selection *selection = tokeru_rows_get_data(remark_rows);
    return remark_of(selection->lexicon, item_at(selection, row)).kept;
}

enum {
    REMARK_FILE,
    REMARK_LINE,
    REMARK_TEXT,
    REMARK_REASON
};

static void get_remark_cell(const void *data, uint64_t row, int column, TokeruCell *cell)
{
    Remark remark = remark_of(((const Selection *)data)->lexicon, item_at(data, row));
    if (column == REMARK_LINE) {
        cell->integer = remark.line;
        cell->blank = remark.line == 0;
    } else if (column == REMARK_REASON) {
        g_string_assign(cell->text, remark.reason.key);
        g_string_assign(cell->label, _(remark.reason.explanation));
    } else {
        g_string_assign(cell->text, column == REMARK_FILE ? remark.file : remark.text);
    }
}

static int compare_places(const void *first, const void *second, void *names)
{
    TokeruShiritoriOrigin a = origin_of(names, *(const guint32 *)first);
    TokeruShiritoriOrigin b = origin_of(names, *(const guint32 *)second);
    if (a.file != b.file)
        return a.file < b.file ? -1 : 1;
    return (a.line > b.line) - (a.line < b.line);
}

TokeruRows *tokeru_shiritori_remark_rows(const TokeruShiritoriLexicon *lexicon)
{
    static const TokeruColumn columns[] = {
        {"file", N_("File")},
        {"line", N_("Line"), TOKERU_COLUMN_INTEGER},
        {"text", N_("Text")},
        {"reason", N_("Reason"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},
        {NULL},
    };
    Selection *selection = selection_new(lexicon);
    for (guint32 i = 0; i < lexicon->list->note_count; i++)
        if (!tokeru_shiritori_lexicon_is_off(lexicon, lexicon->list->notes[i].entry))
            g_array_append_val(selection->items, lexicon->list->notes[i].entry);
    for (guint32 i = 0; i < lexicon->names->skipped->len; i++) {
        guint32 item = i | SKIPPED_LINE;
        g_array_append_val(selection->items, item);
    }
    if (lexicon->names->skipped->len > 0)
        g_array_sort_with_data(selection->items, compare_places, lexicon->names);
    TokeruRowsKind kind = {columns, get_remark_cell, selection_free};
    return tokeru_rows_new(&kind, selection, selection->items->len);
}

/* Takes `phrase`. */
static void add_phrase(GString *summary, const char *separator, guint32 count, char *phrase)
{
    if (count > 0)
        g_string_append_printf(summary, "%s%s", summary->len ? separator : "", phrase);
    g_free(phrase);
}

char *tokeru_shiritori_summarise_remarks(const TokeruShiritoriLexicon *lexicon,
                                         const char *separator)
{
    GString *summary = g_string_new(NULL);
    add_phrase(summary, separator, lexicon->skipped,
               tokeru_format_plural("%s line skipped", "%s lines skipped", lexicon->skipped));
    add_phrase(
        summary, separator, lexicon->merged,
        tokeru_format_plural("%s duplicate merged", "%s duplicates merged", lexicon->merged));
    add_phrase(
        summary, separator, lexicon->odd,
        tokeru_format_plural("%s word needs a reading", "%s words need a reading", lexicon->odd));
    return g_string_free(summary, summary->len == 0);
}
