/* The exact probability of events in a fair deal to four seats.
 *
 * An event speaks of one kind, so the kinds that a question names are dealt one at a time, keeping
 * the number of deals for each amount of room left in the four hands; all other kinds are dealt at
 * once by a multinomial. A kind costs (amounts of room) x (ways to split it) multiplications of
 * whole numbers, and nothing is sampled or rounded. */
#pragma once

#include "solvers/goita/deck.h"
#include "solvers/progress.h"

#define TOKERU_GOITA_MOST_EVENTS 64

typedef enum {
    TOKERU_GOITA_ME,
    TOKERU_GOITA_NEXT,
    TOKERU_GOITA_PARTNER,
    TOKERU_GOITA_PREVIOUS,
    TOKERU_GOITA_US,   /* the pair's total */
    TOKERU_GOITA_THEM, /* the pair's total */
    TOKERU_GOITA_ANYONE,
    TOKERU_GOITA_EVERYONE,
} TokeruGoitaWho;

#define TOKERU_GOITA_WHO_CHOICES 8

typedef enum {
    TOKERU_GOITA_EQUAL,
    TOKERU_GOITA_NOT_EQUAL,
    TOKERU_GOITA_FEWER,
    TOKERU_GOITA_AT_MOST,
    TOKERU_GOITA_MORE,
    TOKERU_GOITA_AT_LEAST,
} TokeruGoitaComparison;

#define TOKERU_GOITA_COMPARISONS 6

typedef struct {
    TokeruGoitaWho who;
    TokeruGoitaKind kind;
    TokeruGoitaComparison comparison;
    int number;
} TokeruGoitaEvent;

/* Events that must all hold. */
typedef struct {
    int length;
    TokeruGoitaEvent events[TOKERU_GOITA_MOST_EVENTS];
} TokeruGoitaEvents;

typedef struct {
    TokeruGoitaDeck deck; /* of four hands */
    TokeruGoitaHand hand; /* the pieces that "me" has drawn so far: none, some or all */
    TokeruGoitaEvents events;
    TokeruGoitaEvents given;
} TokeruGoitaQuestion;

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
 * conditions, for about the cost of one question. `chances` must start as zeros. */
TokeruGoitaOddsOutcome tokeru_goita_holding_odds(const TokeruGoitaQuestion *question,
                                                 TokeruGoitaKind kind, TokeruGoitaChances *chances,
                                                 TokeruProgress *progress);
