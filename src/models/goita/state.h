/* All that the user has entered in the Goita tab. */
#pragma once

#include "formats/goita/record.h"
#include "models/goita/range.h"
#include "models/state.h"
#include "solvers/goita/match.h"
#include "solvers/goita/odds.h"

/* The seat of the user in a match. */
#define TOKERU_GOITA_USER 0

/* The results, with the type of each value. */
enum {
    TOKERU_GOITA_COUNTS,   /* TokeruGoitaCounts */
    TOKERU_GOITA_CHECK,    /* TokeruGoitaCheck */
    TOKERU_GOITA_LISTING,  /* TokeruRows over a TokeruGoitaListing */
    TOKERU_GOITA_ODDS,     /* TokeruGoitaOdds */
    TOKERU_GOITA_HOLDINGS, /* TokeruGoitaHoldings */
    TOKERU_GOITA_MOVES,    /* TokeruGoitaAnalysis, best move first */
    TOKERU_GOITA_REVIEW,   /* TokeruGoitaReview */
    TOKERU_GOITA_SUMMARY,  /* TokeruGoitaSummary */
    TOKERU_GOITA_ADVICE,   /* TokeruGoitaAdvice, at the real table */
    TOKERU_GOITA_HINT,     /* TokeruGoitaAdvice, in the match */
    TOKERU_GOITA_COMPUTER, /* TokeruGoitaDecision, which is acted on as it arrives */
    TOKERU_GOITA_RESULT_COUNT,
};

/* Groups of settings. */
enum {
    TOKERU_GOITA_PLAYERS_GROUP = 1 << 0,
    TOKERU_GOITA_DECK_GROUP = 1 << 1,
    TOKERU_GOITA_RULES_GROUP = 1 << 2,
    TOKERU_GOITA_OPPONENTS_GROUP = 1 << 3,
    TOKERU_GOITA_BEGINNER_GROUP = 1 << 4,
};

/* What the odds are about. */
typedef enum {
    TOKERU_GOITA_ABOUT_HAND,
    TOKERU_GOITA_ABOUT_ANY_DEAL,
    TOKERU_GOITA_ABOUT_MATCH,
    TOKERU_GOITA_ABOUT_REAL_TABLE,
} TokeruGoitaSubject;

typedef struct {
    TokeruState base;
    TokeruGoitaDeck deck; /* may be impossible: the answers then say why */
    TokeruGoitaIndex index;

    TokeruGoitaSubject subject;
    TokeruGoitaHand hand;
    TokeruGoitaEvents events, given;

    /* Read under the lenient king rule, so that no move is lost; NULL for a round made here. */
    TokeruGoitaRecord *record;
    int chosen_round;
    TokeruGoitaRound round; /* on the table; it may have left the record's moves */
    int shown;              /* how many of its moves have been made */
    guint openings;         /* grows with each file or pasted text, and is not saved */
    bool opened_hidden;     /* the last of them was a history for advice */

    TokeruGoitaSeen seen; /* at a real table; it has no moves until its hand is whole */

    TokeruGoitaMatch match;
    int level; /* from 0 */
    bool plays_at_once, shows_readings, shows_legal, shows_hints;
} TokeruGoitaState;

extern const TokeruStateKind tokeru_goita_state_kind;
extern const TokeruSetting tokeru_goita_settings[];

/* A fair deal of the standard deck. */
TokeruGoitaPattern tokeru_goita_shuffle(void);

bool tokeru_goita_has_whole_hand(const TokeruGoitaSeen *seen);

TokeruGoitaQuestion tokeru_goita_state_get_question(const TokeruGoitaState *state);
TokeruGoitaPosition tokeru_goita_state_get_position(const TokeruGoitaState *state);

/* NULL without a record. */
const TokeruGoitaRecordedRound *tokeru_goita_state_get_recorded(const TokeruGoitaState *state);

bool tokeru_goita_same_moves(const TokeruGoitaRound *a, const TokeruGoitaRound *b, int moves);
bool tokeru_goita_same_view(const TokeruGoitaSeen *a, const TokeruGoitaSeen *b);
bool tokeru_goita_same_round(const TokeruGoitaRound *a, const TokeruGoitaRound *b);

/* Whether the match, the real table and the round with open hands are all as they first came. */
bool tokeru_goita_state_is_example(const void *state);

/* Changes a state that is not yet shared. It cuts the round before a move that the king rule
 * forbids, and then fails with the reason. A recorded round that has no deal leaves the table as it
 * is, and fails with its error. */
bool tokeru_goita_state_choose_round(TokeruGoitaState *state, int index, GError **error);

/* Brings the rounds of such a state under its king rule, cutting them in the same way, with a
 * notice. A round of the match that has already broken the rule ends under the old one. */
void tokeru_goita_state_follow_king_rule(TokeruGoitaState *state);
