/* What the window and the command line tell about a shape and its rules, and about all of a board's
 * solutions. These block, and never change once made, so threads can share them. */
#pragma once

#include "models/rows.h"
#include "solvers/lights/listing.h"
#include "solvers/lights/solve.h"

/* Up to this many quiet patterns are all shown; of more, only the generators. */
#define TOKERU_LIGHTS_MOST_QUIET_SHOWN 256

typedef struct {
    TokeruLightsSystem *system;
    TokeruLightsRules rules;
    int lights;

    /* In decimal digits. They differ only where any one state is a goal. */
    char *quiet_patterns;
    char *solutions; /* of a board that has any */
    char *one_in;    /* so many boards, one can be solved */

    double solvable_share;
    bool has_rank; /* the number of states is prime */
    int rank, nullity;
    int shown;                      /* how many patterns can be asked for */
    TokeruLightsListing *all_quiet; /* NULL where those are the generators */
} TokeruLightsAnalysis;

/* Why there is no answer: it was stopped, or else the board is too large. Returns false. */
bool tokeru_lights_fail_unanswered(bool stopped, GError **error);

/* In decimal digits. */
char *tokeru_lights_count_solutions(const TokeruLightsAnswer *answer);

TokeruLightsAnalysis *tokeru_lights_analysis_new(const TokeruLightsRules *rules,
                                                 const TokeruLightsGrid *shape,
                                                 TokeruProgress *progress, GError **error);
TokeruLightsAnalysis *tokeru_lights_analysis_ref(const TokeruLightsAnalysis *analysis);
void tokeru_lights_analysis_unref(void *analysis);

TokeruLightsGrid *tokeru_lights_analysis_pattern(const TokeruLightsAnalysis *analysis, int index);

/* Columns: quiet_patterns, rank, nullity. */
TokeruRows *tokeru_lights_analysis_rows(const TokeruLightsAnalysis *analysis);

/* Columns: presses, boards, share. Fails on a board that is too large to count. */
TokeruRows *tokeru_lights_analysis_count_boards(const TokeruLightsAnalysis *analysis,
                                                const TokeruLightsGrid *shape,
                                                TokeruProgress *progress, GError **error);

/* Columns: solution, count. The rows' data is the TokeruLightsListing, or NULL where there are
 * none. Fails where there are too many. */
TokeruRows *tokeru_lights_analysis_list_solutions(const TokeruLightsAnalysis *analysis,
                                                  const TokeruLightsGrid *need,
                                                  TokeruProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruLightsAnalysis, tokeru_lights_analysis_unref)
