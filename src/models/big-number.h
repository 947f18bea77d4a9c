/* Counts that can pass 64 bits, as text and as cells. */
#pragma once

#include "models/rows-builder.h"

#include <gmp.h>

/* 4126296, for programs. */
char *tokeru_big_digits(const mpz_t number);

/* 4,126,296, for people. */
char *tokeru_big_format(const mpz_t number);

/* Both may be far past the range of a double. */
double tokeru_big_share(const mpz_t part, const mpz_t total);

/* For a digits column. */
void tokeru_rows_add_big(TokeruRowsBuilder *builder, const mpz_t number);

/* A decimal string. */
void tokeru_json_big(TokeruWriter *writer, const char *key, const mpz_t number);
