#include "models/shiritori/turn.h"

#include "formats/error.h"
#include "solvers/shiritori/find.h"

#include <glib/gi18n-lib.h>

#define NO_WORD TOKERU_SHIRITORI_NO_WORD

const TokeruShiritoriWord *tokeru_shiritori_turn_last_word(const TokeruShiritoriTurn *turn)
{
    TokeruShiritoriPlayed played = turn->played;
    return played.length ? &turn->lexicon->list->words[played.words[played.length - 1]] : NULL;
}

static bool fits(const TokeruShiritoriTurn *turn, guint32 word)
{
    const TokeruShiritoriWord *last = tokeru_shiritori_turn_last_word(turn);
    return !last || last->tail == turn->lexicon->list->words[word].head;
}

TokeruShiritoriTurn *tokeru_shiritori_turn_new(const TokeruShiritoriLexicon *lexicon,
                                               const GArray *entries)
{
    guint32 *words = g_new(guint32, entries ? entries->len : 0);
    g_autofree bool *said = g_new0(bool, lexicon->list->word_count);
    TokeruShiritoriTurn *turn = g_atomic_rc_box_new(TokeruShiritoriTurn);
    *turn = (TokeruShiritoriTurn){
        tokeru_shiritori_lexicon_ref(lexicon), {words}, g_array_new(FALSE, FALSE, sizeof(guint32))};
    for (guint i = 0; entries && i < entries->len; i++) {
        guint32 word = tokeru_shiritori_lexicon_word(lexicon, g_array_index(entries, guint32, i));
        turn->cut = word == NO_WORD || said[word] || !fits(turn, word);
        if (turn->cut)
            break;
        said[word] = true;
        words[turn->played.length++] = word;
    }
    for (guint32 word = 0; word < lexicon->list->word_count; word++)
        if (!said[word] && fits(turn, word))
            g_array_append_val(turn->next, word);
    return turn;
}

TokeruShiritoriTurn *tokeru_shiritori_turn_ref(const TokeruShiritoriTurn *turn)
{
    return g_atomic_rc_box_acquire((void *)turn);
}

static void clear_turn(void *box)
{
    TokeruShiritoriTurn *turn = box;
    tokeru_shiritori_lexicon_unref(turn->lexicon);
    g_free((void *)turn->played.words);
    g_array_unref(turn->next);
}

void tokeru_shiritori_turn_unref(TokeruShiritoriTurn *turn)
{
    g_atomic_rc_box_release_full(turn, clear_turn);
}

GArray *tokeru_shiritori_turn_list_entries(const TokeruShiritoriTurn *turn, guint32 length,
                                           guint32 word)
{
    const TokeruShiritoriWord *words = turn->lexicon->list->words;
    GArray *entries = g_array_sized_new(FALSE, FALSE, sizeof(guint32), length + 1);
    for (guint32 i = 0; i < length; i++)
        g_array_append_vals(entries, &words[turn->played.words[i]].entry, 1);
    if (word != NO_WORD)
        g_array_append_vals(entries, &words[word].entry, 1);
    return entries;
}

bool tokeru_shiritori_turn_is_closed(const TokeruShiritoriTurn *turn)
{
    const TokeruShiritoriWord *last = tokeru_shiritori_turn_last_word(turn);
    return last && last->tail == TOKERU_SHIRITORI_CLOSING_LETTER;
}

static bool refuse(const TokeruShiritoriTurn *turn, const char *text, const GArray *found,
                   GError **error)
{
    const TokeruShiritoriList *list = turn->lexicon->list;
    const TokeruShiritoriWord *last = tokeru_shiritori_turn_last_word(turn);
    if (tokeru_shiritori_turn_is_closed(turn))
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“%s” ends in ン, so the game is over."),
                           last->name);
    if (found->len == 0)
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“%s” is not among the words in play."),
                           text);
    guint32 word = g_array_index(found, guint32, 0);
    for (guint32 i = 0; i < turn->played.length; i++)
        if (turn->played.words[i] == word)
            return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“%s” has been said already."), text);
    return tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("“%s” begins with %s, but the next word must begin with %s."), text,
                       list->letters[list->words[word].head], list->letters[last->tail]);
}

static guint32 find_word(const TokeruShiritoriTurn *turn, const char *text, bool completes,
                         GError **error)
{
    /* Among the next words alone, so that a word is not hidden by a namesake that was said. */
    const TokeruShiritoriList *list = turn->lexicon->list;
    g_autofree TokeruShiritoriWord *words = g_new(TokeruShiritoriWord, turn->next->len);
    for (guint i = 0; i < turn->next->len; i++)
        words[i] = list->words[g_array_index(turn->next, guint32, i)];
    TokeruShiritoriList next = {words, turn->next->len};
    g_autoptr(GArray) fitting = tokeru_shiritori_find(&next, text);
    if (fitting->len == 1)
        return g_array_index(turn->next, guint32, g_array_index(fitting, guint32, 0));
    if (fitting->len > 1) {
        tokeru_fail(error, TOKERU_ERROR_INVALID,
                    _("“%s” has several readings, such as %s and %s. Give the reading."), text,
                    words[g_array_index(fitting, guint32, 0)].reading,
                    words[g_array_index(fitting, guint32, 1)].reading);
        return NO_WORD;
    }
    g_autoptr(GArray) found = tokeru_shiritori_find(list, text);
    g_autoptr(GArray) holding =
        completes && found->len == 0 ? tokeru_shiritori_search(&next, text, 2, NULL) : NULL;
    if (holding && holding->len == 1)
        return g_array_index(turn->next, guint32, g_array_index(holding, guint32, 0));
    if (holding && holding->len > 1)
        tokeru_fail(error, TOKERU_ERROR_AMBIGUOUS,
                    _("Several words fit “%s”. Type more, or pick one."), text);
    else
        refuse(turn, text, found, error);
    return NO_WORD;
}

