/* A position of the two-player game, with all that follows from its dead ends.
 *
 * A letter with a word to a lost letter is won for whoever must move from it. A letter whose words
 * all lead to won letters is lost, unless it has a loop, which hands that loss to the opponent.
 * Those verdicts are kept up to date as words are said and taken back, at the cost of what changes.
 */
#pragma once

#include "solvers/shiritori/graph.h"

typedef enum {
    TOKERU_SHIRITORI_UNDECIDED,
    TOKERU_SHIRITORI_WINS,
    TOKERU_SHIRITORI_LOSES,
} TokeruShiritoriVerdict;

/* The words between two letters. The k-th of their bits stands for "more than k are left". */
typedef struct {
    uint32_t from, to;
    uint32_t count;    /* at the start */
    uint32_t capacity; /* the most in any position; a loop has at most 1 */
    uint32_t first_bit;
} TokeruGameArc;

/* It never changes, so threads may share it. */
typedef struct {
    uint32_t letter_count, arc_count;
    TokeruGameArc *arcs;
    uint32_t *first_arc;                 /* those that leave a letter run up to the next letter's */
    uint32_t *arriving, *first_arriving; /* the same for the arcs that lead to a letter */
    size_t width;                        /* cells of 64 bits in a set of words */
} TokeruGameGraph;

/* Takes `arcs`, which are TokeruGameArc in the order of `from`, and gives them their bits. */
TokeruGameGraph *tokeru_game_graph_new(GArray *arcs, uint32_t letter_count);
void tokeru_game_graph_free(TokeruGameGraph *graph);

typedef struct {
    TokeruShiritoriVerdict verdict; /* for whoever must move from it */
    uint32_t exits;                 /* arcs with a word left, to other letters that are not won */
    uint32_t loop;                  /* its arc, or TOKERU_NO_NODE */
    uint32_t winning_arc;
    uint64_t explained; /* the latest explanation that holds it */
} TokeruGameLetter;

typedef struct {
    const TokeruGameGraph *graph;
    uint32_t *counts;
    uint64_t *words; /* the set of those left */
    TokeruGameLetter *letters;
    uint32_t *decided, decided_count; /* letters, in the order of their verdicts */
    uint32_t *unexplained;
    uint64_t explanations;
} TokeruGamePosition;

/* The start, with `change` more words on `arc`, which may be TOKERU_NO_NODE. */
TokeruGamePosition *tokeru_position_new(const TokeruGameGraph *graph, uint32_t arc, int change);
void tokeru_position_free(TokeruGamePosition *position);

/* Both of the arc's letters must be undecided. Returns what taking the word back needs. */
uint32_t tokeru_position_say(TokeruGamePosition *position, uint32_t arc);
void tokeru_position_take_back(TokeruGamePosition *position, uint32_t arc, uint32_t mark);

/* Conditions are two sets of words, one after the other: those that must be left, and those that
 * must be gone. A verdict that has them holds in every position that meets them. */

/* Adds the conditions for the verdict of a decided letter. */
void tokeru_position_explain(TokeruGamePosition *position, uint32_t letter, uint64_t *conditions);

/* Adds the conditions under which a letter has no good word but on the arcs that are open now. */
void tokeru_position_explain_closed_arcs(TokeruGamePosition *position, uint32_t letter,
                                         uint64_t *conditions);

/* Turns conditions on the position after a word into those on the position before. The winner needs
 * that word to be there; the loser may as well lack it. */
void tokeru_conditions_step_back(const TokeruGameGraph *graph, uint64_t *conditions, uint32_t arc,
                                 bool by_winner);

/* Whether the arc has a word that does not lose at once. */
static inline bool tokeru_position_is_open(const TokeruGamePosition *position, uint32_t arc)
{
    return position->counts[arc] > 0 &&
           position->letters[position->graph->arcs[arc].to].verdict != TOKERU_SHIRITORI_WINS;
}

static inline bool tokeru_words_have(const uint64_t *words, size_t bit)
{
    return words[bit / 64] >> bit % 64 & 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGameGraph, tokeru_game_graph_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGamePosition, tokeru_position_free)
