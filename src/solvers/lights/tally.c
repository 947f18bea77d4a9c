#include "solvers/lights/tally.h"

#include "solvers/lights/rules.h"

#define LANES 16
#define MOST_STATES TOKERU_LIGHTS_MOST_STATES

/* A block has about as many solutions as half the cells, which balances loading and passes. */
#define FEWEST_SLOTS 64
#define MOST_SLOTS 8192

/* A number of cells in each lane. A slot of the table has one for each number of presses. */
typedef struct {
    int32_t lanes[LANES];
} Count;

typedef TokeruLightsTransform Transform;

static inline void add_count(Count *restrict sum, const Count *restrict count)
{
    for (int lane = 0; lane < LANES; lane++)
        sum->lanes[lane] += count->lanes[lane];
}

static void load(const Transform *transform, void *table, int lane, const uint8_t *presses)
{
    Count *counts = table;
    const uint16_t *slots = transform->slots;
    int states = transform->coset->states;
    for (int i = 0, cells = transform->coset->cells; i < cells; i++)
        counts[slots[i] * states + presses[i]].lanes[lane]++;
}

/* Transforms `order` slots that are `stride` counts apart. */
static void mix(Count *first, int stride, int order, int states)
{
    Count before[MOST_STATES][MOST_STATES];
    for (int i = 0; i < order; i++)
        for (int presses = 0; presses < states; presses++)
            before[i][presses] = first[i * stride + presses];
    for (int times = 0; times < order; times++) {
        int shift = times * (states / order);
        for (int presses = 0; presses < states; presses++) {
            Count sum = before[0][presses];
            for (int i = 1, source = presses; i < order; i++) {
                source += source < shift ? states - shift : -shift;
                add_count(&sum, &before[i][source]);
            }
            first[times * stride + presses] = sum;
        }
    }
}

static Count cost_of(const Count *slot, int states)
{
    Count cost = {0}, at_least = {0};
    for (int presses = states - 1; presses > 0; presses--) {
        add_count(&at_least, &slot[presses]);
        add_count(&cost, &at_least);
    }
    return cost;
}

static bool search(const Transform *transform, void *table, int lanes, TokeruLightsFind *find)
{
    Count *counts = table;
    int states = transform->coset->states, length = transform->table_bytes / sizeof(Count);
    for (int i = 0, stride = states; i < transform->generators; i++) {
        int order = transform->coset->generators[i].order;
        for (int group = 0; group < length; group += order * stride)
            for (int at = group; at < group + stride; at += states)
                mix(counts + at, stride, order, states);
        stride *= order;
    }
    int record = find->cost;
    for (int slot = 0; slot < length / states; slot++) {
        Count cost = cost_of(counts + slot * states, states);
        for (int lane = 0; lane < lanes; lane++)
            if (cost.lanes[lane] < find->cost)
                *find = (TokeruLightsFind){cost.lanes[lane], lane, slot};
    }
    return find->cost < record;
}

Transform tokeru_lights_tally_plan(const TokeruLightsCoset *coset)
{
    Transform transform = {
        .coset = coset,
        .lanes = LANES,
        .slots = g_new0(uint16_t, coset->cells),
        .load = load,
        .search = search,
    };
    double most = MIN(CLAMP(coset->cells / 2, FEWEST_SLOTS, MOST_SLOTS),
                      tokeru_lights_coset_size(coset) / LANES);
    int slots = 1;
    for (; transform.generators < coset->count; transform.generators++) {
        const TokeruLightsGenerator *generator = &coset->generators[transform.generators];
        if (slots * generator->order > most)
            break;
        uint16_t offsets[MOST_STATES];
        for (int value = 0; value < coset->states; value++)
            offsets[value] = value * generator->order / coset->states * slots;
        for (int cell = 0; cell < coset->cells; cell++)
            transform.slots[cell] += offsets[generator->pattern[cell]];
        slots *= generator->order;
    }
    transform.table_bytes = sizeof(Count) * slots * coset->states;
    return transform;
}
