/* All that the user has entered in the Goita tab. */
#pragma once

#include "formats/goita/record.h"
#include "models/goita/range.h"
#include "models/state.h"
#include "solvers/goita/odds.h"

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

TokeruGoitaQuestion tokeru_goita_state_get_question(const TokeruGoitaState *state);
TokeruGoitaPosition tokeru_goita_state_get_position(const TokeruGoitaState *state);

/* NULL without a record. */
const TokeruGoitaRecordedRound *tokeru_goita_state_get_recorded(const TokeruGoitaState *state);

bool tokeru_goita_same_moves(const TokeruGoitaRound *a, const TokeruGoitaRound *b, int moves);
bool tokeru_goita_same_round(const TokeruGoitaRound *a, const TokeruGoitaRound *b);

/* These change a state that is not yet shared. They cut the round before a move that the king rule
 * forbids, and then fail with the reason. A recorded round that has no deal leaves the table as it
 * is, and fails with its error. */
bool tokeru_goita_state_choose_round(TokeruGoitaState *state, int index, GError **error);
bool tokeru_goita_state_set_strict_king(TokeruGoitaState *state, bool strict, GError **error);