guint32 tokeru_shiritori_turn_find_word(const TokeruShiritoriTurn *turn, const char *text,
                                        GError **error)
{
    return find_word(turn, text, false, error);
}

guint32 tokeru_shiritori_turn_complete_word(const TokeruShiritoriTurn *turn, const char *text,
                                            GError **error)
{
    return find_word(turn, text, true, error);
}

char *tokeru_shiritori_turn_text(const TokeruShiritoriTurn *turn, guint32 first)
{
    GString *text = g_string_new(NULL);
    for (guint32 i = first; i < turn->played.length; i++)
        g_string_append_printf(text, "%s%s", i > first ? " → " : "",
                               turn->lexicon->list->words[turn->played.words[i]].name);
    return g_string_free(text, FALSE);
}

const char *tokeru_shiritori_verdict_key(TokeruShiritoriVerdict verdict)
{
    return (const char *[]){"undecided", "winning", "losing"}[verdict];
}

const char *tokeru_shiritori_verdict_label(TokeruShiritoriVerdict verdict)
{
    return (const char *[]){C_("shiritori verdict", "Not decided"), C_("shiritori verdict", "Wins"),
                            C_("shiritori verdict", "Loses")}[verdict];
}

typedef struct {
    TokeruShiritoriTurn *turn;
    guint8 *verdicts;
    TokeruColumn columns[6];
} NextWords;

static void get_cell(const void *data, uint64_t row, int column, TokeruCell *cell)
{
    const NextWords *next = data;
    const TokeruShiritoriList *list = next->turn->lexicon->list;
    const TokeruShiritoriWord *word = &list->words[g_array_index(next->turn->next, guint32, row)];
    const char *texts[] = {word->name, word->reading, list->letters[word->head],
                           list->letters[word->tail]};
    if (column == 0)
        tokeru_shiritori_lexicon_append_name(next->turn->lexicon, word - list->words, cell->label);
    if (column < (int)G_N_ELEMENTS(texts)) {
        g_string_assign(cell->text, texts[column]);
        return;
    }
    g_string_assign(cell->text, tokeru_shiritori_verdict_key(next->verdicts[row]));
    g_string_assign(cell->label, tokeru_shiritori_verdict_label(next->verdicts[row]));
}

/* Winning words come first. */
static int compare_verdicts(const void *data, uint64_t first_row, uint64_t second_row)
{
    static const int ranks[] = {[TOKERU_SHIRITORI_UNDECIDED] = 1, [TOKERU_SHIRITORI_LOSES] = 2};
    const NextWords *next = data;
    return ranks[next->verdicts[first_row]] - ranks[next->verdicts[second_row]];
}

static void free_next_words(void *data)
{
    NextWords *next = data;
    tokeru_shiritori_turn_unref(next->turn);
    g_free(next->verdicts);
    g_free(next);
}

static bool has_readings(const TokeruShiritoriTurn *turn)
{
    const TokeruShiritoriWord *words = turn->lexicon->list->words;
    for (guint i = 0; i < turn->next->len; i++) {
        const TokeruShiritoriWord *word = &words[g_array_index(turn->next, guint32, i)];
        if (word->name != word->reading)
            return true;
    }
    return false;
}

TokeruRows *tokeru_shiritori_turn_rows(const TokeruShiritoriTurn *turn,
                                       const TokeruShiritoriVerdicts *verdicts)
{
    TokeruColumnFlags reading =
        has_readings(turn) && !verdicts ? TOKERU_COLUMN_WIDE : TOKERU_COLUMN_CSV_ONLY;
    NextWords *next = g_new(NextWords, 1);
    *next = (NextWords){
        tokeru_shiritori_turn_ref(turn),
        verdicts ? g_memdup2(verdicts->verdicts, verdicts->count) : NULL,
        {
            {"name", N_("Word"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},
            {"reading", N_("Reading"), TOKERU_COLUMN_TEXT, reading},
            {"head", N_("Begins"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_CSV_ONLY},
            {"tail", N_("Ends")},
            {verdicts ? "verdict" : NULL, N_("Saying it"), .compare = compare_verdicts},
        },
    };
    return tokeru_rows_new(&(TokeruRowsKind){next->columns, get_cell, free_next_words}, next,
                           turn->next->len);
}
