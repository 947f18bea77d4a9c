#include "models/goita/range.h"

#include "formats/csv.h"
#include "formats/error.h"
#include "formats/goita/pieces.h"
#include "formats/number.h"
#include "models/goita/fraction.h"
#include "solvers/goita/count.h"
#include "solvers/goita/listing.h"

#include <glib/gi18n-lib.h>

#define ROWS_PER_REPORT 4096
#define SAMPLE_ROWS 200

/* 20! is the largest factorial in 64 bits. */
#define FACTORIALS 21

static TokeruGoitaIndex index_of_number(const mpz_t number)
{
    TokeruGoitaIndex index = {0};
    gmp_snprintf(index.digits, sizeof index.digits, "%Zd", number);
    return index;
}

bool tokeru_goita_index_read(const char *text, TokeruGoitaIndex *index, GError **error)
{
    mpz_t number;
    mpz_init(number);
    bool valid = tokeru_goita_parse_index(text, number, error);
    if (valid && mpz_sizeinbase(number, 10) >= TOKERU_GOITA_INDEX_SIZE - 1)
        valid = tokeru_fail(error, TOKERU_ERROR_LIMIT, _("No deck has that many patterns."));
    if (valid)
        *index = index_of_number(number);
    mpz_clear(number);
    return valid;
}

TokeruGoitaIndex tokeru_goita_index_move(const TokeruGoitaIndex *index, int64_t places)
{
    mpz_t number, step;
    mpz_init_set_str(number, index->digits, 10);
    mpz_init_set_d(step, (double)places);
    mpz_add(number, number, step);
    if (mpz_sgn(number) <= 0)
        mpz_set_ui(number, 1);
    TokeruGoitaIndex moved = index_of_number(number);
    mpz_clears(number, step, NULL);
    return moved;
}

bool tokeru_goita_index_find(const TokeruGoitaDeck *deck, const TokeruGoitaPattern *pattern,
                             TokeruGoitaIndex *index, TokeruProgress *progress, GError **error)
{
    mpz_t number;
    mpz_init(number);
    bool found = tokeru_goita_index_of(deck, pattern, number, progress);
    *index = index_of_number(number);
    mpz_clear(number);
    return found || tokeru_fail_stopped(error);
}

TokeruGoitaRange tokeru_goita_range_resize(const TokeruGoitaRange *range, uint64_t limit)
{
    mpz_t from, left;
    mpz_init_set_str(from, range->from.digits, 10);
    mpz_init_set_str(left, range->last.digits, 10);
    mpz_sub(left, left, from);
    mpz_add_ui(left, left, 1);
    /* This gives the largest value for a number that does not fit. */
    uint64_t length = g_ascii_strtoull(index_of_number(left).digits, NULL, 10);
    mpz_clears(from, left, NULL);
    TokeruGoitaRange resized = *range;
    resized.length = MIN(length, limit);
    return resized;
}

static bool find_first(TokeruGoitaRange *range, const mpz_t from, TokeruProgress *progress,
                       GError **error)
{
    g_autoptr(TokeruGoitaCount) count = tokeru_goita_count(&range->deck, progress);
    if (!count)
        return tokeru_fail_stopped(error);
    range->last = index_of_number(count->patterns);
    if (mpz_cmp(from, count->patterns) > 0) {
        g_autofree char *wanted = tokeru_big_format(from);
        g_autofree char *last = tokeru_big_format(count->patterns);
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("There is no pattern %s: the last is %s."), wanted, last);
    }
    return tokeru_goita_pattern_at(&range->deck, from, &range->first, progress) ||
           tokeru_fail_stopped(error);
}

bool tokeru_goita_range_find(TokeruGoitaRange *range, const TokeruGoitaDeck *deck,
                             const TokeruGoitaIndex *from, uint64_t limit, TokeruProgress *progress,
                             GError **error)
{
    *range = (TokeruGoitaRange){.deck = *deck, .from = *from};
    mpz_t number;
    mpz_init_set_str(number, from->digits, 10);
    bool found = tokeru_goita_check_deck(deck, error) && find_first(range, number, progress, error);
    mpz_clear(number);
    if (found)
        *range = tokeru_goita_range_resize(range, limit);
    return found;
}

void tokeru_goita_pattern_probability(const TokeruGoitaDeck *deck,
                                      const TokeruGoitaPattern *pattern, mpq_t probability)
{
    tokeru_goita_count_pattern_deals(deck, pattern, mpq_numref(probability));
    tokeru_goita_count_deals(deck, mpq_denref(probability));
    mpq_canonicalize(probability);
}

/* Reducing and printing a fraction would be most of the time of a row, and millions of patterns
 * share a few thousand probabilities. */
typedef struct {
    const TokeruGoitaDeck *deck;
    uint64_t factorials[FACTORIALS];
    GHashTable *texts; /* from a pattern's symmetries to its numerator and denominator */
} Probabilities;

