#include "models/shiritori/results.h"

#include "formats/error.h"
#include "formats/number.h"
#include "models/shiritori/affixes.h"
#include "models/shiritori/analysis.h"
#include "models/shiritori/play.h"
#include "models/shiritori/words.h"
#include "solvers/shiritori/accents.h"
#include "solvers/shiritori/affix.h"

#include <glib/gi18n-lib.h>

#define WORDS (1U << TOKERU_SHIRITORI_WORDS)
#define TURN (1U << TOKERU_SHIRITORI_TURN)

static void *find_guesses(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    return tokeru_shiritori_state_make_guesses(request->state, progress, error);
}

static void *find_words(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruShiritoriGuesses *guesses = request->needed[TOKERU_SHIRITORI_GUESSES];
    TokeruShiritoriLexicon *lexicon =
        tokeru_shiritori_state_make_lexicon(request->state, guesses, progress, error);
    if (!lexicon)
        return NULL;
    TokeruShiritoriWords words = {lexicon, tokeru_shiritori_word_rows(lexicon),
                                  tokeru_shiritori_remark_rows(lexicon)};
    const TokeruShiritoriNameList *list = tokeru_shiritori_state_list(request->state);
    const TokeruShiritoriEntry *entries = (TokeruShiritoriEntry *)list->names->entries->data;
    guint count = list->names->entries->len;
    if (!*list->texts[TOKERU_SHIRITORI_PREFIXES])
        words.common[TOKERU_SHIRITORI_PREFIXES] = tokeru_shiritori_common_prefix(entries, count);
    if (!*list->texts[TOKERU_SHIRITORI_SUFFIXES])
        words.common[TOKERU_SHIRITORI_SUFFIXES] = tokeru_shiritori_common_suffix(entries, count);
    words.kept[TOKERU_SHIRITORI_PREFIXES] =
        tokeru_shiritori_find_kept_affixes(entries, count, lexicon->prefixes, true);
    words.kept[TOKERU_SHIRITORI_SUFFIXES] =
        tokeru_shiritori_find_kept_affixes(entries, count, lexicon->suffixes, false);
    words.has_accent_gap = tokeru_shiritori_find_accent_gap(lexicon->list, words.accent_gap);
    words.unchecked = tokeru_shiritori_list_unchecked(lexicon);
    if (lexicon->unread > 0)
        words.lack =
            guesses->error ? guesses->error->message : tokeru_shiritori_dictionary_find_lack();
    return g_memdup2(&words, sizeof words);
}

static void free_words(void *value)
{
    TokeruShiritoriWords *words = value;
    tokeru_shiritori_lexicon_unref(words->lexicon);
    tokeru_rows_unref(words->rows);
    tokeru_rows_unref(words->remarks);
    for (guint i = 0; i < G_N_ELEMENTS(words->common); i++) {
        g_free(words->common[i]);
        g_free(words->kept[i]);
    }
    g_array_unref(words->unchecked);
    g_free(words);
}

static const TokeruShiritoriLexicon *lexicon_of(const TokeruRequest *request)
{
    return ((const TokeruShiritoriWords *)request->needed[TOKERU_SHIRITORI_WORDS])->lexicon;
}

TokeruShiritoriQuery tokeru_shiritori_state_query(const TokeruShiritoriState *state,
                                                  const TokeruShiritoriLexicon *lexicon)
{
    return (TokeruShiritoriQuery){tokeru_shiritori_state_question(state, lexicon).goal.first,
                                  state->min_length};
}

static void *find_answer(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    TokeruShiritoriQuestion question =
        tokeru_shiritori_state_question(request->state, lexicon_of(request));
    if (question.shortest && (question.goal.first == TOKERU_SHIRITORI_NO_WORD ||
                              question.goal.last == TOKERU_SHIRITORI_NO_WORD)) {
        tokeru_fail(error, TOKERU_ERROR_INVALID,
                    _("The shortest chain needs a first word and a last word."));
        return NULL;
    }
    return tokeru_shiritori_answer_find(lexicon_of(request), question, progress);
}

static void *find_chains(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruShiritoriLexicon *lexicon = lexicon_of(request);
    return tokeru_shiritori_chain_rows_collect(
        lexicon, tokeru_shiritori_state_query(request->state, lexicon), progress);
}

static void *find_count(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruShiritoriLexicon *lexicon = lexicon_of(request);
    return tokeru_shiritori_counts_find(
        lexicon->list, tokeru_shiritori_state_query(request->state, lexicon).first, progress);
}

static GArray *picked(const TokeruShiritoriState *state, TokeruShiritoriPick which)
{
    return tokeru_shiritori_state_list(state)->picks.rows[which];
}

static void *find_openings(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    g_autoptr(TokeruShiritoriTurn) turn = tokeru_shiritori_turn_new(lexicon_of(request), NULL);
    return tokeru_shiritori_analyse(turn, request->carried, progress);
}

/* Verdicts stay proved for as long as the words are the same. */
static void *carry_openings(TokeruModel *model, const void *old_state, const void *value,
                            bool *settled)
{
    bool same = tokeru_model_get_result(model, TOKERU_SHIRITORI_WORDS)->value != NULL;
    return same ? tokeru_shiritori_analysis_ref(value) : NULL;
}

