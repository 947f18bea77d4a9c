/* The rules of play, for the standard deck. Seats count from 0, and even seats are partners. */
#pragma once

#include "solvers/goita/deck.h"

#define TOKERU_GOITA_GAME_POINTS 150
#define TOKERU_GOITA_PAWNS_TO_DECLARE 5

/* Eight different pieces make 8 x 7 leads. */
#define TOKERU_GOITA_MOST_CHOICES 56

/* Each seat lays pieces three times, and three passes may follow each, before the last move. */
#define TOKERU_GOITA_LONGEST_ROUND (TOKERU_GOITA_SEATS * 3 * 4 + 1)

typedef struct {
    bool is_pass;
    uint8_t first; /* the kind that stops the attack, or that a leader lays face down */
    uint8_t attack;
} TokeruGoitaMove;

#define TOKERU_GOITA_PASS ((TokeruGoitaMove){.is_pass = true})

typedef enum {
    TOKERU_GOITA_NO_DECLARATION,
    TOKERU_GOITA_FIVE_PAWNS, /* play goes on, unless the partner asks for a new deal */
    TOKERU_GOITA_SIX_PAWNS,
    TOKERU_GOITA_SEVEN_PAWNS,
    TOKERU_GOITA_EIGHT_PAWNS,
    TOKERU_GOITA_FIVE_PAWNS_EACH, /* partners, who win the game */
} TokeruGoitaDeclarationKind;

typedef struct {
    TokeruGoitaDeclarationKind kind;
    int seat;   /* the first that holds such a hand */
    int points; /* 0 unless it ends the round */
} TokeruGoitaDeclaration;

typedef struct {
    TokeruGoitaHand hands[TOKERU_GOITA_SEATS];
    int turn;
    int attacker; /* equal to `turn` at a lead */
    TokeruGoitaKind attack;
    bool king_is_free; /* any king may attack */
    int finisher;
    int points; /* 0 until the round has ended */
} TokeruGoitaPosition;

/* A deal and legal moves from it. */
typedef struct {
    TokeruGoitaPattern deal;
    int dealer;
    bool strict_king; /* a player dealt both kings must still hold both to attack with one */
    int length;
    TokeruGoitaMove moves[TOKERU_GOITA_LONGEST_ROUND];
} TokeruGoitaRound;

typedef enum {
    TOKERU_GOITA_LEGAL,
    TOKERU_GOITA_ROUND_IS_OVER,
    TOKERU_GOITA_LEADER_PASSES,
    TOKERU_GOITA_FIRST_NOT_HELD,
    TOKERU_GOITA_DOES_NOT_STOP,
    TOKERU_GOITA_ATTACK_NOT_HELD,
    TOKERU_GOITA_KING_NOT_FREE,
    /* Only where some pieces are unseen. */
    TOKERU_GOITA_NO_DEAL_FITS,
    TOKERU_GOITA_STOP_IS_HIDDEN,
    TOKERU_GOITA_OWN_PIECE_IS_HIDDEN,
} TokeruGoitaLegality;

int tokeru_goita_points(TokeruGoitaKind kind);
bool tokeru_goita_same_move(TokeruGoitaMove a, TokeruGoitaMove b);
bool tokeru_goita_stops(int piece, int attack);
bool tokeru_goita_holds_five_pawns(const TokeruGoitaHand *hand);
TokeruGoitaDeclaration tokeru_goita_declaration(const TokeruGoitaPattern *deal);

/* The position after the round's first `moves` moves. */
TokeruGoitaPosition tokeru_goita_position_after(const TokeruGoitaRound *round, int moves);

TokeruGoitaLegality tokeru_goita_check_move(const TokeruGoitaPosition *position,
                                            TokeruGoitaMove move);

/* Fills `moves`, which has room for TOKERU_GOITA_MOST_CHOICES, and returns how many there are. */
int tokeru_goita_legal_moves(const TokeruGoitaPosition *position, TokeruGoitaMove *moves);

/* `move` must be legal. */
void tokeru_goita_play(TokeruGoitaPosition *position, TokeruGoitaMove move);

/* What the seat's side won, or lost if negative, in a round that has ended. */
int tokeru_goita_result_for(const TokeruGoitaPosition *position, int seat);
