/* Counts the positions that the searches of one job visit, and tells them all when to give up. */
#pragma once

#include "solvers/gomoku/position.h"
#include "solvers/progress.h"

enum {
    POSITIONS_BETWEEN_CHECKS = 512,
};

typedef struct {
    TokeruProgress *progress;
    uint64_t limit; /* on `spent`; 0 for none */
    uint64_t spent, next_check;
    bool reports; /* whether the progress counts `spent` */
    bool ended;
} Budget;

/* False once the budget has ended. */
static inline bool budget_spend(Budget *budget, int positions)
{
    budget->spent += positions;
    if (budget->spent >= budget->next_check) {
        budget->next_check = budget->spent + POSITIONS_BETWEEN_CHECKS;
        if (budget->reports)
            tokeru_progress_set_count(budget->progress, budget->spent);
        budget->ended |= (budget->limit && budget->spent >= budget->limit) ||
                         tokeru_progress_should_stop(budget->progress);
    }
    return !budget->ended;
}

/* Starts afresh with `positions` more to spend, or without a limit for 0. */
static inline void budget_renew(Budget *budget, uint64_t positions)
{
    budget->limit = positions ? budget->spent + positions : 0;
    budget->ended = tokeru_progress_should_stop(budget->progress);
}

/* The part of a limit on bytes or positions that this job may use. */
static inline size_t budget_share(const Budget *budget, size_t full)
{
    return tokeru_progress_get_budget(budget->progress, full);
}

/* Why an ended budget has ended. */
static inline TokeruGomokuAnswer budget_answer(const Budget *budget)
{
    return tokeru_progress_should_stop(budget->progress) ? TOKERU_GOMOKU_STOPPED
                                                         : TOKERU_GOMOKU_OVER_BUDGET;
}