static bool follows_line(const void *state)
{
    return picked(state, TOKERU_SHIRITORI_FOLLOWED) != NULL;
}

static void *find_replies(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    g_autoptr(TokeruShiritoriTurn) turn = tokeru_shiritori_turn_new(
        lexicon_of(request), picked(request->state, TOKERU_SHIRITORI_FOLLOWED));
    return tokeru_shiritori_analyse_replies(turn, progress);
}

static void *find_turn(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    return tokeru_shiritori_turn_new(lexicon_of(request),
                                     picked(request->state, TOKERU_SHIRITORI_SAID));
}

static bool same_line(const void *a, const void *b)
{
    return picked(a, TOKERU_SHIRITORI_FOLLOWED) == picked(b, TOKERU_SHIRITORI_FOLLOWED);
}

static bool same_game(const void *a, const void *b)
{
    return picked(a, TOKERU_SHIRITORI_SAID) == picked(b, TOKERU_SHIRITORI_SAID);
}

static bool same_guesses(const void *a, const void *b)
{
    return tokeru_shiritori_name_list_same_guesses(tokeru_shiritori_state_list(a),
                                                   tokeru_shiritori_state_list(b));
}

static bool same_words(const void *a, const void *b)
{
    return tokeru_shiritori_name_list_same_words(tokeru_shiritori_state_list(a),
                                                 tokeru_shiritori_state_list(b));
}

static bool same_end(const TokeruShiritoriState *a, const TokeruShiritoriState *b, int end)
{
    return tokeru_shiritori_state_list(a)->ends[end] == tokeru_shiritori_state_list(b)->ends[end];
}

static bool same_start(const void *a, const void *b)
{
    return same_end(a, b, TOKERU_SHIRITORI_FIRST);
}

static bool same_ends(const void *a, const void *b)
{
    return same_start(a, b) && same_end(a, b, TOKERU_SHIRITORI_LAST) &&
           picked(a, TOKERU_SHIRITORI_INCLUDED) == picked(b, TOKERU_SHIRITORI_INCLUDED);
}

static char *describe_found(uint64_t count)
{
    return tokeru_format_plural("%s chain found", "%s chains found", count);
}

static char *describe_decided(uint64_t count)
{
    return tokeru_format_plural("%s word decided", "%s words decided", count);
}

const TokeruResultKind tokeru_shiritori_results[] = {
    [TOKERU_SHIRITORI_GUESSES] = {N_("Guessing readings"), find_guesses,
                                  (GDestroyNotify)tokeru_shiritori_guesses_unref, same_guesses,
                                  .indivisible = true, .shows_problem = true},
    [TOKERU_SHIRITORI_WORDS] = {N_("Finding first and last letters"), find_words, free_words,
                                same_words, 1U << TOKERU_SHIRITORI_GUESSES, .always = true,
                                .indivisible = true, .shows_problem = true,
                                .parts = TOKERU_SHIRITORI_PART_WORDS},
    [TOKERU_SHIRITORI_CHAINS] = {N_("Listing chains"), find_chains,
                                 (GDestroyNotify)tokeru_rows_unref, same_start, WORDS,
                                 .goes_on = true, .describe_count = describe_found},
    [TOKERU_SHIRITORI_COUNT] = {N_("Counting chains"), find_count,
                                (GDestroyNotify)tokeru_shiritori_counts_free, same_start, WORDS,
                                .goes_on = true, .parts = TOKERU_SHIRITORI_PART_COUNT},
    [TOKERU_SHIRITORI_ANSWER] = {N_("Searching for the chain"), find_answer,
                                 (GDestroyNotify)tokeru_shiritori_answer_unref, same_ends, WORDS,
                                 .always = true, .shows_problem = true},
    [TOKERU_SHIRITORI_OPENINGS] = {N_("Deciding who wins"), find_openings,
                                   (GDestroyNotify)tokeru_shiritori_analysis_unref, .needs = WORDS,
                                   .describe_count = describe_decided, .carry = carry_openings},
    [TOKERU_SHIRITORI_REPLIES] = {N_("Finding the replies"), find_replies,
                                  (GDestroyNotify)tokeru_shiritori_analysis_unref, same_line, WORDS,
                                  follows_line},
    [TOKERU_SHIRITORI_TURN] = {NULL, find_turn, (GDestroyNotify)tokeru_shiritori_turn_unref,
                               same_game, WORDS},
    [TOKERU_SHIRITORI_MOVE] = {N_("The computer is thinking"), tokeru_shiritori_find_move, g_free,
                               .needs = TURN, .indivisible = true,
                               .changed = tokeru_shiritori_play_move},
    [TOKERU_SHIRITORI_HINT] = {N_("Looking for a hint"), tokeru_shiritori_find_hint, g_free,
                               .needs = TURN, .indivisible = true},
    [TOKERU_SHIRITORI_REVIEW] = {N_("Looking for the word that lost"), tokeru_shiritori_find_review,
                                 g_free, .needs = TURN},
};
