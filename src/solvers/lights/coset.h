/* All the solutions of a board, or of an independent part of one: one solution, plus any sum of
 * multiples of some quiet patterns. The searches for the fewest presses work on this alone. */
#pragma once

#include "solvers/progress.h"

typedef struct {
    uint8_t *pattern;
    int order; /* it has this many different multiples */
} TokeruLightsGenerator;

typedef struct {
    int states, cells;
    uint8_t *presses; /* a search leaves its best solution here */
    TokeruLightsGenerator *generators;
    int count;
    bool partial; /* some generators are missing, so nothing can be proved */
    int width;    /* of the board */
    int *places;  /* in a part, where each of its cells is on the board */
} TokeruLightsCoset;

/* The caller fills in the presses and the generators. */
TokeruLightsCoset *tokeru_lights_coset_new(int states, int cells, int count);
void tokeru_lights_coset_free(TokeruLightsCoset *coset);

/* The number of solutions; exact up to 2^53, and possibly infinite. */
double tokeru_lights_coset_size(const TokeruLightsCoset *coset);

/* The solutions are numbered from 0 so that each is one generator away from the one before (a Gray
 * code). `seek` writes solution `number`; `step` turns solution `number` - 1 into it. */
void tokeru_lights_coset_seek(const TokeruLightsCoset *coset, uint64_t number, uint8_t *presses);
void tokeru_lights_coset_step(const TokeruLightsCoset *coset, uint64_t number, uint8_t *presses);

/* Whether a generator's multiples all differ at `cell`. */
bool tokeru_lights_coset_can_pivot(const TokeruLightsCoset *coset, int generator, int cell);

/* Makes a generator the only one of its order that touches `cell`, where it can pivot. The set of
 * solutions stays the same. */
void tokeru_lights_coset_pivot(TokeruLightsCoset *coset, int generator, int cell);

/* Splits into parts that share no cell and no generator, so that each can be searched alone. Cells
 * that no quiet pattern touches are in none. NULL when stopped. */
GPtrArray *tokeru_lights_coset_separate(TokeruLightsCoset *coset, TokeruProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruLightsCoset, tokeru_lights_coset_free)
