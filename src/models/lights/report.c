#include "models/lights/report.h"

#include "formats/csv.h"
#include "formats/error.h"
#include "formats/number.h"

#include <glib/gi18n-lib.h>

#define MOST_DIGITS_IN_FULL 13
#define SMALLEST_SHARE_AS_PERCENT 1e-5

TokeruLightsGrid *tokeru_lights_make_board(const TokeruLightsRules *rules,
                                           const TokeruLightsGrid *goal, int presses, uint32_t seed,
                                           TokeruProgress *progress, GError **error)
{
    TokeruLightsGenerated made = tokeru_lights_generate(rules, goal, presses, seed, progress);
    g_autofree char *wanted = tokeru_lights_format_presses(presses);
    g_autofree char *most = tokeru_format_count(made.most_presses);
    bool stopped = tokeru_progress_should_stop(progress);
    if (made.outcome == TOKERU_LIGHTS_NEVER_NEEDED)
        tokeru_fail(error, TOKERU_ERROR_INVALID,
                    _("No such board needs %1$s: none needs more than %2$s."), wanted, most);
    else if (made.outcome == TOKERU_LIGHTS_NONE_FOUND && !stopped)
        tokeru_fail(error, TOKERU_ERROR_LIMIT,
                    _("No board could be proved to need %s, though one may exist. Ask for fewer."),
                    wanted);
    else if (!made.board)
        tokeru_lights_fail_unanswered(stopped, error);
    return made.board;
}

static void append_power(GString *text, int prime, int exponent)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    g_string_append_printf(text, "%s%d", text->len ? "×" : "", prime);
    g_autofree char *digits = g_strdup_printf("%d", exponent);
    for (const char *at = digits; exponent > 1 && *at; at++)
        g_string_append(text, raised[*at - '0']);
}

char *tokeru_lights_format_large(const char *digits)
{
    if (strlen(digits) <= MOST_DIGITS_IN_FULL)
        return tokeru_format_digits(digits);
    GString *text = g_string_new(NULL);
    mpz_t rest, factor;
    mpz_init_set_str(rest, digits, 10);
    mpz_init(factor);
    for (int prime = 2; prime <= TOKERU_LIGHTS_MOST_STATES; prime++) {
        mpz_set_ui(factor, prime);
        int exponent = mpz_remove(rest, rest, factor);
        if (exponent > 0)
            append_power(text, prime, exponent);
    }
    mpz_clears(rest, factor, NULL);
    return g_string_free(text, false);
}

char *tokeru_lights_describe_share(const TokeruLightsAnalysis *analysis)
{
    g_autofree char *count = tokeru_lights_format_large(analysis->quiet_patterns);
    if (analysis->nullity == 0)
        return g_strdup(_("Every board can be solved."));
    if (analysis->solvable_share < SMALLEST_SHARE_AS_PERCENT)
        return g_strdup_printf(_("One board in %s can be solved."), count);
    g_autofree char *share = tokeru_format_percent(analysis->solvable_share);
    return g_strdup_printf(_("One board in %1$s can be solved (%2$s)."), count, share);
}

char *tokeru_lights_format_presses(int count)
{
    return tokeru_format_plural("%s press", "%s presses", count);
}

char *tokeru_lights_explain_certificate(int states)
{
    if (states == 2)
        return g_strdup(_(
            "Every press flips an even number of the marked lights, but an odd number must flip."));
    return g_strdup_printf(
        _("Multiply each light by its mark and add them up: modulo %d, no press changes that sum, but the goal has a different one."),
        states);
}

char *tokeru_lights_explain_bound(const TokeruLightsAnswer *answer)
{
    g_autofree char *bound = tokeru_format_count(answer->bound);
    if (answer->out_of_memory)
        return g_strdup_printf(
            _("The search reached its memory limit. A shorter solution may exist, but none under %s."),
            bound);
    return g_strdup_printf(_("A shorter solution may exist, but none under %s."), bound);
}

TokeruLightsAnswer *tokeru_lights_answer_copy(const TokeruLightsAnswer *answer)
{
    TokeruLightsAnswer *copy = g_memdup2(answer, sizeof *answer);
    copy->grid = answer->grid ? tokeru_lights_grid_ref(answer->grid) : NULL;
    copy->system = NULL;
    return copy;
}

