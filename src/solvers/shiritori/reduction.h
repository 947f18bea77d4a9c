/* Makes a position of the game small without changing who wins it. winner.h says why that works. */
#pragma once

#include "solvers/shiritori/position.h"

/* The position after a word, as a change to the start of a game graph. */
typedef struct {
    uint32_t letter; /* that the opponent must move from */
    uint32_t arc;    /* TOKERU_NO_NODE where the word makes no difference */
    int change;      /* -1; or +1 for the partner of a word that had been cancelled */
} TokeruOpening;

/* The graph with the same arcs, without the words that end in ン or cancel each other. */
TokeruGameGraph *tokeru_cancel_pairs(const TokeruGraph *graph);

/* For a word on `arc`, which must not end in ン. */
TokeruOpening tokeru_opening_after(const TokeruGameGraph *graph, uint32_t arc);

/* The part of a position that lies between its undecided letters. */
typedef struct {
    TokeruGameGraph *graph;
    uint32_t *letters, *arcs; /* what became of each of the position's, or TOKERU_NO_NODE */
} TokeruCore;

TokeruCore *tokeru_core_new(const TokeruGamePosition *position);
void tokeru_core_free(TokeruCore *core);
