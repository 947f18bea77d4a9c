#include "solvers/lights/chase.h"

#include <string.h>

#define MOST_WORDS TOKERU_LIGHTS_POLYNOMIAL_WORDS

/* Multiplying by this moves the low bit of each byte into the top byte, in order. */
#define GATHERING_FACTOR UINT64_C(0x0102040810204080)

/* A row of cells, a bit each, from words[1] on. The zero word at each end saves edge cases. */
typedef struct {
    uint64_t words[MOST_WORDS + 2];
} Row;

#define SPREAD_1(bits)                                                                             \
    {                                                                                              \
        (bits) & 1, (bits) >> 1 & 1, (bits) >> 2 & 1, (bits) >> 3 & 1, (bits) >> 4 & 1,            \
            (bits) >> 5 & 1, (bits) >> 6 & 1, (bits) >> 7                                          \
    }
#define SPREAD_4(n) SPREAD_1(n), SPREAD_1((n) + 1), SPREAD_1((n) + 2), SPREAD_1((n) + 3)
#define SPREAD_16(n) SPREAD_4(n), SPREAD_4((n) + 4), SPREAD_4((n) + 8), SPREAD_4((n) + 12)
#define SPREAD_64(n) SPREAD_16(n), SPREAD_16((n) + 16), SPREAD_16((n) + 32), SPREAD_16((n) + 48)

/* The eight cells that each byte of a row stands for. */
static const uint8_t spread[256][8] = {SPREAD_64(0), SPREAD_64(64), SPREAD_64(128), SPREAD_64(192)};

static int words_in(int width)
{
    return (width + 63) / 64;
}

static void pack(const uint8_t *cells, int width, uint64_t *words)
{
    int x = 0;
    for (; x + 64 <= width; x += 64) {
        uint64_t word = 0;
        for (int i = 0; i < 64; i += 8) {
            uint64_t eight;
            memcpy(&eight, cells + x + i, sizeof eight);
            word |= GUINT64_FROM_LE(eight) * GATHERING_FACTOR >> 56 << i;
        }
        words[x / 64] = word;
    }
    if (x == width)
        return;
    uint64_t word = 0;
    for (int i = 0; x + i < width; i++)
        word |= (uint64_t)cells[x + i] << i;
    words[x / 64] = word;
}

static void unpack(const uint64_t *words, int width, uint8_t *cells)
{
    int x = 0;
    for (; x + 64 <= width; x += 64) {
        uint64_t word = words[x / 64];
        for (int i = 0; i < 64; i += 8)
            memcpy(cells + x + i, spread[word >> i & 0xFF], 8);
    }
    for (; x < width; x++)
        cells[x] = words[x / 64] >> x % 64 & 1;
}

static void clear_row(Row *row, int width)
{
    memset(row->words, 0, (words_in(width) + 2) * sizeof *row->words);
}

static void add_words(Row *restrict sum, const uint64_t *restrict words, int width)
{
    for (int i = 0; i < words_in(width); i++)
        sum->words[i + 1] ^= words[i];
}

/* Adds `row` moved one cell left and one cell right. */
static void add_neighbours(Row *restrict sum, const Row *restrict row, int width)
{
    const uint64_t *words = row->words;
    int count = words_in(width);
    for (int i = 1; i <= count; i++)
        sum->words[i] ^=
            (words[i] << 1 | words[i - 1] >> 63) ^ (words[i] >> 1 | words[i + 1] << 63);
    sum->words[count] &= UINT64_MAX >> (64 * count - width);
}

/* Horner's rule for polynomial(A) applied to `row`. */
static void apply(const TokeruLightsPolynomial *polynomial, const Row *row, int width, Row *result)
{
    Row spare;
    Row *rows[2] = {result, &spare};
    clear_row(result, width);
    clear_row(&spare, width);
    for (int power = tokeru_lights_polynomial_degree(polynomial); power >= 0; power--) {
        Row *next = rows[power % 2];
        clear_row(next, width);
        add_neighbours(next, rows[1 - power % 2], width);
        if (polynomial->bits[power / 64] >> power % 64 & 1)
            add_words(next, row->words + 1, width);
    }
}

static void row_of_polynomial(const TokeruLightsPolynomial *polynomial, int width, Row *row)
{
    Row first_cell;
    clear_row(&first_cell, width);
    first_cell.words[1] = 1;
    apply(polynomial, &first_cell, width, row);
}

/* Presses `edge` in the first row and chases the lights down. Leaves in `edge` what the last row
 * still needs. `need` is NULL for none. The rows of presses are written `stride` words apart,
 * unless `presses` is NULL. */