static void write_cells(TokeruWriter *writer, const uint8_t *cells, int count)
{
    for (int i = 0; i < count; i++) {
        if (cells[i] == TOKERU_LIGHTS_HOLE)
            tokeru_csv_text(writer, "_");
        else
            tokeru_csv_integer(writer, cells[i]);
    }
}

/* `row` is from 1, or 0 to name the columns alone. */
static void write_cell_names(TokeruWriter *writer, int row, int width)
{
    for (int column = 1; column <= width; column++) {
        g_autofree char *name =
            row ? g_strdup_printf("r%dc%d", row, column) : g_strdup_printf("c%d", column);
        tokeru_csv_text(writer, name);
    }
}

/* With a `kind`, each line starts with it and its row. */
static void write_grid(TokeruWriter *writer, const TokeruLightsGrid *grid, const char *kind)
{
    if (kind) {
        tokeru_csv_text(writer, "answer");
        tokeru_csv_text(writer, "row");
    }
    write_cell_names(writer, 0, grid->width);
    for (int y = 0; tokeru_csv_end_row(writer) && y < grid->height; y++) {
        if (kind) {
            tokeru_csv_text(writer, kind);
            tokeru_csv_integer(writer, y + 1);
        }
        write_cells(writer, grid->cells + y * grid->width, grid->width);
    }
}

void tokeru_lights_write_board_csv(const void *grid, TokeruWriter *writer)
{
    write_grid(writer, grid, NULL);
}

void tokeru_lights_write_answer_csv(const void *data, TokeruWriter *writer)
{
    const TokeruLightsAnswer *answer = data;
    if (answer->verdict == TOKERU_LIGHTS_IMPOSSIBLE)
        write_grid(writer, answer->grid, "certificate");
    else
        write_grid(writer, answer->grid, answer->bound == answer->count ? "fewest" : "best_found");
}

typedef TokeruLightsGrid *(*GridGetter)(const void *list, int index);

/* `order` is as tokeru_arrangement_compute() gives it, for all the grids. */
static void write_list(TokeruWriter *writer, const char *key, const void *list, int length,
                       GridGetter get, const GArray *order)
{
    tokeru_csv_text(writer, key);
    tokeru_csv_text(writer, "count");
    for (int i = 0; i < length; i++) {
        int number = order ? (int)g_array_index(order, guint32, i) : i;
        g_autoptr(TokeruLightsGrid) grid = get(list, number);
        for (int row = 1; i == 0 && row <= grid->height; row++)
            write_cell_names(writer, row, grid->width);
        if (!tokeru_csv_end_row(writer))
            return;
        tokeru_progress_set_fraction(writer->progress, (double)i / length);
        tokeru_csv_integer(writer, number + 1);
        tokeru_csv_integer(writer, tokeru_lights_grid_sum(grid));
        write_cells(writer, grid->cells, grid->size);
    }
    tokeru_csv_end_row(writer);
}

static TokeruLightsGrid *get_solution(const void *listing, int index)
{
    return tokeru_lights_listing_get_presses(listing, index);
}

static void write_solutions(const TokeruRows *rows, const GArray *order, TokeruWriter *writer)
{
    write_list(writer, "solution", tokeru_rows_get_data(rows), tokeru_rows_get_count(rows),
               get_solution, order);
}

void tokeru_lights_write_solutions_csv(const void *rows, TokeruWriter *writer)
{
    write_solutions(rows, NULL, writer);
}

static void write_sorted_solutions(const void *arrangement, TokeruWriter *writer)
{
    tokeru_arrangement_write(arrangement, write_solutions, writer);
}

TokeruExport *tokeru_lights_export_solutions(TokeruTable *table)
{
    TokeruExport *export = tokeru_export_new_for_table("solutions.csv", table);
    if (export)
        export->write = write_sorted_solutions;
    return export;
}

static TokeruLightsGrid *get_pattern(const void *analysis, int index)
{
    return tokeru_lights_analysis_pattern(analysis, index);
}

void tokeru_lights_write_quiet_csv(const void *data, TokeruWriter *writer)
{
    const TokeruLightsAnalysis *analysis = data;
    write_list(writer, analysis->all_quiet ? "pattern" : "generator", analysis, analysis->shown,
               get_pattern, NULL);
}
