/* Statements about how many pieces of one kind a seat or a pair holds. Seats count from "me". */
#pragma once

#include "solvers/goita/deck.h"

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

/* `who` is a seat or a pair, and `held` has a number for each seat. */
int tokeru_goita_count_held(TokeruGoitaWho who, const int *held);

/* Whether those of the events that speak of `kind` hold. */
bool tokeru_goita_events_hold(const TokeruGoitaEvents *events, int kind, const int *held);

/* Whether any event speaks of the kind, or depends on what the seat holds. */
bool tokeru_goita_events_name(const TokeruGoitaEvents *events, int kind);
bool tokeru_goita_events_concern(const TokeruGoitaEvents *events, int seat);
