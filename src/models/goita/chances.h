/* The answer to a question of odds, and the chances of what the other seats hold. */
#pragma once

#include "models/rows.h"
#include "solvers/goita/odds.h"

typedef struct {
    mpq_t probability;
} TokeruGoitaOdds;

/* Errors name an impossible deck or hand, or the condition that can never hold. */
TokeruGoitaOdds *tokeru_goita_odds_new(const TokeruGoitaQuestion *question,
                                       TokeruProgress *progress, GError **error);
void tokeru_goita_odds_free(TokeruGoitaOdds *odds);
TokeruRows *tokeru_goita_odds_rows(const TokeruGoitaOdds *odds);

typedef struct {
    int most[TOKERU_GOITA_KINDS]; /* that any holder can have */
    TokeruGoitaChances chances[TOKERU_GOITA_KINDS];
} TokeruGoitaHoldings;

/* Under the question's hand and conditions; its events play no part. */
TokeruGoitaHoldings *tokeru_goita_holdings_new(const TokeruGoitaQuestion *question,
                                               TokeruProgress *progress, GError **error);
void tokeru_goita_holdings_free(TokeruGoitaHoldings *holdings);
TokeruRows *tokeru_goita_holdings_rows(const TokeruGoitaHoldings *holdings);

/* Whether two of tokeru_goita_holders have the same chances. */
bool tokeru_goita_holders_are_alike(const TokeruGoitaHoldings *holdings, int first, int second);

typedef struct {
    const char *title; /* marked with N_() */
    int length;
    TokeruGoitaEvent events[2];
} TokeruGoitaUsualQuestion;

/* Ends with {NULL}. */
extern const TokeruGoitaUsualQuestion tokeru_goita_usual_questions[];

/* The usual condition: nobody has declared five pawns. */
extern const TokeruGoitaEvent tokeru_goita_nobody_declared;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGoitaOdds, tokeru_goita_odds_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGoitaHoldings, tokeru_goita_holdings_free)
