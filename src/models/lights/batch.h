/* New boards that all differ, of one difficulty or rising: a puzzle, a worksheet, or the output of
 * `generate`. Making them blocks; they never change afterwards, so threads can share them. */
#pragma once

#include "formats/writer.h"
#include "solvers/lights/rules.h"

#define TOKERU_LIGHTS_MOST_BOARDS 100000
#define TOKERU_LIGHTS_MOST_BATCH_CELLS 100000000

typedef struct {
    int count;
    int first_presses, last_presses; /* the second is no lower */
    uint32_t seed;
    bool with_solutions;
    bool settles; /* one board: the hardest there is, where none needs so many presses */
} TokeruLightsBatchOrder;

typedef struct {
    TokeruLightsRules rules;
    TokeruLightsGrid *goal;
    GPtrArray *boards;    /* at least one */
    GArray *presses;      /* of int: the fewest for each */
    GPtrArray *solutions; /* empty unless ordered */
    char *shortfall;      /* why they are fewer or easier than was ordered, or NULL */
    bool may_be_more;     /* that is no proof */
} TokeruLightsBatch;

/* Where a difficulty has too few boards, the next makes up for it. */
TokeruLightsBatch *tokeru_lights_batch_new(const TokeruLightsRules *rules,
                                           const TokeruLightsGrid *goal,
                                           TokeruLightsBatchOrder order, TokeruProgress *progress,
                                           GError **error);
TokeruLightsBatch *tokeru_lights_batch_ref(const TokeruLightsBatch *batch);
void tokeru_lights_batch_unref(void *batch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruLightsBatch, tokeru_lights_batch_unref)
