#include "solvers/lights/walsh.h"

#include <stdlib.h>
#include <string.h>

#define LANE_BITS 4
#define LANES (1 << LANE_BITS)

/* A pass does three levels of the transform. The small table fits the first-level cache, and pays
 * until filling it takes longer than transforming it. */
#define RADIX 8
#define SMALL_TABLE_BITS 9
#define LARGE_TABLE_BITS 12
#define MOST_CELLS_FOR_SMALL_TABLE 400
#define PIECE (1 << SMALL_TABLE_BITS)

/* A cell's filing is its slot, its lane generators and its number, from the high bits down. */
#define CELL_BITS 16

/* The difference of two sums must fit 16 bits. */
#define MOST_CELLS (INT16_MAX / 2)

typedef int16_t Vector __attribute__((vector_size(LANES * sizeof(int16_t))));
typedef TokeruLightsTransform Transform;

#define SIGN(a, b) (1 - 2 * (0x6996 >> ((a) & (b)) & 1))
#define SIGNS_4(a, b, sign)                                                                        \
    (sign) * SIGN(a, b), (sign)*SIGN(a, (b) + 1), (sign)*SIGN(a, (b) + 2), (sign)*SIGN(a, (b) + 3)
#define SIGNS(a, sign)                                                                             \
    {                                                                                              \
        SIGNS_4(a, 0, sign), SIGNS_4(a, 4, sign), SIGNS_4(a, 8, sign), SIGNS_4(a, 12, sign)        \
    }
#define ROWS_4(a, sign)                                                                            \
    SIGNS(a, sign), SIGNS((a) + 1, sign), SIGNS((a) + 2, sign), SIGNS((a) + 3, sign)
#define ROWS(sign)                                                                                 \
    {                                                                                              \
        ROWS_4(0, sign), ROWS_4(4, sign), ROWS_4(8, sign), ROWS_4(12, sign)                        \
    }

/* The lanes of a vector are the choices of the first four generators. This is a cell's sign in
 * each, by whether it is pressed and by which of the four touch it. 0x6996 lists the parities. */
static const Vector lane_signs[2][LANES] = {ROWS(1), ROWS(-1)};

G_ALWAYS_INLINE static inline void butterfly(Vector *a, Vector *b)
{
    Vector sum = *a + *b;
    *b = *a - *b;
    *a = sum;
}

/* Transforms eight vectors that are `stride` apart. With `excess`, keeps no results, and only sets
 * its sign bit in each lane where one is above `record`. */
G_ALWAYS_INLINE static inline void transform_eight(Vector *first, int stride, const Vector *record,
                                                   Vector *excess)
{
    Vector values[RADIX];
#pragma GCC unroll 8
    for (int i = 0; i < RADIX; i++)
        values[i] = first[i * stride];
#pragma GCC unroll 3
    for (int half = 1; half < RADIX; half *= 2) {
#pragma GCC unroll 8
        for (int i = 0; i < RADIX; i++)
            if (!(i & half))
                butterfly(&values[i], &values[i + half]);
    }
#pragma GCC unroll 8
    for (int i = 0; i < RADIX; i++) {
        if (excess)
            *excess |= *record - values[i];
        else
            first[i * stride] = values[i];
    }
}

G_ALWAYS_INLINE static inline void pass(Vector *table, int length, int stride)
{
    for (int group = 0; group < length; group += RADIX * stride)
        for (int i = 0; i < stride; i++)
            transform_eight(table + group + i, stride, NULL, NULL);
}

static void find_highest(const Vector *table, int length, int cells, TokeruLightsFind *find)
{
    for (int i = 0; i < length * LANES; i++) {
        int cost = (cells - table[i / LANES][i % LANES]) / 2;
        if (cost < find->cost)
            *find = (TokeruLightsFind){.cost = cost, .digits = i};
    }
}

