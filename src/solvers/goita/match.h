/* Rounds played one after another, until a side has 150 points. */
#pragma once

#include "solvers/goita/seen.h"

/* A round scores at least 10 points, so both sides may reach 140 before the last. */
#define TOKERU_GOITA_LONGEST_MATCH 29

typedef struct {
    int length; /* the last round is the one on the table */
    TokeruGoitaRound rounds[TOKERU_GOITA_LONGEST_MATCH];
    int fives_accepted; /* how many partners of a hand of five pawns have chosen to play it */
    bool is_thrown_in;  /* the next of them has asked for a new deal */
} TokeruGoitaMatch;

typedef enum {
    TOKERU_GOITA_CHOOSING, /* whether to play on, beside a partner with five pawns */
    TOKERU_GOITA_THROWN_IN,
    TOKERU_GOITA_PLAYING,
    TOKERU_GOITA_ROUND_OVER,
    TOKERU_GOITA_MATCH_OVER,
} TokeruGoitaStage;

const TokeruGoitaRound *tokeru_goita_match_round(const TokeruGoitaMatch *match);
TokeruGoitaStage tokeru_goita_match_stage(const TokeruGoitaMatch *match);

/* Who is to choose or to move, or has thrown the deal in; nobody once the round is over. */
int tokeru_goita_match_actor(const TokeruGoitaMatch *match);

/* What a side has scored in the first so many rounds. Side 0 has the even seats. */
int tokeru_goita_match_score(const TokeruGoitaMatch *match, int rounds, int side);

/* The round on the table. */
TokeruGoitaSeen tokeru_goita_match_seen_by(const TokeruGoitaMatch *match, int seat);

/* Each is for its own stage. The finisher deals next, and a thrown-in deal leaves no trace. */
void tokeru_goita_match_choose(TokeruGoitaMatch *match, bool plays_on);
void tokeru_goita_match_move(TokeruGoitaMatch *match, TokeruGoitaMove move);
void tokeru_goita_match_deal(TokeruGoitaMatch *match, const TokeruGoitaPattern *deal,
                             bool strict_king);
