/* Who wins the game for two. They say words in turn; whoever has none that fits loses, and so does
 * whoever says one that ends in ン. A word wins if its speaker then wins with best play.
 *
 * Words between the same two letters play alike, and a word from a to b cancels one from b to a,
 * since the winner answers either with the other. Working back from dead ends (position.h) then
 * decides most letters. Each word that leads into the rest gets a search (proof-search.h). The
 * searches take turns on all threads and share their proofs, so easy words never wait for hard
 * ones. The game is PSPACE-complete, and some lists stay partly undecided for any wait. */
#pragma once

#include "solvers/shiritori/position.h"

#define TOKERU_SHIRITORI_WINNER_BUDGET ((size_t)400 << 20)

/* The words said so far, which must be a chain. After one in ン there are no words to judge. */
typedef struct {
    const uint32_t *words;
    uint32_t length;
} TokeruShiritoriPlayed;

typedef struct {
    uint32_t count;
    uint32_t *words;                             /* all that may be said next, in list order */
    uint8_t *verdicts;                           /* a TokeruShiritoriVerdict for each */
    uint32_t totals[TOKERU_SHIRITORI_LOSES + 1]; /* by verdict */
    TokeruShiritoriOutcome outcome;
} TokeruShiritoriVerdicts;

typedef struct {
    TokeruShiritoriPlayed played;
    const TokeruShiritoriVerdicts *known; /* from an earlier try at this position, or NULL */
    bool one_win_is_enough;
    size_t budget; /* bytes for the searches */

    /* Given the verdicts so far, on any thread, when there are new ones and the progress wants a
     * snapshot. May be NULL. */
    void (*publish)(TokeruShiritoriVerdicts *verdicts, void *user_data);
    void *user_data;
} TokeruShiritoriWinnerQuery;

/* Never NULL: Stop keeps what is proved. The progress is the share of the words that are. */
TokeruShiritoriVerdicts *tokeru_shiritori_winner(const TokeruShiritoriList *list,
                                                 TokeruShiritoriWinnerQuery query,
                                                 TokeruProgress *progress);
void tokeru_shiritori_verdicts_free(TokeruShiritoriVerdicts *verdicts);

TokeruShiritoriVerdicts *tokeru_shiritori_verdicts_copy(const TokeruShiritoriVerdicts *verdicts);

/* UNDECIDED also for a word that may not be said. */
TokeruShiritoriVerdict tokeru_shiritori_verdict_of(const TokeruShiritoriVerdicts *verdicts,
                                                   uint32_t word);

/* For a player who has so many words of each verdict to choose from. */
TokeruShiritoriVerdict tokeru_shiritori_verdict_for_mover(const uint32_t *totals);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriVerdicts, tokeru_shiritori_verdicts_free)
