/* Judges the shiritori solvers by the plainest means. It shares no code with them: words are
 * compared by the text of their letters, and every chain is tried. */
#pragma once

#include "solvers/shiritori/chain.h"

#define REFEREE_NO_CHAIN (-1)

/* A word as the test expects it. Nothing starts with a tail of "ン". */
typedef struct {
    char head[8], tail[8];
    int characters;
} RefereeWord;

typedef void (*RefereeVisitor)(const uint32_t *chain, uint32_t length, bool maximal, void *data);

/* `words` holds RefereeWord. */
void referee_each_chain(const GArray *words, RefereeVisitor visitor, void *data);

/* Whether the words link up, none is repeated, and the goal's conditions hold. */
bool referee_is_legal(const GArray *words, TokeruShiritoriGoal goal, const uint32_t *chain,
                      uint32_t length);
int64_t referee_score(const GArray *words, TokeruShiritoriMeasure measure, const uint32_t *chain,
                      uint32_t length);

/* Asserts that the answer is finished, legal and scores `expected`, or is REFEREE_NO_CHAIN. */
void referee_check(const GArray *words, TokeruShiritoriGoal goal,
                   const TokeruShiritoriChain *answer, int64_t expected);

/* A list with the entries of a text such as "りんご 東京/とうきょう". */
TokeruShiritoriList *referee_list(const char *text, const TokeruShiritoriRules *rules);

/* Adds a word between two numbered letters, which are kanji. */
void referee_add_word(GArray *words, int head, int tail, int characters);

/* Words on few letters, among them pairs that answer each other, loops, and words in ン. */
GArray *referee_random_words(GRand *random, int count, int letters);

/* A list of words made by referee_add_word(), with none merged. */
TokeruShiritoriList *referee_list_of(const GArray *words);

/* Each file of tests adds its own. */
void add_list_tests(void);
void add_longest_tests(void);
void add_listing_tests(void);
void add_option_tests(void);
void add_required_tests(void);
void add_winner_tests(void);
void add_estimate_tests(void);
