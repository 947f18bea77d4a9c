#include "models/shiritori/analysis.h"

#include "formats/number.h"
#include "models/rows-builder.h"
#include "solvers/shiritori/opponent.h"

#include <glib/gi18n-lib.h>

#define NO_WORD TOKERU_SHIRITORI_NO_WORD
#define UNDECIDED TOKERU_SHIRITORI_UNDECIDED
#define WINS TOKERU_SHIRITORI_WINS
#define LOSES TOKERU_SHIRITORI_LOSES

/* Verdicts and replies take turns, each time for longer, so that neither waits for the other. */
#define FIRST_TURN_SECONDS 0.25
#define TURN_GROWTH 4

typedef struct {
    const TokeruShiritoriTurn *turn;
    guint32 *replies; /* by the letter that an answer ends with; NULL where none are wanted */
    TokeruProgress *progress;
} Analyst;

guint32 tokeru_shiritori_group_count_words(const TokeruShiritoriWordGroup *group)
{
    return group->totals[UNDECIDED] + group->totals[WINS] + group->totals[LOSES];
}

static int compare_letters(const void *a, const void *b, void *list)
{
    const char *const *letters = ((const TokeruShiritoriList *)list)->letters;
    return strcmp(letters[((const TokeruShiritoriWordGroup *)a)->letter],
                  letters[((const TokeruShiritoriWordGroup *)b)->letter]);
}

/* Answers in ン need no explaining, so they come last. */
static int rank_answer(const TokeruShiritoriWordGroup *group)
{
    return group->totals[WINS] ? 0 : group->totals[UNDECIDED] ? 1 : 2 + (group->letter == 0);
}

static int compare_answers(const void *a, const void *b, void *list)
{
    return rank_answer(a) != rank_answer(b) ? rank_answer(a) - rank_answer(b)
                                            : compare_letters(a, b, list);
}

static GArray *group_words(const Analyst *analyst, const TokeruShiritoriVerdicts *verdicts)
{
    const TokeruShiritoriList *list = analyst->turn->lexicon->list;
    bool by_end = analyst->turn->played.length > 0;
    g_autofree TokeruShiritoriWordGroup *all = g_new(TokeruShiritoriWordGroup, list->letter_count);
    for (guint32 i = 0; i < list->letter_count; i++)
        all[i] = (TokeruShiritoriWordGroup){
            i, {0}, NO_WORD, analyst->replies ? analyst->replies[i] : NO_WORD};
    for (guint32 i = 0; i < verdicts->count; i++) {
        const TokeruShiritoriWord *word = &list->words[verdicts->words[i]];
        TokeruShiritoriWordGroup *group = &all[by_end ? word->tail : word->head];
        TokeruShiritoriVerdict before = tokeru_shiritori_verdict_for_mover(group->totals);
        group->totals[verdicts->verdicts[i]]++;
        if (group->word == NO_WORD || tokeru_shiritori_verdict_for_mover(group->totals) != before)
            group->word = verdicts->words[i];
    }
    GArray *groups = g_array_new(FALSE, FALSE, sizeof *all);
    for (guint32 i = 0; i < list->letter_count; i++)
        if (by_end ? all[i].word != NO_WORD : i != TOKERU_SHIRITORI_CLOSING_LETTER)
            g_array_append_val(groups, all[i]);
    g_array_sort_with_data(groups, by_end ? compare_answers : compare_letters, (void *)list);
    return groups;
}

/* Takes `verdicts`. */
static TokeruShiritoriAnalysis *analysis_new(const Analyst *analyst,
                                             TokeruShiritoriVerdicts *verdicts)
{
    TokeruShiritoriAnalysis analysis = {tokeru_shiritori_turn_ref(analyst->turn), verdicts,
                                        group_words(analyst, verdicts)};
    return g_atomic_rc_box_dup(sizeof analysis, &analysis);
}

static void publish(TokeruShiritoriVerdicts *verdicts, void *user_data)
{
    const Analyst *analyst = user_data;
    tokeru_progress_publish(analyst->progress, analysis_new(analyst, verdicts));
}

