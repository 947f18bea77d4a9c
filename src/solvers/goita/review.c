#include "solvers/goita/review.h"

#include "solvers/goita/advice.h"
#include "solvers/goita/analysis.h"

#define ADVICE_SAMPLES 800

/* In points. Less than this is a matter of style, and within the error of the advice itself. */
#define SMALLEST_MISTAKE 3.0

int tokeru_goita_loss(const TokeruGoitaVerdict *verdict)
{
    return verdict->best_value - verdict->played_value;
}

bool tokeru_goita_is_unlucky(const TokeruGoitaVerdict *verdict)
{
    return !verdict->is_mistake && tokeru_goita_loss(verdict) > 0;
}

/* The seed is fixed, so that a round always gets the same review. */
static void add_advice(const TokeruGoitaRound *round, int moves, TokeruGoitaVerdict *verdict,
                       TokeruProgress *progress)
{
    verdict->advised = verdict->played;
    if (verdict->choices == 1)
        return;
    TokeruGoitaSeen seen = tokeru_goita_seen_and_heard_by(round, moves, verdict->seat);
    TokeruGoitaAdvice advice =
        tokeru_goita_advise(&seen, (TokeruGoitaAdviceOptions){ADVICE_SAMPLES, moves}, progress);
    const TokeruGoitaMoveAdvice *played = tokeru_goita_find_advice(&advice, verdict->played);
    verdict->expected_loss = advice.moves[0].points.mean - played->points.mean;
    verdict->is_mistake = verdict->expected_loss > MAX(SMALLEST_MISTAKE, played->margin_to_best);
    if (verdict->expected_loss > 0)
        verdict->advised = advice.moves[0].move;
}

TokeruGoitaReview tokeru_goita_review(const TokeruGoitaRound *round, bool with_advice,
                                      TokeruProgress *progress)
{
    TokeruGoitaReview review = {round->length, round->length, with_advice};
    TokeruGoitaPosition start = tokeru_goita_position_after(round, 0);
    g_autoptr(TokeruGoitaSearch) search = tokeru_goita_search_new(&start);
    g_autoptr(TokeruProgress) step = tokeru_progress_new_step(progress, 0, 0);
    TokeruGoitaAnalysisOptions options = {.value_only = true, .search = search};

    int next_value = 0;
    for (int i = round->length; i >= 0 && review.first_judged > 0; i--) {
        TokeruGoitaPosition position = tokeru_goita_position_after(round, i);
        TokeruGoitaAnalysis analysis = tokeru_goita_analyse(&position, options, step);
        if (!analysis.complete)
            break;
        int value = analysis.value.lower;
        if (i < round->length) {
            /* The sides move in turn, so the next position's value is the other side's. */
            TokeruGoitaMove played = round->moves[i];
            TokeruGoitaMove best = value == -next_value ? played : analysis.line[0];
            review.verdicts[i] =
                (TokeruGoitaVerdict){position.turn,   played, best,
                                     -next_value,     value,  position.turn == position.attacker,
                                     analysis.choices};
            if (with_advice)
                add_advice(round, i, &review.verdicts[i], step);
            if (with_advice && tokeru_progress_should_stop(step))
                break;
            review.first_judged = i;
        }
        next_value = value;
        tokeru_progress_set_fraction(progress, 1 - (double)i / round->length);
    }
    return review;
}
