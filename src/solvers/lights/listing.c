#include "solvers/lights/listing.h"

#include "solvers/lights/residues.h"

#include <stdlib.h>

/* Every order is at least 2, so more generators than this make too many solutions. */
#define MOST_GENERATORS 20
G_STATIC_ASSERT(1 << MOST_GENERATORS == TOKERU_LIGHTS_MOST_LISTED);

struct TokeruLightsListing {
    TokeruLightsGrid *shape;
    TokeruLightsCoset *coset;
    int length;
    uint64_t *rows; /* the cost in the high half, the solution's number in the low */
};

static int compare_rows(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

TokeruLightsListing *tokeru_lights_listing_new(const TokeruLightsSystem *system,
                                               const TokeruLightsGrid *presses,
                                               TokeruProgress *progress)
{
    if (tokeru_lights_system_count_generators(system) > MOST_GENERATORS)
        return NULL;
    g_autoptr(TokeruLightsListing) listing = g_new0(TokeruLightsListing, 1);
    listing->shape = tokeru_lights_grid_ref(presses);
    TokeruLightsCoset *coset = tokeru_lights_system_coset(system, presses, progress);
    listing->coset = coset;
    if (coset->partial || tokeru_lights_coset_size(coset) > TOKERU_LIGHTS_MOST_LISTED)
        return NULL;

    listing->length = tokeru_lights_coset_size(coset);
    listing->rows = g_new(uint64_t, listing->length);
    g_autofree uint8_t *current = g_memdup2(coset->presses, coset->cells);
    for (int number = 0; number < listing->length; number++) {
        if (tokeru_progress_should_stop(progress))
            return NULL;
        tokeru_progress_set_fraction(progress, (double)number / listing->length);
        if (number > 0)
            tokeru_lights_coset_step(coset, number, current);
        listing->rows[number] = (uint64_t)residues_sum(current, coset->cells) << 32 | number;
    }
    qsort(listing->rows, listing->length, sizeof *listing->rows, compare_rows);
    return g_steal_pointer(&listing);
}

void tokeru_lights_listing_free(TokeruLightsListing *listing)
{
    tokeru_lights_grid_unref(listing->shape);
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
    g_autofree uint8_t *presses = g_malloc(listing->coset->cells);
    tokeru_lights_coset_seek(listing->coset, (uint32_t)listing->rows[row], presses);
    return tokeru_lights_grid_new_shaped(listing->shape, presses);
}
