/* A round as one seat has seen it.
 *
 * Nothing here has room for another seat's hand, so whatever is handed only these types cannot
 * look at one. */
#pragma once

#include "solvers/goita/game.h"

/* In place of a kind: the first piece of another seat's lead. */
#define TOKERU_GOITA_UNSEEN TOKERU_GOITA_KINDS
#define TOKERU_GOITA_NOBODY (-1)

typedef struct {
    int seat;
    TokeruGoitaHand dealt;
    int dealer;
    bool strict_king;
    bool declared_five[TOKERU_GOITA_SEATS]; /* pawns, after which the partner chose to play */
    int length;
    TokeruGoitaMove moves[TOKERU_GOITA_LONGEST_ROUND];
} TokeruGoitaSeen;

/* What a seat has done about a kind, as bits. Players read hands from these. */
typedef enum {
    TOKERU_GOITA_ATTACKED = 1 << 0,
    TOKERU_GOITA_ATTACKED_AGAIN = 1 << 1,
    TOKERU_GOITA_ATTACKED_FIRST = 1 << 2,
    TOKERU_GOITA_STOPPED_IN_KIND = 1 << 3,
    TOKERU_GOITA_STOPPED_BY_KING = 1 << 4,
    TOKERU_GOITA_PASSED_OPPONENT = 1 << 5,
    TOKERU_GOITA_PASSED_PARTNER = 1 << 6,
} TokeruGoitaSign;

#define TOKERU_GOITA_SIGNS 7

/* What every seat knows. */
typedef struct {
    uint8_t turn, attacker, attack; /* as in a position */
    uint8_t left[TOKERU_GOITA_SEATS];
    TokeruGoitaHand not_shown; /* in a hand or face down */
    uint8_t signs[TOKERU_GOITA_SEATS][TOKERU_GOITA_KINDS];
} TokeruGoitaTable;

/* What only one seat knows. */
typedef struct {
    TokeruGoitaHand hand, face_down;
    bool king_is_free; /* by the deal */
} TokeruGoitaSecret;

/* All that follows for certain from what a seat has seen. */
typedef struct {
    int seat;
    TokeruGoitaTable table;
    TokeruGoitaSecret own;
    TokeruGoitaHand unseen;
    int face_down[TOKERU_GOITA_SEATS], pawns_shown[TOKERU_GOITA_SEATS];
    /* Who must have the one unseen king, after attacking early with the other, or nobody. */
    int king_holder;
    int places_without_king; /* how many of that seat's first face-down pieces cannot be it */
    bool is_over;
} TokeruGoitaKnowledge;

TokeruGoitaTable tokeru_goita_new_table(int dealer);
TokeruGoitaSecret tokeru_goita_new_secret(const TokeruGoitaHand *dealt, bool strict_king);

/* For the seat whose turn it is. The table does not look at a face-down piece. */
void tokeru_goita_table_play(TokeruGoitaTable *table, TokeruGoitaMove move);
/* Before the table's own step. */
void tokeru_goita_secret_play(TokeruGoitaSecret *secret, const TokeruGoitaTable *table,
                              TokeruGoitaMove move);

/* The position as far as the rules need it for the moves of the seat to move. */
TokeruGoitaPosition tokeru_goita_own_position(const TokeruGoitaTable *table,
                                              const TokeruGoitaSecret *secret);

/* The round's first `moves` moves. */
TokeruGoitaSeen tokeru_goita_seen_by(const TokeruGoitaRound *round, int moves, int seat);
/* The same with the declarations, which a full history leaves out. */
TokeruGoitaSeen tokeru_goita_seen_and_heard_by(const TokeruGoitaRound *round, int moves, int seat);

TokeruGoitaKnowledge tokeru_goita_know(const TokeruGoitaSeen *seen);

/* Whether the declarations agree with the hand and with moves that have passed the check below. */
bool tokeru_goita_some_deal_fits(const TokeruGoitaSeen *seen);

/* Whether some deal lets the seat to move, whichever that is, make this move. */
TokeruGoitaLegality tokeru_goita_check_seen_move(const TokeruGoitaSeen *seen, TokeruGoitaMove move);

/* Those that pass the check, a pass first. `moves` has room for TOKERU_GOITA_MOST_CHOICES. */
int tokeru_goita_list_seen_moves(const TokeruGoitaSeen *seen, TokeruGoitaMove *moves);

/* `move` must have passed that check. Another seat's face-down piece is forgotten. */
void tokeru_goita_see_move(TokeruGoitaSeen *seen, TokeruGoitaMove move);
