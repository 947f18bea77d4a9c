/* Exact probabilities as text and as cells. */
#pragma once

#include "models/big-number.h"

/* The columns that tokeru_goita_add_probability() fills. A spreadsheet would read 3/4 as a date. */
#define TOKERU_GOITA_PROBABILITY_COLUMNS                                                           \
    {"probability", N_("Probability"), TOKERU_COLUMN_SHARE},                                       \
        {"numerator", NULL, TOKERU_COLUMN_DIGITS, TOKERU_COLUMN_CSV_ONLY},                         \
    {                                                                                              \
        "denominator", NULL, TOKERU_COLUMN_DIGITS, TOKERU_COLUMN_CSV_ONLY                          \
    }

/* "13/23", always with its slash. */
char *tokeru_goita_fraction_text(const mpq_t fraction);

/* "1 in 27.1"; "never" for 0. */
char *tokeru_goita_format_one_in(double probability);

void tokeru_goita_set_fraction(mpq_t fraction, const mpz_t part, const mpz_t whole);

void tokeru_goita_add_probability(TokeruRowsBuilder *builder, const mpq_t probability);
