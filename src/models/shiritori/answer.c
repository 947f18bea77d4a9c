#include "models/shiritori/answer.h"

#include "formats/number.h"
#include "models/rows-builder.h"
#include "models/shiritori/obstacle-text.h"
#include "models/shiritori/words.h"
#include "solvers/shiritori/letters.h"
#include "solvers/shiritori/longest.h"
#include "solvers/shiritori/shortest.h"

#include <glib/gi18n-lib.h>

#define LOOKAHEAD 8

typedef struct {
    const TokeruShiritoriLexicon *lexicon;
    TokeruShiritoriQuestion question;
    TokeruProgress *progress;
} Search;

/* Takes `chain`. */
static TokeruShiritoriAnswer *answer_new(const Search *search, TokeruShiritoriChain *chain)
{
    TokeruShiritoriAnswer *answer = g_atomic_rc_box_new(TokeruShiritoriAnswer);
    *answer = (TokeruShiritoriAnswer){tokeru_shiritori_lexicon_ref(search->lexicon),
                                      search->question, chain};
    const TokeruShiritoriLexicon *lexicon = search->lexicon;
    for (guint32 i = 0; lexicon->guessed > 0 && i < chain->length; i++)
        answer->guessed += lexicon->guesses[lexicon->list->words[chain->words[i]].entry].source ==
                           TOKERU_SHIRITORI_GUESSED;
    return answer;
}

static void publish(const TokeruShiritoriChain *best, void *user_data)
{
    const Search *search = user_data;
    tokeru_progress_publish(search->progress,
                            answer_new(search, tokeru_shiritori_chain_copy(best)));
}

TokeruShiritoriAnswer *tokeru_shiritori_answer_find(const TokeruShiritoriLexicon *lexicon,
                                                    TokeruShiritoriQuestion question,
                                                    TokeruProgress *progress)
{
    Search search = {lexicon, question, progress};
    if (question.shortest)
        return answer_new(&search,
                          tokeru_shiritori_shortest(lexicon->list, question.goal, progress));
    TokeruShiritoriImproved improved = tokeru_progress_takes_snapshots(progress) ? publish : NULL;
    return answer_new(&search, tokeru_shiritori_longest(lexicon->list, question.goal, improved,
                                                        &search, progress));
}

TokeruShiritoriAnswer *tokeru_shiritori_answer_new_for_words(const TokeruShiritoriLexicon *lexicon,
                                                             GArray *words)
{
    Search search = {lexicon, {TOKERU_SHIRITORI_ANY_CHAIN}};
    TokeruShiritoriChain borrowed = {(guint32 *)words->data, words->len, words->len, words->len};
    TokeruShiritoriChain *chain = tokeru_shiritori_chain_copy(&borrowed);
    g_array_unref(words);
    return answer_new(&search, chain);
}

TokeruShiritoriAnswer *tokeru_shiritori_answer_ref(const TokeruShiritoriAnswer *answer)
{
    return g_atomic_rc_box_acquire((void *)answer);
}

static void clear_answer(void *box)
{
    TokeruShiritoriAnswer *answer = box;
    tokeru_shiritori_lexicon_unref(answer->lexicon);
    tokeru_shiritori_chain_free(answer->chain);
}

void tokeru_shiritori_answer_unref(TokeruShiritoriAnswer *answer)
{
    g_atomic_rc_box_release_full(answer, clear_answer);
}

bool tokeru_shiritori_answer_is_proved(const TokeruShiritoriAnswer *answer)
{
    return answer->chain->outcome == TOKERU_SHIRITORI_FINISHED;
}

static char *format_score(const TokeruShiritoriAnswer *answer, int64_t score)
{
    if (answer->question.goal.by == TOKERU_SHIRITORI_BY_CHARACTERS)
        return tokeru_format_plural("%s character", "%s characters", score);
    return tokeru_format_plural("%s word", "%s words", score);
}

char *tokeru_shiritori_answer_headline(const TokeruShiritoriAnswer *answer)
{
    if (answer->chain->length > 0)
        return format_score(answer, answer->chain->score);
    if (!tokeru_shiritori_answer_is_proved(answer))
        return g_strdup(_("No chain found yet"));
    return g_strdup(answer->question.goal.loop ? _("No loop") : _("No chain"));
}

static const char *qualified_verdict(const TokeruShiritoriAnswer *answer)
{
    if (answer->chain->length == 0)
        return _("Impossible with these readings");
    if (answer->question.shortest)
        return _("Shortest with these readings");
    return answer->question.goal.loop ? _("Longest loop with these readings")
                                      : _("Longest with these readings");
}

