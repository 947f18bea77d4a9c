/* What the sweep asks of a transform. */
#pragma once

#include "solvers/lights/coset.h"

#define TOKERU_LIGHTS_TABLE_ALIGNMENT 64

typedef struct {
    int cost;
    int lane;
    int digits; /* how often to add each generator of the block, the first one lowest */
} TokeruLightsFind;

typedef struct TokeruLightsTransform TokeruLightsTransform;

struct TokeruLightsTransform {
    const TokeruLightsCoset *coset;
    int generators;     /* how many span a block */
    int lanes;          /* how many blocks it takes at once */
    size_t table_bytes; /* each thread has a table */
    int slots;          /* the table's length */
    uint32_t *filing;   /* where each cell goes in the table; g_free() it */

    /* Enters the block that holds `presses`. Lane 0 starts the table afresh. */
    void (*load)(const TokeruLightsTransform *transform, void *table, int lane,
                 const uint8_t *presses);

    /* If the first `lanes` lanes hold anything cheaper than `find`, sets it to the cheapest, and
     * returns true. */
    bool (*search)(const TokeruLightsTransform *transform, void *table, int lanes,
                   TokeruLightsFind *find);
};