static void chase_down(const TokeruLightsChase *chase, const uint64_t *need, Row *edge,
                       uint64_t *presses, ptrdiff_t stride)
{
    int width = chase->width;
    Row spare;
    Row *row = edge, *other = &spare;
    clear_row(other, width);
    for (int y = 0; y < chase->height; y++) {
        if (presses)
            memcpy(presses + y * stride, row->words + 1, words_in(width) * sizeof *presses);
        add_neighbours(other, row, width);
        add_words(other, row->words + 1, width);
        if (need)
            add_words(other, need + y * words_in(width), width);
        Row *below = other;
        other = row;
        row = below;
    }
    if (row != edge)
        memcpy(edge->words, row->words, (words_in(width) + 2) * sizeof *row->words);
}

static void fibonacci(int index, bool constant, int words, TokeruLightsPolynomial *result)
{
    TokeruLightsPolynomial choice;
    tokeru_lights_polynomial_init(&choice, words, 0);
    choice.bits[index / 64] = UINT64_C(1) << index % 64;
    tokeru_lights_polynomial_init(result, words, 0);
    tokeru_lights_polynomial_add_fibonacci(result, choice.bits, index + 1, constant);
}

void tokeru_lights_chase_init(TokeruLightsChase *chase, int width, int height)
{
    int words = MAX(width, height) / 64 + 1;
    TokeruLightsPolynomial top_to_bottom, characteristic;
    fibonacci(height, true, words, &top_to_bottom);
    fibonacci(width, false, words, &characteristic);
    tokeru_lights_polynomial_bezout(&top_to_bottom, &characteristic, &chase->bezout);
    chase->width = width;
    chase->height = height;
    chase->nullity = tokeru_lights_polynomial_degree(&chase->bezout.divisor);
}

/* The top rows of the quiet patterns are the first one and its images under powers of A. */
static void advance_quiet_row(Row *top, int width)
{
    Row last = *top;
    clear_row(top, width);
    add_neighbours(top, &last, width);
}

static bool overlap_is_odd(const Row *a, const Row *b, int width)
{
    uint64_t overlap = 0;
    for (int i = 1; i <= words_in(width); i++)
        overlap ^= a->words[i] & b->words[i];
    return __builtin_parityll(overlap);
}

/* The wiring is symmetric, so any quiet pattern that covers an odd number of the lights is a
 * certificate. The chase has moved them all to the last row, so the pattern is built upwards. */
static void find_certificate(const TokeruLightsChase *chase, const Row *left, uint64_t *weights)
{
    Row edge = {0};
    row_of_polynomial(&chase->bezout.annihilator, chase->width, &edge);
    for (int i = 1; i < chase->nullity && !overlap_is_odd(&edge, left, chase->width); i++)
        advance_quiet_row(&edge, chase->width);
    int stride = words_in(chase->width);
    chase_down(chase, NULL, &edge, weights + (chase->height - 1) * stride, -stride);
}

bool tokeru_lights_chase_solve(const TokeruLightsChase *chase, const uint64_t *need,
                               uint64_t *answer)
{
    int width = chase->width;
    Row left, top;
    clear_row(&left, width);
    chase_down(chase, need, &left, NULL, 0);

    /* Cell j of a row is the j-th Fibonacci polynomial of A, applied to the first cell. */
    TokeruLightsPolynomial rest, quotient;
    tokeru_lights_polynomial_init(&rest, chase->bezout.divisor.words, 0);
    tokeru_lights_polynomial_add_fibonacci(&rest, left.words + 1, width, false);
    tokeru_lights_polynomial_divide(&rest, &chase->bezout.divisor, &quotient);
    if (tokeru_lights_polynomial_degree(&rest) >= 0) {
        find_certificate(chase, &left, answer);
        return false;
    }
    if (chase->nullity > 0)
        row_of_polynomial(&quotient, width, &left);
    apply(&chase->bezout.inverse, &left, width, &top);
    chase_down(chase, need, &top, answer, words_in(width));
    return true;
}

void tokeru_lights_chase_quiet(const TokeruLightsChase *chase, int index, uint64_t *pattern)
{
    Row top = {0};
    row_of_polynomial(&chase->bezout.annihilator, chase->width, &top);
    for (int i = 0; i < index; i++)
        advance_quiet_row(&top, chase->width);
    chase_down(chase, NULL, &top, pattern, words_in(chase->width));
}

uint64_t *tokeru_lights_chase_new_bits(const TokeruLightsChase *chase)
{
    return g_new(uint64_t, words_in(chase->width) * chase->height);
}

void tokeru_lights_chase_pack(const TokeruLightsChase *chase, const uint8_t *cells, uint64_t *bits)
{
    for (int y = 0; y < chase->height; y++)
        pack(cells + y * chase->width, chase->width, bits + y * words_in(chase->width));
}

void tokeru_lights_chase_unpack(const TokeruLightsChase *chase, const uint64_t *bits,
                                uint8_t *cells)
{
    for (int y = 0; y < chase->height; y++)
        unpack(bits + y * words_in(chase->width), chase->width, cells + y * chase->width);
}
