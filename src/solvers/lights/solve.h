/* Answers a board: the fewest presses, or the proof that there are none. targets.h finds a
 * solution or the certificate, and fewest.h the cheapest of all the solutions. */
#pragma once

#include "solvers/lights/system.h"

typedef enum {
    TOKERU_LIGHTS_SOLVABLE,
    TOKERU_LIGHTS_IMPOSSIBLE,
    TOKERU_LIGHTS_STOPPED,   /* before it was known which */
    TOKERU_LIGHTS_TOO_LARGE, /* past the memory budget of system.h */
} TokeruLightsVerdict;

typedef struct {
    TokeruLightsVerdict verdict;
    TokeruLightsGrid *grid;     /* the presses or the certificate, else NULL */
    int count;                  /* the sum of the presses */
    int bound;                  /* no solution has fewer: `count` is proved where they are equal */
    bool out_of_memory;         /* not all of the quiet patterns fitted the budget */
    TokeruLightsSystem *system; /* NULL where there is no grid, and in a snapshot */
    int target;                 /* with `all_alike`, the state that the presses add to the goal */
    int goals_reached;          /* each has as many solutions as there are quiet patterns */
} TokeruLightsAnswer;

typedef struct {
    bool any; /* take the first solution */

    /* A solution that is known already, or NULL. The answer is no worse, and is this one unless
     * another is cheaper. */
    const TokeruLightsAnswer *known;

    /* Called on the caller's thread with snapshots during long work. It must free them. */
    void (*improved)(TokeruLightsAnswer *snapshot, void *user_data);
    void *user_data;
} TokeruLightsSolveOptions;

/* `need` says how far each light must advance. `options` may be NULL. */
TokeruLightsAnswer *tokeru_lights_solve(const TokeruLightsRules *rules,
                                        const TokeruLightsGrid *need,
                                        const TokeruLightsSolveOptions *options,
                                        TokeruProgress *progress);

/* A copy without the system. */
TokeruLightsAnswer *tokeru_lights_answer_copy(const TokeruLightsAnswer *answer);
void tokeru_lights_answer_free(TokeruLightsAnswer *answer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruLightsAnswer, tokeru_lights_answer_free)
