/* All that the user has entered in the Goita tab. */
#pragma once

#include "formats/goita/record.h"
#include "models/goita/range.h"
#include "models/state.h"
#include "solvers/goita/odds.h"

/* The results, with the type of each value. */
enum {
    TOKERU_GOITA_COUNTS,   /* TokeruGoitaCounts */
    TOKERU_GOITA_CHECK,    /* TokeruGoitaCheck */
    TOKERU_GOITA_LISTING,  /* TokeruRows over a TokeruGoitaListing */
    TOKERU_GOITA_ODDS,     /* TokeruGoitaOdds */
    TOKERU_GOITA_HOLDINGS, /* TokeruGoitaHoldings */
    TOKERU_GOITA_MOVES,    /* TokeruGoitaAnalysis, best move first */
    TOKERU_GOITA_REVIEW,   /* TokeruGoitaReview */
    TOKERU_GOITA_RESULT_COUNT,
};

/* Groups of settings. */
enum {
    TOKERU_GOITA_PLAYERS_GROUP = 1 << 0,
    TOKERU_GOITA_DECK_GROUP = 1 << 1,
    TOKERU_GOITA_RULES_GROUP = 1 << 2,
};

typedef struct {
    TokeruState base;
    TokeruGoitaDeck deck; /* may be impossible: the answers then say why */
    TokeruGoitaIndex index;

    TokeruGoitaHand hand;
    TokeruGoitaEvents events, given;

    /* Read under the lenient king rule, so that no move is lost; NULL for a round made here. */
    TokeruGoitaRecord *record;
    int chosen_round;
    TokeruGoitaRound round; /* on the table; it may have left the record's moves */
    int shown;              /* how many of its moves have been made */
    guint openings;         /* grows with each file or pasted text, and is not saved */
} TokeruGoitaState;

extern const TokeruStateKind tokeru_goita_state_kind;
extern const TokeruSetting tokeru_goita_settings[];

TokeruGoitaQuestion tokeru_goita_state_get_question(const TokeruGoitaState *state);
TokeruGoitaPosition tokeru_goita_state_get_position(const TokeruGoitaState *state);

/* NULL without a record. */
const TokeruGoitaRecordedRound *tokeru_goita_state_get_recorded(const TokeruGoitaState *state);

bool tokeru_goita_same_moves(const TokeruGoitaRound *a, const TokeruGoitaRound *b, int moves);
bool tokeru_goita_same_round(const TokeruGoitaRound *a, const TokeruGoitaRound *b);

/* Changes a state that is not yet shared. It cuts the round before a move that the king rule
 * forbids, and then fails with the reason. A recorded round that has no deal leaves the table as it
 * is, and fails with its error. */
bool tokeru_goita_state_choose_round(TokeruGoitaState *state, int index, GError **error);