const char *tokeru_shiritori_answer_verdict(const TokeruShiritoriAnswer *answer)
{
    if (!tokeru_shiritori_answer_is_proved(answer))
        return _("Best found");
    if (tokeru_shiritori_lexicon_rests_on_guesses(answer->lexicon))
        return qualified_verdict(answer);
    if (answer->chain->length == 0)
        return _("Impossible");
    if (answer->question.shortest)
        return _("Proved shortest");
    return answer->question.goal.loop ? _("Proved longest loop") : _("Proved longest");
}

static char *explain_bound(const TokeruShiritoriAnswer *answer)
{
    if (answer->question.shortest)
        return g_strdup(_("The search was stopped."));
    g_autofree char *bound = format_score(answer, answer->chain->bound);
    if (answer->chain->outcome == TOKERU_SHIRITORI_OUT_OF_BUDGET)
        return g_strdup_printf(_("The search reached its memory limit. No chain has more than %s."),
                               bound);
    return g_strdup_printf(_("No chain has more than %s."), bound);
}

char *tokeru_shiritori_answer_detail(const TokeruShiritoriAnswer *answer)
{
    if (!tokeru_shiritori_answer_is_proved(answer))
        return explain_bound(answer);
    if (answer->chain->length == 0)
        return tokeru_shiritori_describe_obstacle(answer->lexicon->list, answer->chain);
    g_autofree char *used = tokeru_format_count(answer->chain->length);
    g_autofree char *all = tokeru_format_count(answer->lexicon->list->word_count);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "The chain uses %s of %s word.",
                                       "The chain uses %s of the %s words.",
                                       answer->lexicon->list->word_count),
                           used, all);
}

char *tokeru_shiritori_describe_guesses(const TokeruShiritoriLexicon *lexicon,
                                        const TokeruShiritoriAnswer *answer)
{
    if (lexicon->guessed == 0)
        return lexicon->from_dictionary == 0
                   ? NULL
                   : tokeru_format_plural("%s reading is from the dictionary, and unchecked.",
                                          "%s readings are from the dictionary, and unchecked.",
                                          lexicon->from_dictionary);
    if (!answer)
        return tokeru_format_plural("%s reading is guessed (?), and unchecked.",
                                    "%s readings are guessed (?), and unchecked.",
                                    lexicon->guessed);
    g_autofree char *in_chain = tokeru_format_count(answer->guessed);
    g_autofree char *in_list = tokeru_format_count(lexicon->guessed);
    return g_strdup_printf(_("Guessed readings (?): %1$s in the chain, %2$s in the list."),
                           in_chain, in_list);
}

char *tokeru_shiritori_describe_readings(const TokeruShiritoriLexicon *lexicon,
                                         const TokeruShiritoriAnswer *answer)
{
    g_autofree char *guesses = tokeru_shiritori_describe_guesses(lexicon, answer);
    if (lexicon->unread == 0)
        return g_steal_pointer(&guesses);
    if (!guesses)
        return tokeru_format_plural("%s word has no reading, so it links as it is written.",
                                    "%s words have no reading, so they link as they are written.",
                                    lexicon->unread);
    g_autofree char *unread =
        tokeru_format_plural("%s has no reading.", "%s have no reading.", lexicon->unread);
    return g_strjoin(" ", guesses, unread, NULL);
}

const char *tokeru_shiritori_answer_name(const TokeruShiritoriAnswer *answer, guint32 position)
{
    const TokeruShiritoriWord *words = answer->lexicon->list->words;
    const guint32 *chain = answer->chain->words;
    /* A long chain jumps all over the list, and would wait for memory at every word. */
    if (position + 2 * LOOKAHEAD < answer->chain->length) {
        __builtin_prefetch(&words[chain[position + 2 * LOOKAHEAD]]);
        __builtin_prefetch(words[chain[position + LOOKAHEAD]].name);
    }
    return words[chain[position]].name;
}

char *tokeru_shiritori_answer_text(const TokeruShiritoriAnswer *answer)
{
    GString *text = g_string_new(NULL);
    for (guint32 i = 0; i < answer->chain->length; i++) {
        g_string_append(text, i ? " → " : "");
        if (answer->guessed > 0)
            tokeru_shiritori_lexicon_append_name(answer->lexicon, answer->chain->words[i], text);
        else
            g_string_append(text, tokeru_shiritori_answer_name(answer, i));
    }
    return g_string_free(text, FALSE);
}

typedef struct {
    TokeruShiritoriAnswer *answer;
    GArray *unused; /* NULL for the chain itself */
} Words;

enum {
    POSITION,
    NAME,
    READING,
    HEAD,
    TAIL,
    CHARACTERS,
    SOURCE
};

