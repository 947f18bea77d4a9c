/* What is asked of a single chain, and the answer. */
#pragma once

#include "solvers/shiritori/list.h"

typedef enum {
    TOKERU_SHIRITORI_BY_WORDS,
    TOKERU_SHIRITORI_BY_CHARACTERS,
} TokeruShiritoriMeasure;

typedef struct {
    TokeruShiritoriMeasure by;
    uint32_t first, last; /* words, or TOKERU_SHIRITORI_NO_WORD; the same word means it alone */
    bool loop;            /* the last word leads back to the first */
} TokeruShiritoriGoal;

/* The most words, with no conditions. Start from this: zeros would fix both ends at word 0. */
#define TOKERU_SHIRITORI_ANY_CHAIN                                                                 \
    ((TokeruShiritoriGoal){.first = TOKERU_SHIRITORI_NO_WORD, .last = TOKERU_SHIRITORI_NO_WORD})

/* How a search ended. */
typedef enum {
    TOKERU_SHIRITORI_FINISHED, /* the answer is exact */
    TOKERU_SHIRITORI_STOPPED,  /* or still running, in a result passed to a callback */
    TOKERU_SHIRITORI_OUT_OF_BUDGET,
} TokeruShiritoriOutcome;

/* Why there is no chain. */
typedef enum {
    TOKERU_SHIRITORI_POSSIBLE,
    TOKERU_SHIRITORI_NO_WORDS,
    TOKERU_SHIRITORI_FIRST_CLOSES, /* the first word ends in ン, yet something must follow it */
    TOKERU_SHIRITORI_NO_ROUTE,     /* no words lead from the first to the last */
    TOKERU_SHIRITORI_NO_LOOP,      /* no loop exists, or none with the given first and last word */
} TokeruShiritoriObstacle;

typedef struct {
    uint32_t *words;
    uint32_t length; /* 0: impossible if FINISHED, else none found yet */
    int64_t score;   /* words or characters */
    int64_t bound;   /* no chain scores better; equal to the score when FINISHED */
    TokeruShiritoriOutcome outcome;
    TokeruShiritoriObstacle obstacle;
} TokeruShiritoriChain;

TokeruShiritoriChain *tokeru_shiritori_chain_copy(const TokeruShiritoriChain *chain);
void tokeru_shiritori_chain_free(TokeruShiritoriChain *chain);

/* The words of the list that are not in the chain, in list order, as uint32_t. */
GArray *tokeru_shiritori_chain_unused(const TokeruShiritoriChain *chain,
                                      const TokeruShiritoriList *list);

/* Why a goal has no chain, for a solver that has proved so. */
TokeruShiritoriObstacle tokeru_shiritori_obstacle(const TokeruShiritoriList *list,
                                                  TokeruShiritoriGoal goal);

/* What a word adds to a score. */
static inline int64_t tokeru_shiritori_word_score(const TokeruShiritoriWord *word,
                                                  TokeruShiritoriMeasure measure)
{
    return measure == TOKERU_SHIRITORI_BY_WORDS ? 1 : word->characters;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriChain, tokeru_shiritori_chain_free)
