/* Advice as rows and in words. */
#pragma once

#include "models/rows.h"
#include "solvers/goita/advice.h"

/* Enough to know the points to about one either way, in a second or two. */
#define TOKERU_GOITA_ADVICE_SAMPLES 6000

/* Fails, saying why, unless the seat is to move. */
bool tokeru_goita_check_advisable(const TokeruGoitaSeen *seen, GError **error);

/* Whether the advice is for a lead. */
bool tokeru_goita_advice_leads(const TokeruGoitaAdvice *advice);

/* "+4.2 ±1.1" and "55% ±2"; without the margin where there is none. */
char *tokeru_goita_format_expected_points(TokeruGoitaEstimate points);
char *tokeru_goita_format_wins(TokeruGoitaEstimate wins);

/* A short sentence on what speaks for the best move. */
char *tokeru_goita_explain_advice(const TokeruGoitaSeen *seen, const TokeruGoitaAdvice *advice);

/* Translated: says what the figures are, and are not. */
const char *tokeru_goita_estimate_note(void);

TokeruRows *tokeru_goita_advice_rows(const TokeruGoitaAdvice *advice);