TokeruShiritoriAnalysis *tokeru_shiritori_analyse(const TokeruShiritoriTurn *turn,
                                                  const TokeruShiritoriAnalysis *earlier,
                                                  TokeruProgress *progress)
{
    Analyst analyst = {turn, NULL, progress};
    TokeruShiritoriWinnerQuery query = {turn->played, earlier ? earlier->verdicts : NULL,
                                        .budget = TOKERU_SHIRITORI_WINNER_BUDGET, publish,
                                        &analyst};
    return analysis_new(&analyst, tokeru_shiritori_winner(turn->lexicon->list, query, progress));
}

static TokeruShiritoriVerdicts *judge_for(const Analyst *analyst, TokeruShiritoriWinnerQuery query,
                                          double seconds)
{
    g_autoptr(TokeruProgress) step = tokeru_progress_new_step(analyst->progress, 0, 0);
    tokeru_progress_set_time_limit(step, seconds);
    query.budget = TOKERU_SHIRITORI_WINNER_BUDGET / 4; /* the first words may be at work too */
    return tokeru_shiritori_winner(analyst->turn->lexicon->list, query, step);
}

/* False where more time may bring more replies. */
static bool find_replies(Analyst *analyst, const TokeruShiritoriAnalysis *analysis, double seconds)
{
    TokeruShiritoriPlayed played = analyst->turn->played;
    g_autofree guint32 *line = g_new(guint32, played.length + 1);
    memcpy(line, played.words, played.length * sizeof *line);
    TokeruShiritoriWinnerQuery query = {{line, played.length + 1}, .one_win_is_enough = true};
    bool complete = true;
    for (guint i = 0; i < analysis->groups->len; i++) {
        const TokeruShiritoriWordGroup *group =
            &g_array_index(analysis->groups, TokeruShiritoriWordGroup, i);
        if (rank_answer(group) != 2 || group->reply != NO_WORD)
            continue;
        if (tokeru_progress_should_stop(analyst->progress))
            return false;
        if (tokeru_progress_wants_snapshot(analyst->progress))
            publish(tokeru_shiritori_verdicts_copy(analysis->verdicts), analyst);
        line[played.length] = group->word;
        g_autoptr(TokeruShiritoriVerdicts) replies = judge_for(analyst, query, seconds);
        complete &= replies->outcome != TOKERU_SHIRITORI_STOPPED;
        if (replies->totals[WINS] > 0)
            analyst->replies[group->letter] =
                tokeru_shiritori_choose_word(analyst->turn->lexicon->list, query.played, replies,
                                             TOKERU_SHIRITORI_LEVEL_PERFECT, 0);
    }
    return complete;
}

TokeruShiritoriAnalysis *tokeru_shiritori_analyse_replies(const TokeruShiritoriTurn *turn,
                                                          TokeruProgress *progress)
{
    g_autofree guint32 *replies = g_new(guint32, turn->lexicon->list->letter_count);
    for (guint32 i = 0; i < turn->lexicon->list->letter_count; i++)
        replies[i] = NO_WORD;
    Analyst analyst = {turn, replies, progress};
    g_autoptr(TokeruShiritoriVerdicts) known = NULL;
    double seconds = FIRST_TURN_SECONDS;
    for (;;) {
        TokeruShiritoriWinnerQuery query = {turn->played, known};
        g_autoptr(TokeruShiritoriAnalysis) analysis =
            analysis_new(&analyst, judge_for(&analyst, query, seconds));
        g_clear_pointer(&known, tokeru_shiritori_verdicts_free);
        known = tokeru_shiritori_verdicts_copy(analysis->verdicts);
        if ((find_replies(&analyst, analysis, seconds) &&
             known->outcome != TOKERU_SHIRITORI_STOPPED) ||
            tokeru_progress_should_stop(progress))
            return analysis_new(&analyst, g_steal_pointer(&known));
        if (tokeru_progress_takes_snapshots(progress))
            publish(tokeru_shiritori_verdicts_copy(known), &analyst);
        seconds *= TURN_GROWTH;
    }
}

