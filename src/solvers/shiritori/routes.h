/* Walks the routes of a graph that cannot be continued, longest first. A route is a row of arcs,
 * and stands for every chain that spells it. listing.h describes the method. */
#pragma once

#include "solvers/shiritori/graph.h"

/* Returning false ends the walk as STOPPED. */
typedef bool (*TokeruRouteVisitor)(const uint32_t *route, uint32_t length, void *user_data);

/* Every arc must weigh 1. `start` is a node, or TOKERU_NO_NODE for any. The arcs' counts are used
 * as working space. `budget` is for trail-search.h. */
TokeruShiritoriOutcome tokeru_routes_walk(TokeruGraph *graph, uint32_t start, uint32_t min_length,
                                          TokeruRouteVisitor visitor, void *user_data,
                                          size_t budget, TokeruProgress *progress);
