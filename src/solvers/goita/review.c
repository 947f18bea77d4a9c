#include "solvers/goita/review.h"

#include "solvers/goita/analysis.h"

TokeruGoitaReview tokeru_goita_review(const TokeruGoitaRound *round, TokeruProgress *progress)
{
    TokeruGoitaReview review = {.first_judged = round->length, .length = round->length};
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
                (TokeruGoitaVerdict){position.turn, played, best, -next_value, value};
            review.first_judged = i;
        }
        next_value = value;
        tokeru_progress_set_fraction(progress, 1 - (double)i / round->length);
    }
    return review;
}
