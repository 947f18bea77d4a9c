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

/* The quiet patterns, times a fraction that leaves a whole number. */
static char *scale_quiet(const TokeruLightsSystem *system, int times, int parts)
{
    mpz_t count;
    mpz_init(count);
    tokeru_lights_system_count_quiet(system, count);
    mpz_mul_ui(count, count, times);
    mpz_divexact_ui(count, count, parts);
    char *digits = tokeru_big_digits(count);
    mpz_clear(count);
    return digits;
}

char *tokeru_lights_count_solutions(const TokeruLightsAnswer *answer)
{
    return scale_quiet(answer->system, answer->goals_reached, 1);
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
    tokeru_lights_rules_copy(&analysis->rules, rules);
    analysis->lights = tokeru_lights_grid_count_lights(shape);
    analysis->quiet_patterns = scale_quiet(system, 1, 1);
    analysis->has_rank = is_prime(rules->states);
    analysis->shown = analysis->nullity = tokeru_lights_system_count_generators(system);
    analysis->rank = analysis->lights - analysis->nullity;

    g_autoptr(TokeruLightsGrid) nothing = tokeru_lights_grid_new_filled(shape, 0);
    g_auto(TokeruLightsTargets) shifts = tokeru_lights_targets_find(rules, system, nothing);
    analysis->solutions = scale_quiet(system, shifts.count, 1);
    analysis->one_in = scale_quiet(system, shifts.count, tokeru_lights_rules_count_goals(rules));
    analysis->solvable_share = 1 / g_ascii_strtod(analysis->one_in, NULL);
    if (g_ascii_strtod(analysis->quiet_patterns, NULL) <= TOKERU_LIGHTS_MOST_QUIET_SHOWN)
        analysis->all_quiet =
            tokeru_lights_listing_new(system, &(TokeruLightsTargets){1, {{0, nothing}}}, progress);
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
    g_clear_pointer(&analysis->rules.wiring, tokeru_lights_wiring_unref);
    g_free(analysis->quiet_patterns);
    g_free(analysis->solutions);
    g_free(analysis->one_in);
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
                                                const TokeruLightsGrid *shape,
                                                TokeruProgress *progress, GError **error)
{
    const TokeruLightsRules *rules = &analysis->rules;
    bool unique = analysis->nullity == 0 && !rules->all_alike;
    if (!tokeru_lights_census_fits(rules->states, analysis->lights, unique)) {
        tokeru_fail(
            error, TOKERU_ERROR_LIMIT,
            _("There are too many boards to count. With %1$d states the limit is %2$d lights, or %3$d where no quiet pattern exists."),
            rules->states, most_lights_counted(rules->states, false),
            most_lights_counted(rules->states, !rules->all_alike));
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
    g_auto(TokeruLightsTargets) targets =
        tokeru_lights_targets_find(&analysis->rules, analysis->system, need);
    if (targets.count == 0)
        return tokeru_rows_new(&kind, NULL, 0);
    TokeruLightsListing *listing = tokeru_lights_listing_new(analysis->system, &targets, progress);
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
