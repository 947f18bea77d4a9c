/* How many patterns and deals a deck has, and the check of that by enumeration. */
#pragma once

#include "models/rows.h"
#include "solvers/goita/count.h"
#include "solvers/goita/enumeration.h"

typedef struct {
    TokeruGoitaDeck deck;
    TokeruGoitaCount *of_hands[TOKERU_GOITA_SEATS + 1]; /* from one hand to all of the deck's */
} TokeruGoitaCounts;

TokeruGoitaCounts *tokeru_goita_counts_new(const TokeruGoitaDeck *deck, TokeruProgress *progress,
                                           GError **error);
void tokeru_goita_counts_free(TokeruGoitaCounts *counts);

/* The most pawns that a hand can hold. */
int tokeru_goita_most_pawns(const TokeruGoitaDeck *deck);

/* For each number of hands a row of totals, then one for each number of pawns in the first hand. */
TokeruRows *tokeru_goita_counts_rows(const TokeruGoitaCounts *counts);

/* For one hand, by its pawns: the share of the patterns, and the probability. */
TokeruRows *tokeru_goita_pawn_rows(const TokeruGoitaCounts *counts);

/* "117 patterns of one hand hold five or more し: ..."; NULL where none does. */
char *tokeru_goita_describe_many_pawns(const TokeruGoitaCounts *counts);

typedef struct {
    char *counted; /* by the formula, in digits */
    TokeruGoitaEnumeration enumeration;
    bool agrees;
} TokeruGoitaCheck;

TokeruGoitaCheck *tokeru_goita_check_new(const TokeruGoitaDeck *deck, TokeruProgress *progress,
                                         GError **error);
void tokeru_goita_check_free(TokeruGoitaCheck *check);
char *tokeru_goita_describe_check(const TokeruGoitaCheck *check);
TokeruRows *tokeru_goita_check_rows(const TokeruGoitaCheck *check);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGoitaCounts, tokeru_goita_counts_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGoitaCheck, tokeru_goita_check_free)
