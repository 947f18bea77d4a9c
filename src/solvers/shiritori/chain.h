/* What is asked of a single chain, and the answer. */
#pragma once

#include "solvers/shiritori/list.h"

typedef enum {
    TOKERU_SHIRITORI_BY_WORDS,
    TOKERU_SHIRITORI_BY_CHARACTERS,
} TokeruShiritoriMeasure;

#define TOKERU_SHIRITORI_MOST_REQUIRED 100

typedef struct {
    TokeruShiritoriMeasure by;
    uint32_t first, last; /* words, or TOKERU_SHIRITORI_NO_WORD; the same word means it alone */
    bool loop;            /* the last word leads back to the first */
    uint32_t required_count;
    uint32_t required[TOKERU_SHIRITORI_MOST_REQUIRED]; /* words that a longest chain must hold */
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

/* Why there is no chain. A and B are the chain's `culprits`. */
typedef enum {
    TOKERU_SHIRITORI_POSSIBLE,
    TOKERU_SHIRITORI_NO_WORDS,
    TOKERU_SHIRITORI_CLOSES,           /* A ends in ン, yet something must follow it */
    TOKERU_SHIRITORI_NOTHING_FOLLOWS,  /* no other word begins as A ends, yet one must */
    TOKERU_SHIRITORI_NOTHING_PRECEDES, /* no other word ends as A begins, yet one must */
    TOKERU_SHIRITORI_NO_ROUTE,         /* B must come after A, and no words lead there */
    TOKERU_SHIRITORI_APART,            /* no words lead from A to B, nor from B to A */
    TOKERU_SHIRITORI_ENDS_DIFFER,      /* the last word of a loop, A, does not lead to the first */
    TOKERU_SHIRITORI_NO_WAY_BACK,      /* A lies on no loop */
    TOKERU_SHIRITORI_NOT_ALONE,        /* A is both first and last, so B has no place */
    TOKERU_SHIRITORI_NO_LOOP,          /* the list has none */
    TOKERU_SHIRITORI_NOT_TOGETHER,     /* the chosen words fit two by two, but not all at once */
} TokeruShiritoriObstacle;

typedef struct {
    uint32_t *words;
    uint32_t length; /* 0: impossible if FINISHED, else none found yet */
    int64_t score;   /* words or characters */
    int64_t bound;   /* no chain scores better; equal to the score when FINISHED */
    TokeruShiritoriOutcome outcome;
    TokeruShiritoriObstacle obstacle;
    uint32_t culprits[2];
} TokeruShiritoriChain;

TokeruShiritoriChain *tokeru_shiritori_chain_copy(const TokeruShiritoriChain *chain);
void tokeru_shiritori_chain_free(TokeruShiritoriChain *chain);

/* The words of the list that are not in the chain, in list order, as uint32_t. */
GArray *tokeru_shiritori_chain_unused(const TokeruShiritoriChain *chain,
                                      const TokeruShiritoriList *list);

bool tokeru_shiritori_goal_requires(const TokeruShiritoriGoal *goal, uint32_t word);

/* What a word adds to a score. */
static inline int64_t tokeru_shiritori_word_score(const TokeruShiritoriWord *word,
                                                  TokeruShiritoriMeasure measure)
{
    return measure == TOKERU_SHIRITORI_BY_WORDS ? 1 : word->characters;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriChain, tokeru_shiritori_chain_free)
