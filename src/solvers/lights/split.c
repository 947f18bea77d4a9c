#include "solvers/lights/split.h"

#include "solvers/lights/residues.h"

/* Classes 0 and 1 are one colour, 2 and 3 the other. */
#define CLASSES 4
#define MOST_CLASS_BITS 23
#define MOST_KEY_BITS 8
#define LOOKUP_BITS 12
#define LOOKUP_SIZE (1 << LOOKUP_BITS)
#define CACHED_SUMS 8192
#define SHORTEST_BUTTERFLIES 64
#define CHOICES_BETWEEN_CHECKS 256

/* A *choice* is the entry of a class's table. Its *image* is linear in it, and the images of the
 * two choices of a colour add up to: the choices of the other colour's two classes, and a key that
 * is zero exactly when some solution makes both choices. */
#define SECOND_CHOICE_SHIFT 24
#define KEY_SHIFT 48
#define CHOICE_MASK ((1 << SECOND_CHOICE_SHIFT) - 1)

/* Independent bit vectors in echelon form. Each carries a label, and labels add as vectors do. */
typedef struct {
    uint64_t vectors[64], labels[64];
    int rank;
} Span;

typedef struct {
    int cells, bits;
    Span span;           /* of its cells' columns, labelled with their coordinates */
    uint64_t probes[64]; /* bit j of a choice is the parity of probes[j] and the generators used */
    int16_t *costs;      /* by choice */
    int cheapest;
    uint64_t low_images[LOOKUP_SIZE], high_images[LOOKUP_SIZE];
    uint32_t *sorted; /* the choices by key, then by cost */
    uint32_t *starts; /* where each key and cost begins in `sorted` */
} Class;

typedef struct {
    Span span; /* of both classes' choices side by side, labelled with generators and key */
    int key_bits;
    int level; /* every solution that costs less than this on the colour has been seen */
} Colour;

typedef struct {
    TokeruLightsCoset *part;
    uint64_t *columns; /* for each cell, the generators that touch it */
    Class classes[CLASSES];
    Colour colours[2];
    int best_cost;
    uint64_t best_generators;
    TokeruProgress *progress;
} Split;

/* Takes from `vector` all that the span can, and returns the label of what it took. */
static uint64_t span_reduce(const Span *span, uint64_t *vector)
{
    uint64_t label = 0;
    for (int i = 0; i < span->rank; i++) {
        if ((*vector ^ span->vectors[i]) < *vector) {
            *vector ^= span->vectors[i];
            label ^= span->labels[i];
        }
    }
    return label;
}

static uint64_t span_label(const Span *span, uint64_t vector)
{
    return span_reduce(span, &vector);
}

static bool span_add(Span *span, uint64_t vector, uint64_t label)
{
    label ^= span_reduce(span, &vector);
    if (!vector)
        return false;
    span->vectors[span->rank] = vector;
    span->labels[span->rank++] = label;
    return true;
}

static uint64_t bit(int index)
{
    return UINT64_C(1) << index;
}

static Class *class_of(Split *split, int cell)
{
    int place = split->part->places[cell], width = split->part->width;
    int x = place % width, y = place / width;
    return &split->classes[(x + y) % 2 * 2 + y % 2];
}

static uint64_t choice_of(const Class *class, uint64_t generators)
{
    uint64_t choice = 0;
    for (int j = 0; j < class->bits; j++)
        choice |= (uint64_t)__builtin_parityll(class->probes[j] & generators) << j;
    return choice;
}

static bool measure_classes(Split *split)
{
    const TokeruLightsCoset *part = split->part;
    for (int cell = 0; cell < part->cells; cell++) {
        for (int i = 0; i < part->count; i++)
            split->columns[cell] |= (uint64_t)part->generators[i].pattern[cell] << i;
        Class *class = class_of(split, cell);
        if (span_add(&class->span, split->columns[cell], bit(class->bits)))
            class->probes[class->bits++] = split->columns[cell];
        if (++class->cells > INT16_MAX || class->bits > MOST_CLASS_BITS)
            return false;
    }
    return true;
}

