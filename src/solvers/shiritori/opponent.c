#include "solvers/shiritori/opponent.h"

#define CLOSING TOKERU_SHIRITORI_CLOSING_LETTER

typedef struct {
    uint32_t answers;       /* unused words that begin with the letter, and do not end in ン */
    uint32_t final_answers; /* those of them that leave no answer in turn */
} Letter;

static Letter *survey(const TokeruShiritoriList *list, TokeruShiritoriPlayed played)
{
    g_autofree bool *said = g_new0(bool, list->word_count);
    for (uint32_t i = 0; i < played.length; i++)
        said[played.words[i]] = true;
    Letter *letters = g_new0(Letter, list->letter_count);
    for (uint32_t i = 0; i < list->word_count; i++)
        letters[list->words[i].head].answers += !said[i] && list->words[i].tail != CLOSING;
    for (uint32_t i = 0; i < list->word_count; i++) {
        const TokeruShiritoriWord *word = &list->words[i];
        letters[word->head].final_answers +=
            !said[i] && word->tail != CLOSING && letters[word->tail].answers == 0;
    }
    return letters;
}

/* Each verdict has a range of its own. */
static double merit(const Letter *next, TokeruShiritoriVerdict verdict)
{
    double narrowness = 1.0 / (next->answers + 2);
    if (verdict == TOKERU_SHIRITORI_WINS)
        return 4 + narrowness;
    if (verdict == TOKERU_SHIRITORI_UNDECIDED)
        return 2 + narrowness;
    return 1 - narrowness * next->final_answers;
}

uint32_t tokeru_shiritori_choose_word(const TokeruShiritoriList *list, TokeruShiritoriPlayed played,
                                      const TokeruShiritoriVerdicts *verdicts,
                                      TokeruShiritoriLevel level, uint32_t seed)
{
    g_autofree Letter *letters = survey(list, played);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    uint32_t best = TOKERU_SHIRITORI_NO_WORD;
    double best_merit = -1;
    for (uint32_t i = 0, ties = 0; i < verdicts->count; i++) {
        uint32_t tail = list->words[verdicts->words[i]].tail;
        double value = tail == CLOSING ? 0
                       : level == TOKERU_SHIRITORI_LEVEL_EASY
                           ? 1
                           : merit(&letters[tail], verdicts->verdicts[i]);
        if (value < best_merit)
            continue;
        ties = value > best_merit ? 1 : ties + 1;
        best_merit = value;
        if (g_rand_int_range(random, 0, (int32_t)ties) == 0)
            best = verdicts->words[i];
    }
    return best;
}

TokeruShiritoriMistake tokeru_shiritori_find_mistake(const TokeruShiritoriList *list,
                                                     TokeruShiritoriPlayed game, double seconds,
                                                     TokeruProgress *progress)
{
    bool closed = list->words[game.words[game.length - 1]].tail == CLOSING;
    for (int64_t place = game.length - closed; place >= 0; place -= 2) {
        g_autoptr(TokeruProgress) step = tokeru_progress_new_step(progress, 0, 0);
        tokeru_progress_set_time_limit(step, seconds);
        TokeruShiritoriWinnerQuery query = {{game.words, place},
                                            .one_win_is_enough = true,
                                            .budget = TOKERU_SHIRITORI_WINNER_BUDGET};
        g_autoptr(TokeruShiritoriVerdicts) verdicts = tokeru_shiritori_winner(list, query, step);
        if (verdicts->totals[TOKERU_SHIRITORI_WINS] > 0)
            return (TokeruShiritoriMistake){
                place, tokeru_shiritori_choose_word(list, query.played, verdicts,
                                                    TOKERU_SHIRITORI_LEVEL_PERFECT, 0)};
        if (verdicts->totals[TOKERU_SHIRITORI_UNDECIDED] > 0 ||
            tokeru_progress_should_stop(progress))
            return (TokeruShiritoriMistake){place + 1, TOKERU_SHIRITORI_NO_WORD};
    }
    return (TokeruShiritoriMistake){0, TOKERU_SHIRITORI_NO_WORD};
}
