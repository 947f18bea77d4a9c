#include "solvers/lights/tally.h"

#include "solvers/lights/rules.h"

#include <string.h>

#define LANES 8
#define MOST_STATES TOKERU_LIGHTS_MOST_STATES

/* A block has about as many solutions as there are cells, which balances loading and passes. */
#define FEWEST_SLOTS 64
#define MOST_SLOTS 32768

/* Tallies and costs are 16 bits wide, so each slab of this many cells has slots of its own. */
#define SLAB_CELLS (UINT16_MAX / (MOST_STATES - 1))

/* Unrolled and instrumented, the mixes take minutes to compile. Clang, which builds the fuzzers,
 * decides for itself. */
#if defined(__clang__) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define UNROLLED
#else
#define UNROLLED _Pragma("GCC unroll 100")
#endif

/* A number of cells in each lane. A slot has one for each number of presses. */
typedef uint16_t Count __attribute__((vector_size(LANES * sizeof(uint16_t))));
typedef TokeruLightsTransform Transform;

static int count_slabs(const TokeruLightsCoset *coset)
{
    return (coset->cells + SLAB_CELLS - 1) / SLAB_CELLS;
}

static void load(const Transform *transform, void *table, int lane, const uint8_t *presses)
{
    if (lane == 0)
        memset(table, 0, transform->table_bytes);
    uint16_t *tallies = (uint16_t *)table + lane;
    const uint32_t *filing = transform->filing;
    for (int i = 0, cells = transform->coset->cells; i < cells; i++)
        tallies[(filing[i] + presses[i]) * LANES]++;
}

/* Transforms `order` slots that are `stride` counts apart. */
G_ALWAYS_INLINE static inline void mix(Count *first, int stride, int states, int order)
{
    Count before[MOST_STATES * MOST_STATES];
    UNROLLED
    for (int i = 0; i < order * states; i++)
        before[i] = first[i / states * stride + i % states];
    UNROLLED
    for (int result = 0; result < order * states; result++) {
        int times = result / states, presses = result % states;
        int shift = states - times * (states / order);
        Count sum = before[presses];
        UNROLLED
        for (int i = 1; i < order; i++)
            sum += before[i * states + (presses + i * shift) % states];
        first[times * stride + presses] = sum;
    }
}

G_ALWAYS_INLINE static inline void pass(Count *counts, int length, int stride, int states,
                                        int order)
{
    for (int group = 0; group < length; group += order * stride)
        for (int at = group; at < group + stride; at += states)
            mix(counts + at, stride, states, order);
}

/* With the two numbers constant, a mix unrolls into plain additions, several times as fast. The
 * order of a generator is a power of a prime that divides the states. */
static void pass_unrolled(Count *counts, int length, int stride, int states, int order)
{
#define CASE(fixed_states, fixed_order)                                                            \
    if (states == (fixed_states) && order == (fixed_order))                                        \
    pass(counts, length, stride, fixed_states, fixed_order)
    CASE(2, 2);
    CASE(3, 3);
    CASE(4, 2);
    CASE(4, 4);
    CASE(5, 5);
    CASE(6, 2);
    CASE(6, 3);
    CASE(7, 7);
    CASE(8, 2);
    CASE(8, 4);
    CASE(8, 8);
    CASE(9, 3);
    CASE(9, 9);
    CASE(10, 2);
    CASE(10, 5);
#undef CASE
}

static void add_costs(const Count *slot, int states, int *costs)
{
    Count cost = {0}, at_least = {0};
    for (int presses = states - 1; presses > 0; presses--) {
        at_least += slot[presses];
        cost += at_least;
    }
    for (int lane = 0; lane < LANES; lane++)
        costs[lane] += cost[lane];
}

static bool search(const Transform *transform, void *table, int lanes, TokeruLightsFind *find)
{
    Count *counts = table;
    int states = transform->coset->states, length = transform->table_bytes / sizeof(Count);
    for (int i = 0, stride = states; i < transform->generators; i++) {
        int order = transform->coset->generators[i].order;
        pass_unrolled(counts, length, stride, states, order);
        stride *= order;
    }
    TokeruLightsFind best = *find;
    for (int slot = 0; slot < transform->slots; slot++) {
        int costs[LANES] = {0};
        for (int at = slot * states; at < length; at += transform->slots * states)
            add_costs(counts + at, states, costs);
        for (int lane = 0; lane < lanes; lane++)
            if (G_UNLIKELY(costs[lane] < best.cost))
                best = (TokeruLightsFind){costs[lane], lane, slot};
    }
    bool found = best.cost < find->cost;
    *find = best;
    return found;
}

Transform tokeru_lights_tally_plan(const TokeruLightsCoset *coset)
{
    Transform transform = {
        .coset = coset,
        .lanes = LANES,
        .slots = 1,
        .filing = g_new0(uint32_t, coset->cells),
        .load = load,
        .search = search,
    };
    int states = coset->states;
    double most = MIN(MAX(coset->cells, FEWEST_SLOTS), MOST_SLOTS / count_slabs(coset));
    most = MIN(most, tokeru_lights_coset_size(coset) / LANES);
    for (; transform.generators < coset->count; transform.generators++) {
        const TokeruLightsGenerator *generator = &coset->generators[transform.generators];
        if (transform.slots * generator->order > most)
            break;
        uint32_t offsets[MOST_STATES];
        for (int value = 0; value < states; value++)
            offsets[value] = value * generator->order / states * transform.slots * states;
        for (int cell = 0; cell < coset->cells; cell++)
            transform.filing[cell] += offsets[generator->pattern[cell]];
        transform.slots *= generator->order;
    }
    for (int cell = 0; cell < coset->cells; cell++)
        transform.filing[cell] += cell / SLAB_CELLS * transform.slots * states;
    transform.table_bytes = sizeof(Count) * count_slabs(coset) * transform.slots * states;
    return transform;
}
