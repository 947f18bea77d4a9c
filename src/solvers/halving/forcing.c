#include "solvers/halving/forcing.h"

#include "solvers/halving/hitting-set.h"

#define LEVELS 64
#define NUMBERS_BETWEEN_CHECKS 65536

/* A hard list needs hundreds of numbers, so each round adds this share of those it has. */
#define GROWTH_DIVISOR 8

typedef TokeruHalvingForcing Forcing;

typedef struct {
    TokeruHalvingRules rules;
    TokeruHalvingNumbers numbers;
    int moves;
    uint64_t *masks; /* for each number, the levels of a play that short at which it can go */
    GArray *places;
    TokeruProgress *progress;
} Search;

static uint64_t levels_below(int end)
{
    return end >= LEVELS ? UINT64_MAX : (UINT64_C(1) << end) - 1;
}

static GArray *values_of(const Search *search)
{
    GArray *values = g_array_new(false, false, sizeof(uint64_t));
    for (guint i = 0; i < search->places->len; i++)
        g_array_append_val(values, search->numbers.values[g_array_index(search->places, guint, i)]);
    return values;
}

static TokeruHalvingAnswer solve_chosen(const Search *search)
{
    g_autoptr(GArray) values = values_of(search);
    g_autoptr(TokeruProgress) silent = tokeru_progress_new_step(search->progress, 0, 0);
    return tokeru_halving_solve(search->rules, tokeru_halving_numbers_of(values), silent);
}

/* Adds the numbers with the fewest chances among those that `play` leaves standing. */
static void add_survivors(Search *search, TokeruHalvingAnswer play)
{
    uint64_t removals = play.early_removals;
    if (play.moves > 0)
        removals |= UINT64_C(1) << (tokeru_halving_count_halvings(play) % LEVELS);
    guint end = search->places->len + 1 + search->places->len / GROWTH_DIVISOR;
    for (int chances = 0; chances <= LEVELS && search->places->len < end; chances++)
        for (guint i = 0; i < search->numbers.count && search->places->len < end; i++)
            if (!(search->masks[i] & removals) && __builtin_popcountll(search->masks[i]) == chances)
                g_array_append_val(search->places, i);
}

static bool gather(Search *search)
{
    for (TokeruHalvingAnswer play = {0}; play.moves < search->moves; play = solve_chosen(search)) {
        if (tokeru_progress_should_stop(search->progress))
            return false;
        tokeru_progress_set_fraction(search->progress, (double)play.moves / search->moves);
        add_survivors(search, play);
    }
    return true;
}

static void thin_out(Search *search)
{
    for (int i = (int)search->places->len - 1; i >= 0; i--) {
        guint place = g_array_index(search->places, guint, i);
        g_array_remove_index(search->places, i);
        if (solve_chosen(search).bound < search->moves)
            g_array_insert_val(search->places, i, place);
    }
}

static int count_removals(const Search *search, int halvings)
{
    if (halvings == LEVELS)
        return 1;
    uint64_t masks[TOKERU_HALVING_MOST_EXPLAINED], best = 0;
    TokeruHittingProblem problem = {masks, search->places->len, levels_below(halvings + 1)};
    for (gsize i = 0; i < problem.count; i++) {
        masks[i] = search->masks[g_array_index(search->places, guint, i)];
        if (!(masks[i] & problem.allowed))
            return 0;
    }
    tokeru_hitting_set_search(problem, LEVELS + 1, false, &best, search->progress);
    return __builtin_popcountll(best);
}

static int compare_places(const void *a, const void *b)
{
    guint first = *(const guint *)a, second = *(const guint *)b;
    return (first > second) - (first < second);
}

Forcing *tokeru_halving_forcing_new(TokeruHalvingRules rules, TokeruHalvingNumbers numbers,
                                    int moves, TokeruProgress *progress)
{
    g_autofree uint64_t *masks = g_new(uint64_t, numbers.count);
    g_autoptr(GArray) places = g_array_new(false, false, sizeof(guint));
    Search search = {rules, numbers, moves, masks, places, progress};
    for (gsize i = 0; i < numbers.count; i++) {
        if (i % NUMBERS_BETWEEN_CHECKS == 0 && tokeru_progress_should_stop(progress))
            return NULL;
        masks[i] = tokeru_halving_find_levels(rules, numbers.values[i]) & levels_below(moves);
    }
    if (!gather(&search))
        return NULL;
    if (places->len <= TOKERU_HALVING_MOST_EXPLAINED)
        thin_out(&search);
    g_array_sort(places, compare_places);

    g_autoptr(TokeruHalvingForcing) forcing = g_new0(Forcing, 1);
    forcing->places = g_array_ref(places);
    forcing->values = values_of(&search);
    forcing->tabulated = places->len <= TOKERU_HALVING_MOST_EXPLAINED;
    for (int halvings = 0; forcing->tabulated && halvings < moves; halvings++)
        forcing->removals[halvings] = count_removals(&search, halvings);
    return tokeru_progress_should_stop(progress) ? NULL : g_steal_pointer(&forcing);
}

void tokeru_halving_forcing_free(Forcing *forcing)
{
    g_array_unref(forcing->places);
    g_array_unref(forcing->values);
    g_free(forcing);
}