TokeruShiritoriAnalysis *tokeru_shiritori_analysis_ref(const TokeruShiritoriAnalysis *analysis)
{
    return g_atomic_rc_box_acquire((void *)analysis);
}

static void clear_analysis(void *box)
{
    TokeruShiritoriAnalysis *analysis = box;
    tokeru_shiritori_turn_unref(analysis->turn);
    tokeru_shiritori_verdicts_free(analysis->verdicts);
    g_array_unref(analysis->groups);
}

void tokeru_shiritori_analysis_unref(TokeruShiritoriAnalysis *analysis)
{
    g_atomic_rc_box_release_full(analysis, clear_analysis);
}

TokeruShiritoriVerdict tokeru_shiritori_analysis_verdict(const TokeruShiritoriAnalysis *analysis)
{
    return tokeru_shiritori_turn_is_closed(analysis->turn)
               ? WINS
               : tokeru_shiritori_verdict_for_mover(analysis->verdicts->totals);
}

const char *tokeru_shiritori_analysis_headline(const TokeruShiritoriAnalysis *analysis)
{
    TokeruShiritoriVerdict verdict = tokeru_shiritori_analysis_verdict(analysis);
    if (verdict == UNDECIDED)
        return _("The winner is not decided");
    return (verdict == WINS) == (analysis->turn->played.length % 2 == 0)
               ? _("The first player wins")
               : _("The second player wins");
}

char *tokeru_shiritori_analysis_detail(const TokeruShiritoriAnalysis *analysis)
{
    const guint32 *totals = analysis->verdicts->totals;
    if (tokeru_shiritori_turn_is_closed(analysis->turn))
        return g_strdup(_("The last word ends in ン."));
    if (analysis->verdicts->count == 0)
        return g_strdup(_("There is no word to say."));
    g_autofree char *winning = tokeru_format_plural("%s word wins", "%s words win", totals[WINS]);
    g_autofree char *losing = tokeru_format_plural("%s word loses", "%s words lose", totals[LOSES]);
    if (totals[UNDECIDED] == 0)
        /* Translators: "3 words win", and "5 words lose". */
        return g_strdup_printf(_("With best play, %s and %s."), winning, losing);
    g_autofree char *open = tokeru_format_plural("%s word is not decided",
                                                 "%s words are not decided", totals[UNDECIDED]);
    return g_strdup_printf(_("With best play, %s and %s; %s."), winning, losing, open);
}

TokeruRows *tokeru_shiritori_analysis_word_rows(const TokeruShiritoriAnalysis *analysis)
{
    return tokeru_shiritori_turn_rows(analysis->turn, analysis->verdicts);
}

TokeruRows *tokeru_shiritori_analysis_letter_rows(const TokeruShiritoriAnalysis *analysis)
{
    static const TokeruColumn columns[] = {
        {"letter", N_("Letter")},
        {"verdict", N_("Having to begin with it"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},
        {"words", N_("Words"), TOKERU_COLUMN_INTEGER},
        {"winning", N_("That win"), TOKERU_COLUMN_INTEGER},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (guint i = 0; i < analysis->groups->len; i++) {
        const TokeruShiritoriWordGroup *group =
            &g_array_index(analysis->groups, TokeruShiritoriWordGroup, i);
        TokeruShiritoriVerdict verdict = tokeru_shiritori_verdict_for_mover(group->totals);
        tokeru_rows_add_text(builder, analysis->turn->lexicon->list->letters[group->letter]);
        tokeru_rows_add_text(builder, tokeru_shiritori_verdict_key(verdict));
        tokeru_rows_set_label(builder, tokeru_shiritori_verdict_label(verdict));
        tokeru_rows_add_integer(builder, tokeru_shiritori_group_count_words(group));
        tokeru_rows_add_integer(builder, group->totals[WINS]);
    }
    return tokeru_rows_builder_end(builder);
}
