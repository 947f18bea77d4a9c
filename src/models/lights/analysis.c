#include "models/lights/analysis.h"

#include "formats/error.h"
#include "formats/number.h"
#include "models/big-number.h"
#include "models/rows-builder.h"
#include "solvers/lights/census.h"

#include <glib/gi18n-lib.h>

typedef TokeruLightsAnalysis Analysis;

bool tokeru_lights_fail_unanswered(bool stopped, GError **error)
{
    if (stopped)
        return tokeru_fail_stopped(error);
    return tokeru_fail(
        error, TOKERU_ERROR_LIMIT,
        _("This board is too large for its rules. Apart from the classic game, the limit is about a million cells, and a few thousand holes."));
}

char *tokeru_lights_count_solutions(const TokeruLightsSystem *system)
{
    mpz_t count;
    mpz_init(count);
    tokeru_lights_system_count_quiet(system, count);
    char *digits = tokeru_big_digits(count);
    mpz_clear(count);
    return digits;
}

static bool is_prime(int states)
{
    return states == 2 || states == 3 || states == 5 || states == 7;
}

Analysis *tokeru_lights_analysis_new(const TokeruLightsRules *rules, const TokeruLightsGrid *shape,
                                     TokeruProgress *progress, GError **error)
{
    TokeruLightsSystem *system = tokeru_lights_system_new(rules, shape, progress);
    if (!system) {
        tokeru_lights_fail_unanswered(tokeru_progress_should_stop(progress), error);
        return NULL;
    }
    Analysis *analysis = g_atomic_rc_box_new0(Analysis);
    analysis->system = system;
    analysis->states = rules->states;
    analysis->lights = tokeru_lights_grid_count_lights(shape);
    analysis->quiet_patterns = tokeru_lights_count_solutions(system);
    analysis->has_rank = is_prime(rules->states);
    analysis->shown = analysis->nullity = tokeru_lights_system_count_generators(system);
    analysis->rank = analysis->lights - analysis->nullity;

    double count = g_ascii_strtod(analysis->quiet_patterns, NULL);
    analysis->solvable_share = 1 / count;
    if (count <= TOKERU_LIGHTS_MOST_QUIET_SHOWN) {
        g_autoptr(TokeruLightsGrid) nothing = tokeru_lights_grid_new_filled(shape, 0);
        analysis->all_quiet = tokeru_lights_listing_new(system, nothing, progress);
    }
    if (analysis->all_quiet)
        analysis->shown = tokeru_lights_listing_get_length(analysis->all_quiet) - 1;
    return analysis;
}

Analysis *tokeru_lights_analysis_ref(const Analysis *analysis)
{
    return g_atomic_rc_box_acquire((Analysis *)analysis);
}

static void clear(void *data)
{
    Analysis *analysis = data;
    g_clear_pointer(&analysis->all_quiet, tokeru_lights_listing_free);
    tokeru_lights_system_free(analysis->system);
    g_free(analysis->quiet_patterns);
}

void tokeru_lights_analysis_unref(void *analysis)
{
    g_atomic_rc_box_release_full(analysis, clear);
}

TokeruLightsGrid *tokeru_lights_analysis_pattern(const Analysis *analysis, int index)
{
    /* The first of the listing presses nothing. */
    if (analysis->all_quiet)
        return tokeru_lights_listing_get_presses(analysis->all_quiet, index + 1);
    return tokeru_lights_system_generator(analysis->system, index);
}

