/* The exact probability of events in a fair deal to four seats.
 *
 * An event speaks of one kind, so the kinds that a question names are dealt one at a time, keeping
 * the number of deals for each amount of room left in the four hands; all other kinds are dealt at
 * once by a multinomial. A kind costs (amounts of room) x (ways to split it) multiplications of
 * whole numbers, and nothing is sampled or rounded. A seat that no event concerns is not dealt at
 * all, which changes no chance and saves a dimension of both. */
#pragma once

#include "solvers/goita/events.h"
#include "solvers/goita/seen.h"
#include "solvers/progress.h"

typedef struct {
    TokeruGoitaDeck deck; /* of four hands */
    TokeruGoitaHand hand; /* the pieces that "me" has drawn so far: none, some or all */
    TokeruGoitaEvents events;
    TokeruGoitaEvents given;
    /* In play, the deck is the unseen pieces and the hand, and the seats have laid some. */
    bool is_in_play;
    int laid[TOKERU_GOITA_SEATS];
    /* Another seat that must have the one unseen king, in hand or in so many face-down places. */
    TokeruGoitaWho king_holder;
    int king_places;
    /* Other seats that have declared five pawns: how many are in hand or in their face-down places.
     */
    struct {
        bool has_declared;
        int pawns, face_down;
    } fives[TOKERU_GOITA_SEATS];
} TokeruGoitaQuestion;

/* Makes a question one about the pieces still in hand, as a seat sees them. Every unseen piece is
 * as likely in one unseen place as in another, but for a king that an early attack has placed and
 * pawns that have been declared. */
void tokeru_goita_ask_in_play(TokeruGoitaQuestion *question, const TokeruGoitaSeen *seen);

typedef enum {
    TOKERU_GOITA_ODDS_FOUND,
    TOKERU_GOITA_ODDS_NEVER_GIVEN, /* the conditions hold in no deal */
    TOKERU_GOITA_ODDS_STOPPED,
} TokeruGoitaOddsOutcome;

/* Sets `probability`, in lowest terms, when it is found. */
TokeruGoitaOddsOutcome tokeru_goita_odds(const TokeruGoitaQuestion *question, mpq_t probability,
                                         TokeruProgress *progress);

/* The partner, the next seat, the previous seat, and the opposing pair. */
#define TOKERU_GOITA_HOLDERS 4
extern const TokeruGoitaWho tokeru_goita_holders[TOKERU_GOITA_HOLDERS];

#define TOKERU_GOITA_MOST_HELD (2 * TOKERU_GOITA_LARGEST_HAND)

typedef struct {
    mpq_t of[TOKERU_GOITA_HOLDERS][TOKERU_GOITA_MOST_HELD + 1];
} TokeruGoitaChances;

/* The chance that each holder has each number of one kind, under the question's hand and
 * conditions, for at most the cost of a question that names it. `chances` must start as zeros. */
TokeruGoitaOddsOutcome tokeru_goita_holding_odds(const TokeruGoitaQuestion *question,
                                                 TokeruGoitaKind kind, TokeruGoitaChances *chances,
                                                 TokeruProgress *progress);