static bool measure_colour(Colour *colour, const Class *pair, int generators)
{
    for (int i = 0; i < generators; i++) {
        uint64_t both = choice_of(&pair[0], bit(i)) | choice_of(&pair[1], bit(i)) << pair[0].bits;
        if (!span_add(&colour->span, both, bit(i)))
            return false;
    }
    for (int j = 0; j < pair[0].bits + pair[1].bits; j++)
        colour->key_bits += span_add(&colour->span, bit(j), bit(generators + colour->key_bits));
    return colour->key_bits <= MOST_KEY_BITS;
}

static void split_free(Split *split)
{
    for (int i = 0; i < CLASSES; i++) {
        g_free(split->classes[i].costs);
        g_free(split->classes[i].sorted);
        g_free(split->classes[i].starts);
    }
    g_free(split->columns);
    g_free(split);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Split, split_free)

/* NULL where the structure is missing. */
static Split *split_new(const TokeruLightsCoset *part)
{
    if (part->states != 2 || part->count > 2 * MOST_CLASS_BITS || part->cells > CLASSES * INT16_MAX)
        return NULL;
    g_autoptr(Split) split = g_new0(Split, 1);
    split->part = (TokeruLightsCoset *)part;
    split->columns = g_new0(uint64_t, part->cells);
    bool fits = measure_classes(split) &&
                measure_colour(&split->colours[0], &split->classes[0], part->count) &&
                measure_colour(&split->colours[1], &split->classes[2], part->count);
    return fits ? g_steal_pointer(&split) : NULL;
}

bool tokeru_lights_split_applies(const TokeruLightsCoset *part)
{
    g_autoptr(Split) split = split_new(part);
    return split != NULL;
}

static void butterflies(int16_t *restrict low, int16_t *restrict high, int count)
{
    for (int i = 0; i < count; i++) {
        int16_t sum = low[i] + high[i];
        high[i] = low[i] - high[i];
        low[i] = sum;
    }
}

/* The Walsh-Hadamard transform over all but the bits below `done`, in pieces that fit the cache. */
static void transform(int16_t *sums, int length, int done)
{
    if (length > CACHED_SUMS) {
        transform(sums, length / 2, done);
        transform(sums + length / 2, length / 2, done);
        butterflies(sums, sums + length / 2, length / 2);
        return;
    }
    for (int half = done; half < length; half *= 2)
        for (int at = 0; at < length; at += 2 * half)
            butterflies(sums + at, sums + at + half, half);
}

static void tabulate_costs(Split *split, Class *class)
{
    /* Short butterflies do not vectorise, so each cell is entered with those levels done. */
    int length = 1 << class->bits, done = MIN(length, SHORTEST_BUTTERFLIES);
    int16_t *sums = class->costs = g_new0(int16_t, length);
    for (int cell = 0; cell < split->part->cells; cell++) {
        if (class_of(split, cell) != class)
            continue;
        int slot = span_label(&class->span, split->columns[cell]);
        for (int i = 0; i < done; i++)
            sums[slot / done * done + i] +=
                __builtin_parity(slot & i) == split->part->presses[cell] ? 1 : -1;
    }
    transform(sums, length, done);
    int16_t cells = class->cells, cheapest = cells;
    for (int i = 0; i < length; i++) {
        sums[i] = (cells - sums[i]) >> 1;
        cheapest = MIN(cheapest, sums[i]);
    }
    class->cheapest = cheapest;
}

static void tabulate_images(Split *split, int index)
{
    Class *class = &split->classes[index];
    const Class *others = &split->classes[index < 2 ? 2 : 0];
    int offset = index % 2 ? class[-1].bits : 0, generators = split->part->count;
    for (int j = 0; j < class->bits; j++) {
        uint64_t label = span_label(&split->colours[index / 2].span, bit(offset + j));
        uint64_t image = choice_of(&others[0], label) |
                         choice_of(&others[1], label) << SECOND_CHOICE_SHIFT |
                         label >> generators << KEY_SHIFT;
        uint64_t *images = j < LOOKUP_BITS ? class->low_images : class->high_images;
        for (int i = 0, known = 1 << j % LOOKUP_BITS; i < known; i++)
            images[known + i] = images[i] ^ image;
    }
}

static inline uint64_t image_of(const Class *class, uint32_t choice)
{
    return class->low_images[choice % LOOKUP_SIZE] ^ class->high_images[choice / LOOKUP_SIZE];
}

static inline int bucket_of(const Class *class, int key, int cost)
{
    return key * (class->cells + 1) + cost;
}

