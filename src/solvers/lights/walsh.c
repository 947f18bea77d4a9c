#include "solvers/lights/walsh.h"

#define LANE_BITS 4
#define LANES (1 << LANE_BITS)

/* A pass does three levels of the transform. The small table fits the first-level cache, and pays
 * until filling it takes longer than transforming it. */
#define RADIX 8
#define SMALL_TABLE_BITS 9
#define LARGE_TABLE_BITS 12
#define MOST_CELLS_FOR_SMALL_TABLE 512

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

G_ALWAYS_INLINE static inline void load(const Transform *transform, Vector *table,
                                        const uint8_t *presses)
{
    const uint16_t *slots = transform->slots;
    for (int i = 0, cells = transform->coset->cells; i < cells; i++)
        table[slots[i] / LANES] += lane_signs[presses[i]][slots[i] % LANES];
}

G_ALWAYS_INLINE static inline void butterfly(Vector *a, Vector *b)
{
    Vector sum = *a + *b;
    *b = *a - *b;
    *a = sum;
}

/* Transforms eight vectors that are `stride` apart. With `excess`, also sets its sign bit in each
 * lane where a result is above `record`. */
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
        first[i * stride] = values[i];
        if (excess)
            *excess |= *record - values[i];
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

G_ALWAYS_INLINE static inline bool search(const Transform *transform, Vector *table,
                                          TokeruLightsFind *find)
{
    const int small = 1 << SMALL_TABLE_BITS;
    int length = transform->table_bytes / sizeof(Vector), cells = transform->coset->cells;
    for (Vector *piece = table; piece < table + length; piece += small) {
        pass(piece, small, 1);
        pass(piece, small, RADIX);
        if (length > small)
            pass(piece, small, RADIX * RADIX);
    }
    Vector excess = {0}, record = excess + (int16_t)(cells - 2 * find->cost);
    for (int i = 0; i < length / RADIX; i++)
        transform_eight(table + i, length / RADIX, &record, &excess);
    bool found = false;
    for (int lane = 0; lane < LANES; lane++)
        found |= excess[lane] < 0;
    if (found)
        find_highest(table, length, cells, find);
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

Transform tokeru_lights_walsh_plan(const TokeruLightsCoset *coset, bool portable)
{
    bool large =
        coset->cells > MOST_CELLS_FOR_SMALL_TABLE && coset->count >= LANE_BITS + LARGE_TABLE_BITS;
    int table_bits = large ? LARGE_TABLE_BITS : SMALL_TABLE_BITS;
    Transform transform = {
        .coset = coset,
        .generators = LANE_BITS + table_bits,
        .lanes = 1,
        .table_bytes = sizeof(Vector) << table_bits,
        .slots = g_new0(uint16_t, coset->cells),
        .load = load_portably,
        .search = search_portably,
    };
    for (int i = 0; i < transform.generators; i++)
        for (int cell = 0; cell < coset->cells; cell++)
            transform.slots[cell] |= coset->generators[i].pattern[cell] << i;
    if (!portable)
        use_best_instructions(&transform);
    return transform;
}
