/* The rows of words that the user has picked from one list. Each holds entries (guint32), so that
 * it outlasts a change of the rules. A row never changes once it is in a state, and may be NULL. */
#pragma once

#include "formats/text/tree.h"
#include "formats/writer.h"
#include "models/shiritori/lexicon.h"
#include "solvers/shiritori/chain.h"

typedef enum {
    TOKERU_SHIRITORI_INCLUDED, /* words that the longest chain must hold */
    TOKERU_SHIRITORI_SAID,     /* the game against the computer */
    TOKERU_SHIRITORI_FOLLOWED, /* the line that Who Wins explains; it is not saved */
    TOKERU_SHIRITORI_PICK_COUNT,
} TokeruShiritoriPick;

typedef struct {
    GArray *rows[TOKERU_SHIRITORI_PICK_COUNT];
    bool computer_has_win; /* it has proved so, in the game */
} TokeruShiritoriPicks;

void tokeru_shiritori_picks_retain(TokeruShiritoriPicks *picks);
void tokeru_shiritori_picks_clear(TokeruShiritoriPicks *picks);

/* Takes `entries`. */
void tokeru_shiritori_picks_set(TokeruShiritoriPicks *picks, TokeruShiritoriPick which,
                                GArray *entries);

/* The entry's place among the included ones, or -1. */
int tokeru_shiritori_picks_find_included(const TokeruShiritoriPicks *picks, guint32 entry);

/* Adds the included words that play to the goal. */
void tokeru_shiritori_picks_require(const TokeruShiritoriPicks *picks,
                                    const TokeruShiritoriLexicon *lexicon,
                                    TokeruShiritoriGoal *goal);

/* As members of the list's object. */
void tokeru_shiritori_picks_write(const TokeruShiritoriPicks *picks, TokeruWriter *writer);
bool tokeru_shiritori_picks_read(TokeruShiritoriPicks *picks, const TokeruNode *saved,
                                 GError **error);
