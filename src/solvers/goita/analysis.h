/* The exact value of every legal move when all hands are known, and the best line.
 *
 * A value is the points that the side to move wins, or loses if negative, under perfect play.
 * Threads take one move each and narrow its bounds by questions to one shared search (search.h),
 * starting from the value of the last move solved, since moves tend to be worth the same. */
#pragma once

#include "solvers/goita/search.h"

/* The value lies between the bounds, and is proved when they meet. */
typedef struct {
    int lower, upper;
} TokeruGoitaValue;

typedef struct {
    TokeruGoitaValue value;
    int choices;
    TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES];
    TokeruGoitaValue values[TOKERU_GOITA_MOST_CHOICES];
    int line_length;
    TokeruGoitaMove line[TOKERU_GOITA_LONGEST_ROUND];
    bool complete; /* false while it runs, and when stopped */
} TokeruGoitaAnalysis;

/* Called on any thread, one call at a time, whenever a move's value has been proved. */
typedef void (*TokeruGoitaAnalysisWatcher)(const TokeruGoitaAnalysis *so_far, void *user_data);

typedef struct {
    bool value_only; /* other moves are only proved no better than the best */
    TokeruGoitaAnalysisWatcher watcher;
    void *user_data;
    TokeruGoitaSearch *search; /* started at this position or an earlier one; NULL for a new one */
} TokeruGoitaAnalysisOptions;

TokeruGoitaAnalysis tokeru_goita_analyse(const TokeruGoitaPosition *position,
                                         TokeruGoitaAnalysisOptions options,
                                         TokeruProgress *progress);