static void sort_choices(Class *class, int key_bits)
{
    int buckets = bucket_of(class, 1 << key_bits, 0);
    uint32_t length = 1U << class->bits;
    uint32_t *starts = class->starts = g_new0(uint32_t, buckets + 2);
    class->sorted = g_new(uint32_t, length);
    for (uint32_t i = 0; i < length; i++)
        starts[bucket_of(class, image_of(class, i) >> KEY_SHIFT, class->costs[i]) + 2]++;
    for (int i = 2; i <= buckets; i++)
        starts[i] += starts[i - 1];
    for (uint32_t i = 0; i < length; i++) {
        int bucket = bucket_of(class, image_of(class, i) >> KEY_SHIFT, class->costs[i]);
        class->sorted[starts[bucket + 1]++] = i;
    }
}

/* Tries one choice of a colour's first class with a whole bucket of its second. */
static void try_choices(Split *split, int colour, uint32_t first, int bucket)
{
    const Class *pair = &split->classes[2 * colour], *others = &split->classes[2 - 2 * colour];
    uint64_t first_image = image_of(&pair[0], first);
    for (uint32_t i = pair[1].starts[bucket]; i < pair[1].starts[bucket + 1]; i++) {
        uint64_t second = pair[1].sorted[i], image = first_image ^ image_of(&pair[1], second);
        int cost = split->colours[colour].level + others[0].costs[image & CHOICE_MASK] +
                   others[1].costs[image >> SECOND_CHOICE_SHIFT];
        if (cost < split->best_cost) {
            split->best_cost = cost;
            split->best_generators =
                span_label(&split->colours[colour].span, first | second << pair[0].bits);
        }
    }
}

/* Counts the solutions at a colour's level, and with `visit`, tries them. -1 when stopped. */
static double list_level(Split *split, int colour, bool visit)
{
    const Class *pair = &split->classes[2 * colour];
    int level = split->colours[colour].level;
    int from = MAX(pair[0].cheapest, level - pair[1].cells);
    int to = MIN(pair[0].cells, level - pair[1].cheapest);
    double count = 0;
    for (int key = 0; key < 1 << split->colours[colour].key_bits; key++) {
        for (int cost = from; cost <= to; cost++) {
            const uint32_t *firsts = &pair[0].starts[bucket_of(&pair[0], key, cost)];
            int bucket = bucket_of(&pair[1], key, level - cost);
            uint32_t seconds = pair[1].starts[bucket + 1] - pair[1].starts[bucket];
            count += (double)(firsts[1] - firsts[0]) * seconds;
            for (uint32_t i = firsts[0]; visit && seconds && i < firsts[1]; i++) {
                bool check = seconds > CHOICES_BETWEEN_CHECKS || i % CHOICES_BETWEEN_CHECKS == 0;
                if (check && tokeru_progress_should_stop(split->progress))
                    return -1;
                try_choices(split, colour, pair[0].sorted[i], bucket);
            }
        }
    }
    return count;
}

static int lower_bound(const Split *split)
{
    return MIN(split->colours[0].level + split->colours[1].level, split->best_cost);
}

static void search(Split *split)
{
    for (int i = 0; i < CLASSES; i++) {
        if (tokeru_progress_should_stop(split->progress))
            return;
        tabulate_costs(split, &split->classes[i]);
        tabulate_images(split, i);
        if (tokeru_progress_should_stop(split->progress))
            return;
        sort_choices(&split->classes[i], split->colours[i / 2].key_bits);
        split->colours[i / 2].level += split->classes[i].cheapest;
    }
    for (int start = lower_bound(split); lower_bound(split) < split->best_cost;) {
        int colour = list_level(split, 1, false) < list_level(split, 0, false);
        if (list_level(split, colour, true) < 0)
            return;
        split->colours[colour].level++;
        tokeru_progress_set_fraction(split->progress, (lower_bound(split) - start + 1.0) /
                                                          (split->best_cost - start + 1.0));
    }
}

int tokeru_lights_split(TokeruLightsCoset *part, TokeruProgress *progress)
{
    g_autoptr(Split) split = split_new(part);
    g_assert(split);
    split->progress = progress;
    split->best_cost = residues_sum(part->presses, part->cells);
    search(split);
    for (int i = 0; i < part->count; i++)
        if (split->best_generators & bit(i))
            residues_add(part->presses, part->generators[i].pattern, part->cells, 2);
    return lower_bound(split);
}
