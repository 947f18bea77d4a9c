/* A word list as a directed multigraph. Letters are nodes, and the words that share their two
 * letters and their score are one arc, which may be passed once for each of them. */
#pragma once

#include "solvers/shiritori/chain.h"

#define TOKERU_NO_NODE UINT32_MAX

typedef struct {
    uint32_t from, to;
    uint32_t count; /* passes left. A solver may lower it; at 0 the arc is as good as absent. */
    uint32_t weight;
} TokeruArc;

typedef struct {
    uint32_t node_count, arc_count;
    TokeruArc *arcs;
    uint32_t *first_arc;  /* the arcs that leave a node run up to those of the next node */
    uint32_t *words;      /* grouped by arc, in list order within each */
    uint32_t *first_word; /* the words of an arc run up to those of the next arc */
} TokeruGraph;

/* Leaves out the goal's first and last word, whose places are fixed. Required words share no arc
 * with others. */
TokeruGraph *tokeru_graph_new(const TokeruShiritoriList *list, TokeruShiritoriGoal goal);
void tokeru_graph_free(TokeruGraph *graph);

/* Writes a word for each arc of a route, never the same one twice. */
void tokeru_graph_spell(const TokeruGraph *graph, const uint32_t *route, uint32_t length,
                        uint32_t *words);

/* Strongly connected components, numbered so that no arc leads to a higher one. */
typedef struct {
    uint32_t count;
    uint32_t *of_node;    /* TOKERU_NO_NODE for a node that was not reached */
    uint32_t *nodes;      /* those reached, grouped by component */
    uint32_t *first_node; /* the nodes of a component run up to those of the next */
} TokeruComponents;

/* Those that can be reached from `start`, or all for TOKERU_NO_NODE. Tarjan's method. */
TokeruComponents *tokeru_components_new(const TokeruGraph *graph, uint32_t start);
void tokeru_components_free(TokeruComponents *components);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGraph, tokeru_graph_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruComponents, tokeru_components_free)