TokeruRows *tokeru_lights_analysis_rows(const TokeruLightsAnalysis *analysis)
{
    static const TokeruColumn columns[] = {
        {"quiet_patterns", N_("Quiet Patterns"), TOKERU_COLUMN_DIGITS},
        {"rank", N_("Rank"), TOKERU_COLUMN_INTEGER},
        {"nullity", N_("Nullity"), TOKERU_COLUMN_INTEGER},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    tokeru_rows_add_text(builder, analysis->quiet_patterns);
    if (analysis->has_rank) {
        tokeru_rows_add_integer(builder, analysis->rank);
        tokeru_rows_add_integer(builder, analysis->nullity);
    } else {
        tokeru_rows_add_blank(builder);
        tokeru_rows_add_blank(builder);
    }
    return tokeru_rows_builder_end(builder);
}

static TokeruRows *census_rows(const TokeruLightsCensus *census)
{
    static const TokeruColumn columns[] = {
        {"presses", N_("Fewest Presses"), TOKERU_COLUMN_INTEGER},
        {"boards", N_("Boards"), TOKERU_COLUMN_INTEGER},
        {"share", N_("Share"), TOKERU_COLUMN_SHARE},
        {NULL},
    };
    double total = 0;
    for (int presses = 0; presses <= census->most_presses; presses++)
        total += census->boards[presses];
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int presses = 0; presses <= census->most_presses; presses++) {
        tokeru_rows_add_integer(builder, presses);
        tokeru_rows_add_integer(builder, census->boards[presses]);
        tokeru_rows_add_share(builder, census->boards[presses] / total);
    }
    return tokeru_rows_builder_end(builder);
}

static int most_lights_counted(int states, bool unique)
{
    int lights = 0;
    while (tokeru_lights_census_fits(states, lights + 1, unique))
        lights++;
    return lights;
}

TokeruRows *tokeru_lights_analysis_count_boards(const Analysis *analysis,
                                                const TokeruLightsRules *rules,
                                                const TokeruLightsGrid *shape,
                                                TokeruProgress *progress, GError **error)
{
    bool unique = analysis->nullity == 0;
    if (!tokeru_lights_census_fits(rules->states, analysis->lights, unique)) {
        tokeru_fail(
            error, TOKERU_ERROR_LIMIT,
            _("There are too many boards to count. With %1$d states the limit is %2$d lights, or %3$d where no quiet pattern exists."),
            rules->states, most_lights_counted(rules->states, false),
            most_lights_counted(rules->states, true));
        return NULL;
    }
    g_autoptr(TokeruLightsCensus) census = tokeru_lights_census_new(rules, shape, unique, progress);
    if (!census)
        tokeru_fail_stopped(error);
    return census ? census_rows(census) : NULL;
}

static void get_solution_cell(const void *listing, uint64_t row, int column, TokeruCell *cell)
{
    cell->integer = column == 0 ? (int64_t)row + 1 : tokeru_lights_listing_get_cost(listing, row);
}

static void free_listing(void *listing)
{
    if (listing)
        tokeru_lights_listing_free(listing);
}

TokeruRows *tokeru_lights_analysis_list_solutions(const Analysis *analysis,
                                                  const TokeruLightsGrid *need,
                                                  TokeruProgress *progress, GError **error)
{
    static const TokeruColumn columns[] = {
        {"solution", N_("Solution"), TOKERU_COLUMN_INTEGER},
        {"count", N_("Presses"), TOKERU_COLUMN_INTEGER},
        {NULL},
    };
    static const TokeruRowsKind kind = {columns, get_solution_cell, free_listing};
    bool solvable;
    g_autoptr(TokeruLightsGrid) presses =
        tokeru_lights_system_solve(analysis->system, need, &solvable);
    if (!solvable)
        return tokeru_rows_new(&kind, NULL, 0);
    TokeruLightsListing *listing = tokeru_lights_listing_new(analysis->system, presses, progress);
    if (listing)
        return tokeru_rows_new(&kind, listing, tokeru_lights_listing_get_length(listing));
    g_autofree char *most = tokeru_format_count(TOKERU_LIGHTS_MOST_LISTED);
    if (tokeru_progress_should_stop(progress))
        tokeru_fail_stopped(error);
    else
        tokeru_fail(
            error, TOKERU_ERROR_LIMIT,
            _("There are too many solutions to list. The limit is %s, and fewer on a very large board."),
            most);
    return NULL;
}