/* Fills the table and does every pass but the last, a piece at a time while it is in the cache. */
G_ALWAYS_INLINE static inline void load(const Transform *transform, Vector *table,
                                        const uint8_t *presses)
{
    const uint32_t *filing = transform->filing, *end = filing + transform->coset->cells;
    for (int first = 0; first < transform->slots; first += PIECE) {
        Vector *piece = table + first;
        memset(piece, 0, PIECE * sizeof *piece);
        uint64_t limit = (uint64_t)(first + PIECE) << (LANE_BITS + CELL_BITS);
        for (; filing < end && *filing < limit; filing++) {
            unsigned generators = *filing >> CELL_BITS, cell = *filing % (1 << CELL_BITS);
            table[generators / LANES] += lane_signs[presses[cell]][generators % LANES];
        }
        pass(piece, PIECE, 1);
        pass(piece, PIECE, RADIX);
        if (transform->slots > PIECE)
            pass(piece, PIECE, RADIX * RADIX);
    }
}

G_ALWAYS_INLINE static inline bool search(const Transform *transform, Vector *table,
                                          TokeruLightsFind *find)
{
    int length = transform->slots, cells = transform->coset->cells;
    Vector excess = {0}, record = excess + (int16_t)(cells - 2 * find->cost);
    for (int i = 0; i < length / RADIX; i++)
        transform_eight(table + i, length / RADIX, &record, &excess);
    bool found = false;
    for (int lane = 0; lane < LANES; lane++)
        found |= excess[lane] < 0;
    if (found) {
        pass(table, length, length / RADIX);
        find_highest(table, length, cells, find);
    }
    return found;
}

static void load_portably(const Transform *transform, void *table, int lane, const uint8_t *presses)
{
    load(transform, table, presses);
}

static bool search_portably(const Transform *transform, void *table, int lanes,
                            TokeruLightsFind *find)
{
    return search(transform, table, find);
}

#if defined(__x86_64__) || defined(__i386__)
__attribute__((target("avx2"))) static void load_with_avx2(const Transform *transform, void *table,
                                                           int lane, const uint8_t *presses)
{
    load(transform, table, presses);
}

__attribute__((target("avx2"))) static bool
search_with_avx2(const Transform *transform, void *table, int lanes, TokeruLightsFind *find)
{
    return search(transform, table, find);
}

static void use_best_instructions(Transform *transform)
{
    if (__builtin_cpu_supports("avx2")) {
        transform->load = load_with_avx2;
        transform->search = search_with_avx2;
    }
}
#else
static void use_best_instructions(Transform *transform)
{
    /* Elsewhere the portable code already compiles to the vector unit that every model has. */
}
#endif

bool tokeru_lights_walsh_fits(const TokeruLightsCoset *coset)
{
    return coset->states == 2 && coset->cells <= MOST_CELLS &&
           coset->count >= LANE_BITS + SMALL_TABLE_BITS;
}

static int compare_filings(const void *a, const void *b)
{
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

Transform tokeru_lights_walsh_plan(const TokeruLightsCoset *coset)
{
    bool large =
        coset->cells > MOST_CELLS_FOR_SMALL_TABLE && coset->count >= LANE_BITS + LARGE_TABLE_BITS;
    int table_bits = large ? LARGE_TABLE_BITS : SMALL_TABLE_BITS;
    Transform transform = {
        .coset = coset,
        .generators = LANE_BITS + table_bits,
        .lanes = 1,
        .table_bytes = sizeof(Vector) << table_bits,
        .slots = 1 << table_bits,
        .filing = g_new(uint32_t, coset->cells),
        .load = load_portably,
        .search = search_portably,
    };
    for (int cell = 0; cell < coset->cells; cell++)
        transform.filing[cell] = cell;
    for (int i = 0; i < transform.generators; i++)
        for (int cell = 0; cell < coset->cells; cell++)
            transform.filing[cell] |= (uint32_t)coset->generators[i].pattern[cell]
                                      << (CELL_BITS + i);
    if (large)
        qsort(transform.filing, coset->cells, sizeof *transform.filing, compare_filings);
    use_best_instructions(&transform);
    return transform;
}
