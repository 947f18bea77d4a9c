#include "solvers/lights/listing.h"

#include "solvers/lights/residues.h"

#include <stdlib.h>

/* Every order is at least 2, so more generators than this make too many solutions. */
#define MOST_GENERATORS 20
G_STATIC_ASSERT(1 << MOST_GENERATORS == TOKERU_LIGHTS_MOST_LISTED);

struct TokeruLightsListing {
    TokeruLightsGrid *starts[TOKERU_LIGHTS_MOST_STATES]; /* a solution for each goal */
    int goals;
    TokeruLightsCoset *coset;
    int length;
    uint64_t *rows; /* the cost in the high half, the solution's number in the low */
};

static int compare_rows(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static bool list_goal(TokeruLightsListing *listing, int goal, TokeruProgress *progress)
{
    const TokeruLightsCoset *coset = listing->coset;
    int size = listing->length / listing->goals;
    g_autofree uint8_t *current = g_malloc(coset->cells);
    for (int cell = 0; cell < coset->cells; cell++)
        current[cell] = tokeru_lights_grid_value(listing->starts[goal], cell);
    for (int step = 0, number = goal * size; step < size; step++, number++) {
        if (tokeru_progress_should_stop(progress))
            return false;
        tokeru_progress_set_fraction(progress, (double)number / listing->length);
        if (step > 0)
            tokeru_lights_coset_step(coset, step, current);
        listing->rows[number] = (uint64_t)residues_sum(current, coset->cells) << 32 | number;
    }
    return true;
}

TokeruLightsListing *tokeru_lights_listing_new(const TokeruLightsSystem *system,
                                               const TokeruLightsTargets *targets,
                                               TokeruProgress *progress)
{
    if (tokeru_lights_system_count_generators(system) > MOST_GENERATORS)
        return NULL;
    g_autoptr(TokeruLightsListing) listing = g_new0(TokeruLightsListing, 1);
    for (; listing->goals < targets->count; listing->goals++)
        listing->starts[listing->goals] =
            tokeru_lights_grid_ref(targets->items[listing->goals].presses);
    g_autoptr(TokeruLightsGrid) nothing =
        tokeru_lights_grid_new_filled(targets->items[0].presses, 0);
    listing->coset = tokeru_lights_system_coset(system, nothing, progress);
    double length = tokeru_lights_coset_size(listing->coset) * listing->goals;
    if (listing->coset->partial || length > TOKERU_LIGHTS_MOST_LISTED)
        return NULL;

    listing->length = length;
    listing->rows = g_new(uint64_t, listing->length);
    for (int goal = 0; goal < listing->goals; goal++)
        if (!list_goal(listing, goal, progress))
            return NULL;
    qsort(listing->rows, listing->length, sizeof *listing->rows, compare_rows);
    return g_steal_pointer(&listing);
}

void tokeru_lights_listing_free(TokeruLightsListing *listing)
{
    for (int goal = 0; goal < listing->goals; goal++)
        tokeru_lights_grid_unref(listing->starts[goal]);
    tokeru_lights_coset_free(listing->coset);
    g_free(listing->rows);
    g_free(listing);
}

int tokeru_lights_listing_get_length(const TokeruLightsListing *listing)
{
    return listing->length;
}

int tokeru_lights_listing_get_cost(const TokeruLightsListing *listing, int row)
{
    return listing->rows[row] >> 32;
}

TokeruLightsGrid *tokeru_lights_listing_get_presses(const TokeruLightsListing *listing, int row)
{
    const TokeruLightsCoset *coset = listing->coset;
    uint32_t number = listing->rows[row], size = listing->length / listing->goals;
    const TokeruLightsGrid *start = listing->starts[number / size];
    g_autofree uint8_t *presses = g_malloc(coset->cells);
    tokeru_lights_coset_seek(coset, number % size, presses);
    for (int cell = 0; cell < coset->cells; cell++)
        presses[cell] = (presses[cell] + tokeru_lights_grid_value(start, cell)) % coset->states;
    return tokeru_lights_grid_new_shaped(start, presses);
}
