#include "models/big-number.h"

#include "formats/json.h"
#include "formats/number.h"

char *tokeru_big_digits(const mpz_t number)
{
    return mpz_get_str(g_malloc(mpz_sizeinbase(number, 10) + 2), 10, number);
}

char *tokeru_big_format(const mpz_t number)
{
    g_autofree char *digits = tokeru_big_digits(number);
    return tokeru_format_digits(digits);
}

void tokeru_rows_add_big(TokeruRowsBuilder *builder, const mpz_t number)
{
    g_autofree char *digits = tokeru_big_digits(number);
    tokeru_rows_add_text(builder, digits);
}

double tokeru_big_share(const mpz_t part, const mpz_t total)
{
    mpq_t share;
    mpq_init(share);
    mpq_set_num(share, part);
    mpq_set_den(share, total);
    double value = mpq_get_d(share);
    mpq_clear(share);
    return value;
}

void tokeru_json_big(TokeruWriter *writer, const char *key, const mpz_t number)
{
    g_autofree char *digits = tokeru_big_digits(number);
    tokeru_json_string(writer, key, digits);
}