#define WORD_COLUMNS                                                                               \
    {"position", N_("No."), TOKERU_COLUMN_INTEGER},                                                \
        {"name", N_("Word"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},                              \
        {"reading", N_("Reading"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},                        \
        {"head", N_("Begins")}, {"tail", N_("Ends")},                                              \
    {                                                                                              \
        "characters", N_("Characters"), TOKERU_COLUMN_INTEGER                                      \
    }

static const TokeruColumn plain_columns[] = {WORD_COLUMNS, {NULL}};
static const TokeruColumn sourced_columns[] = {WORD_COLUMNS, {"source", N_("Source")}, {NULL}};

static const TokeruShiritoriWord *word_at(const Words *words, uint64_t row)
{
    return &words->answer->lexicon->list
                ->words[words->unused ? g_array_index(words->unused, guint32, row)
                                      : words->answer->chain->words[row]];
}

guint32 tokeru_shiritori_answer_entry_of_row(const TokeruRows *rows, uint64_t row)
{
    return word_at(tokeru_rows_get_data(rows), row)->entry;
}

static void get_word_cell(const void *data, uint64_t row, int column, TokeruCell *cell)
{
    const Words *words = data;
    const TokeruShiritoriList *list = words->answer->lexicon->list;
    const TokeruShiritoriWord *word = word_at(words, row);
    column += words->unused ? NAME : POSITION;
    if (column == POSITION || column == CHARACTERS)
        cell->integer = column == POSITION ? (int64_t)row + 1 : word->characters;
    else if (column == SOURCE)
        tokeru_shiritori_get_source_cell(words->answer->lexicon, word->entry, cell);
    else if (column == READING && words->answer->lexicon->guessed > 0)
        tokeru_shiritori_lexicon_append_reading(words->answer->lexicon, word->entry, cell->text);
    else if (column == NAME || column == READING)
        g_string_assign(cell->text, column == NAME ? word->name : word->reading);
    else
        g_string_assign(cell->text, list->letters[column == HEAD ? word->head : word->tail]);
}

static void words_free(void *data)
{
    Words *words = data;
    tokeru_shiritori_answer_unref(words->answer);
    g_clear_pointer(&words->unused, g_array_unref);
    g_free(words);
}

static TokeruRows *word_rows(const TokeruShiritoriAnswer *answer, GArray *unused)
{
    Words words = {tokeru_shiritori_answer_ref(answer), unused};
    TokeruRowsKind kind = {(answer->lexicon->guesses ? sourced_columns : plain_columns) +
                               (unused ? NAME : POSITION),
                           get_word_cell, words_free};
    return tokeru_rows_new(&kind, g_memdup2(&words, sizeof words),
                           unused ? unused->len : answer->chain->length);
}

TokeruRows *tokeru_shiritori_answer_chain_rows(const TokeruShiritoriAnswer *answer)
{
    return word_rows(answer, NULL);
}

TokeruRows *tokeru_shiritori_answer_unused_rows(const TokeruShiritoriAnswer *answer)
{
    return word_rows(answer, tokeru_shiritori_chain_unused(answer->chain, answer->lexicon->list));
}

static gint64 unused_of(const TokeruShiritoriLetterUse *use)
{
    return (gint64)use->starts + use->ends - use->used_starts - use->used_ends;
}

static int compare_unused(const void *first, const void *second)
{
    return (int)CLAMP(unused_of(second) - unused_of(first), -1, 1);
}

TokeruRows *tokeru_shiritori_answer_letter_rows(const TokeruShiritoriAnswer *answer)
{
    static const TokeruColumn columns[] = {
        {"letter", N_("Letter")},
        {"starts", N_("Begin with it"), TOKERU_COLUMN_INTEGER},
        {"ends", N_("End with it"), TOKERU_COLUMN_INTEGER},
        {"used_starts", N_("Begin, used"), TOKERU_COLUMN_INTEGER},
        {"used_ends", N_("End, used"), TOKERU_COLUMN_INTEGER},
        {NULL},
    };
    g_autoptr(GArray) uses = tokeru_shiritori_letter_uses(answer->lexicon->list, answer->chain);
    g_array_sort(uses, compare_unused);
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (guint i = 0; i < uses->len; i++) {
        const TokeruShiritoriLetterUse *use = &g_array_index(uses, TokeruShiritoriLetterUse, i);
        tokeru_rows_add_text(builder, use->text);
        tokeru_rows_add_integer(builder, use->starts);
        tokeru_rows_add_integer(builder, use->ends);
        tokeru_rows_add_integer(builder, use->used_starts);
        tokeru_rows_add_integer(builder, use->used_ends);
    }
    return tokeru_rows_builder_end(builder);
}
