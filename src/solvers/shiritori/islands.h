/* Finds the islands of a flow, whole or fractional, and writes rows that forbid them.
 *
 * A trail that uses a link leaving a node of some set must have entered that set. So for every set
 * without the source, and every such link, flow on the link <= its capacity * flow into the set.
 * The sets that break this are minimum cuts, found by augmenting paths. */
#pragma once

#include "solvers/shiritori/network.h"
#include "solvers/shiritori/program.h"

typedef struct TokeruIslands TokeruIslands;

TokeruIslands *tokeru_islands_new(const TokeruNetwork *network);
void tokeru_islands_free(TokeruIslands *islands);

/* The program's columns are the network's links. Returns how many rows it has added, and adds no
 * more once the program takes over `budget` bytes. */
uint32_t tokeru_islands_forbid(TokeruIslands *islands, TokeruProgram *program, size_t budget,
                               TokeruProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruIslands, tokeru_islands_free)