/* The ways to reorder like pieces within each hand and the undealt rest. The probability depends
 * on nothing else. 0 where that does not fit. */
static uint64_t count_symmetries(const Probabilities *known, const TokeruGoitaPattern *pattern)
{
    uint64_t product = 1;
    for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++) {
        int undealt = known->deck->pieces.count[kind];
        for (int seat = 0; seat <= known->deck->players; seat++) {
            int alike = seat < known->deck->players ? pattern->hands[seat].count[kind] : undealt;
            if (alike >= FACTORIALS ||
                !g_uint64_checked_mul(&product, product, known->factorials[alike]))
                return 0;
            undealt -= alike;
        }
    }
    return product;
}

static GStrv describe_probability(const TokeruGoitaDeck *deck, const TokeruGoitaPattern *pattern)
{
    mpq_t probability;
    mpq_init(probability);
    tokeru_goita_pattern_probability(deck, pattern, probability);

    char *texts[] = {tokeru_big_digits(mpq_numref(probability)),
                     tokeru_big_digits(mpq_denref(probability)), NULL};
    mpq_clear(probability);
    return g_memdup2(texts, sizeof texts);
}

static GStrv find_probability(Probabilities *known, const TokeruGoitaPattern *pattern)
{
    uint64_t symmetries = count_symmetries(known, pattern);
    GStrv texts = symmetries ? g_hash_table_lookup(known->texts, &symmetries) : NULL;
    if (!texts) {
        texts = describe_probability(known->deck, pattern);
        g_hash_table_insert(known->texts, g_memdup2(&symmetries, sizeof symmetries), texts);
    }
    return texts;
}

static void count_up(TokeruGoitaIndex *index)
{
    size_t length = strlen(index->digits), place = length;
    while (place > 0 && index->digits[place - 1] == '9')
        index->digits[--place] = '0';
    if (place > 0) {
        index->digits[place - 1]++;
    } else {
        index->digits[0] = '1';
        index->digits[length] = '0';
    }
}

void tokeru_goita_range_write(const TokeruGoitaRange *range, TokeruGoitaListedWriter write_listed,
                              TokeruWriter *writer)
{
    g_autoptr(GHashTable) texts =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, (GDestroyNotify)g_strfreev);
    Probabilities known = {&range->deck, {1}, texts};
    for (int n = 1; n < FACTORIALS; n++)
        known.factorials[n] = n * known.factorials[n - 1];

    TokeruGoitaPattern pattern = range->first;
    TokeruGoitaIndex index = range->from;
    for (uint64_t row = 0; row < range->length && tokeru_writer_continue(writer); row++) {
        GStrv parts = find_probability(&known, &pattern);
        write_listed(range, &(TokeruGoitaListed){index.digits, &pattern, parts[0], parts[1]},
                     writer);
        tokeru_goita_next_pattern(&range->deck, &pattern);
        count_up(&index);
        if (row % ROWS_PER_REPORT == 0) {
            tokeru_progress_set_fraction(writer->progress, (double)row / (double)range->length);
            tokeru_progress_set_count(writer->progress, row);
        }
    }
}

/* Every field is a number, which needs no quoting. */
static void write_csv_row(const TokeruGoitaRange *range, const TokeruGoitaListed *listed,
                          TokeruWriter *writer)
{
    g_string_append(writer->text, listed->index);
    for (int seat = 0; seat < range->deck.players; seat++) {
        g_string_append_c(writer->text, ',');
        tokeru_goita_append_digits(writer->text, &listed->pattern->hands[seat]);
    }
    const char *numbers[] = {listed->numerator, listed->denominator};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        g_string_append_c(writer->text, ',');
        g_string_append(writer->text, numbers[i]);
    }
    tokeru_csv_end_row(writer);
}

void tokeru_goita_range_write_csv(const void *data, TokeruWriter *writer)
{
    const TokeruGoitaRange *range = data;
    tokeru_csv_text(writer, "index");
    for (int seat = 0; seat < range->deck.players; seat++)
        g_string_append_printf(writer->text, ",hand%d", seat + 1);
    g_string_append(writer->text, ",numerator,denominator");
    tokeru_csv_end_row(writer);
    tokeru_goita_range_write(range, write_csv_row, writer);
}

uint64_t tokeru_goita_range_estimate_bytes(const TokeruGoitaRange *range)
{
    TokeruGoitaRange sample = *range;
    sample.length = MIN(range->length, SAMPLE_ROWS);
    if (range->length > SAMPLE_ROWS)
        sample.from = tokeru_goita_index_move(&range->from, (int64_t)(range->length / 2));
    g_autoptr(GString) text = g_string_new(NULL);
    tokeru_goita_range_write(&sample, write_csv_row, &(TokeruWriter){.text = text});
    double bytes = (double)text->len / (double)sample.length * (double)range->length;
    return (uint64_t)MIN(bytes, (double)G_MAXINT64);
}
