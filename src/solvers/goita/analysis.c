#include "solvers/goita/analysis.h"

#include "solvers/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

#define TOP_RANK (TOKERU_GOITA_RANKS - 1)

typedef struct {
    const TokeruGoitaPosition *position;
    TokeruGoitaAnalysisOptions options;
    TokeruProgress *progress;
    atomic_int next_choice;
    atomic_int best_rank; /* that some move is known to reach */
    atomic_int last_rank;
    pthread_mutex_t lock; /* over the fields below */
    TokeruGoitaAnalysis analysis;
    int settled;
} Work;

static void bound_position(TokeruGoitaAnalysis *analysis)
{
    analysis->value = analysis->values[0];
    for (int i = 1; i < analysis->choices; i++) {
        analysis->value.lower = MAX(analysis->value.lower, analysis->values[i].lower);
        analysis->value.upper = MAX(analysis->value.upper, analysis->values[i].upper);
    }
}

static void record(Work *work, int choice, int lower, int upper, bool is_settled)
{
    pthread_mutex_lock(&work->lock);
    work->analysis.values[choice] =
        (TokeruGoitaValue){tokeru_goita_score_of_rank(lower), tokeru_goita_score_of_rank(upper)};
    bound_position(&work->analysis);
    work->best_rank = MAX(work->best_rank, lower);
    if (is_settled) {
        work->last_rank = lower;
        work->settled++;
        tokeru_progress_set_fraction(work->progress,
                                     (double)work->settled / work->analysis.choices);
        if (work->options.watcher)
            work->options.watcher(&work->analysis, work->options.user_data);
    }
    pthread_mutex_unlock(&work->lock);
}

/* Returns false when stopped. */
static bool settle_move(Work *work, TokeruGoitaSearcher *searcher, int choice)
{
    int lower = 0, upper = TOP_RANK, guess = work->last_rank;
    for (;;) {
        int known = work->options.value_only ? MAX(lower, work->best_rank) : lower;
        if (upper <= known)
            break;
        int rank = CLAMP(guess, known + 1, upper);
        TokeruGoitaAnswer answer =
            tokeru_goita_move_reaches(searcher, work->position, work->analysis.moves[choice], rank);
        if (answer == TOKERU_GOITA_STOPPED) {
            record(work, choice, lower, upper, false);
            return false;
        }
        if (answer == TOKERU_GOITA_YES)
            lower = rank;
        else
            upper = rank - 1;
    }
    record(work, choice, lower, upper, true);
    return true;
}

static void run_worker(void *data, int worker)
{
    Work *work = data;
    g_autoptr(TokeruGoitaSearcher) searcher =
        tokeru_goita_searcher_new(work->options.search, work->progress);
    for (int choice; (choice = work->next_choice++) < work->analysis.choices;)
        if (!settle_move(work, searcher, choice))
            return;
}

/* Finds a move that gets the score of `rank`, which must be the position's value. */
static bool find_best_move(TokeruGoitaSearcher *searcher, const TokeruGoitaPosition *position,
                           int rank, TokeruGoitaMove *best)
{
    TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES];
    int choices = tokeru_goita_legal_moves(position, moves);
    for (int i = 0; i < choices; i++) {
        *best = moves[i];
        if (rank == 0 || i == choices - 1)
            return true;
        TokeruGoitaAnswer answer = tokeru_goita_move_reaches(searcher, position, *best, rank);
        if (answer != TOKERU_GOITA_NO)
            return answer == TOKERU_GOITA_YES;
    }
    return false;
}

/* The first best move in the list, so that the line does not depend on which thread was faster. */
static bool find_first_move(const Work *work, TokeruGoitaSearcher *searcher, TokeruGoitaMove *best)
{
    const TokeruGoitaAnalysis *analysis = &work->analysis;
    for (int i = 0;; i++) {
        *best = analysis->moves[i];
        if (analysis->values[i].lower == analysis->value.lower)
            return true;
        if (analysis->values[i].upper < analysis->value.lower)
            continue;
        TokeruGoitaAnswer answer =
            tokeru_goita_move_reaches(searcher, work->position, *best, work->best_rank);
        if (answer != TOKERU_GOITA_NO)
            return answer == TOKERU_GOITA_YES;
    }
}

static bool trace_line(Work *work)
{
    TokeruGoitaAnalysis *analysis = &work->analysis;
    g_autoptr(TokeruGoitaSearcher) searcher =
        tokeru_goita_searcher_new(work->options.search, work->progress);
    TokeruGoitaMove move;
    if (!find_first_move(work, searcher, &move))
        return false;
    TokeruGoitaPosition position = *work->position;
    for (int rank = TOP_RANK - work->best_rank;; rank = TOP_RANK - rank) {
        analysis->line[analysis->line_length++] = move;
        tokeru_goita_play(&position, move);
        if (position.points > 0)
            return true;
        if (!find_best_move(searcher, &position, rank, &move))
            return false;
    }
}

TokeruGoitaAnalysis tokeru_goita_analyse(const TokeruGoitaPosition *position,
                                         TokeruGoitaAnalysisOptions options,
                                         TokeruProgress *progress)
{
    if (position->points > 0) {
        int result = tokeru_goita_result_for(position, position->turn);
        return (TokeruGoitaAnalysis){.value = {result, result}, .complete = true};
    }
    g_autoptr(TokeruGoitaSearch) own_search =
        options.search ? NULL : tokeru_goita_search_new(position);
    if (own_search)
        options.search = own_search;
    Work work = {.position = position,
                 .options = options,
                 .progress = progress,
                 .last_rank = TOKERU_GOITA_RANKS / 2,
                 .lock = PTHREAD_MUTEX_INITIALIZER};
    int choices = work.analysis.choices = tokeru_goita_legal_moves(position, work.analysis.moves);
    for (int choice = 0; choice < choices; choice++)
        record(&work, choice, 0, TOP_RANK, false);

    tokeru_parallel_run(MIN(choices, tokeru_progress_get_threads(progress)), run_worker, &work);
    work.analysis.complete = work.settled == choices && trace_line(&work);
    return work.analysis;
}
