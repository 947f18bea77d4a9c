#include "models/lights/report.h"

#include "formats/csv.h"
#include "formats/number.h"

#include <glib/gi18n-lib.h>

#define MOST_DIGITS_IN_FULL 13
#define SMALLEST_SHARE_AS_PERCENT 1e-5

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
    g_autofree char *count = tokeru_lights_format_large(analysis->one_in);
    if (g_str_equal(analysis->one_in, "1"))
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

static const char *describe_reach(const TokeruLightsRules *rules, const TokeruLightsGrid *shape)
{
    static const char *const sentences[] = {
        [TOKERU_LIGHTS_PLUS] = N_("A press changes a light and the four beside it."),
        [TOKERU_LIGHTS_X] = N_("A press changes a light and the four at its corners."),
        [TOKERU_LIGHTS_BOX] = N_("A press changes a light and the eight around it."),
        [TOKERU_LIGHTS_RING] = N_("A press changes the lights around it, but not its own."),
        [TOKERU_LIGHTS_KNIGHT] = N_("A press changes a light and those a knight’s move away."),
        [TOKERU_LIGHTS_CROSS] = N_("A press changes its whole row and column."),
        [TOKERU_LIGHTS_HEX] = N_("A press changes a light and the six that touch it."),
    };
    if (rules->wiring)
        return _("Each press changes the lights that it is wired to.");
    if (rules->pattern == TOKERU_LIGHTS_PLUS && shape->height == 1)
        return _("A press changes a light and the two beside it.");
    return _(sentences[rules->pattern]);
}

char *tokeru_lights_describe_press(const TokeruLightsRules *rules, const TokeruLightsGrid *shape)
{
    GString *text = g_string_new(describe_reach(rules, shape));
    if (rules->torus && !rules->wiring && shape->height > 1)
        g_string_append_printf(text, " %s", _("Opposite edges count as neighbours."));
    if (rules->states > 2) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text, _("Each change adds 1, and %d goes back to off."),
                               rules->states - 1);
    }
    return g_string_free(text, false);
}

char *tokeru_lights_describe_goal(const TokeruLightsRules *rules, const TokeruLightsGrid *goal)
{
    if (rules->all_alike)
        return g_strdup(_("The goal is to make all the lights alike."));
    int state = tokeru_lights_grid_find_only_value(goal);
    if (state <= 0)
        return g_strdup(state == 0 ? _("The goal is to turn every light off.")
                                   : _("The goal is to match the picture."));
    return rules->states == 2
               ? g_strdup(_("The goal is to turn every light on."))
               : g_strdup_printf(_("The goal is to bring every light to %d."), state);
}

char *tokeru_lights_explain_certificate(const TokeruLightsRules *rules)
{
    if (rules->all_alike && rules->states == 2)
        return g_strdup(_(
            "Every press flips an even number of the marked lights, but an odd number must flip, whether all end off or all end on."));
    if (rules->all_alike)
        return g_strdup_printf(
            _("Multiply each light by its mark and add them up: modulo %d, no press changes that sum. It is 0 whenever all are alike, but not here."),
            rules->states);
    if (rules->states == 2)
        return g_strdup(_(
            "Every press flips an even number of the marked lights, but an odd number must flip."));
    return g_strdup_printf(
        _("Multiply each light by its mark and add them up: modulo %d, no press changes that sum, but the goal has a different one."),
        rules->states);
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

void tokeru_lights_write_batch_csv(const void *data, TokeruWriter *writer)
{
    const TokeruLightsBatch *batch = data;
    tokeru_csv_text(writer, "board");
    tokeru_csv_text(writer, "presses");
    tokeru_csv_text(writer, "row");
    write_cell_names(writer, 0, batch->goal->width);
    for (guint i = 0; i < batch->boards->len; i++) {
        const TokeruLightsGrid *board = batch->boards->pdata[i];
        for (int y = 0; y < board->height; y++) {
            if (!tokeru_csv_end_row(writer))
                return;
            tokeru_csv_integer(writer, i + 1);
            tokeru_csv_integer(writer, g_array_index(batch->presses, int, i));
            tokeru_csv_integer(writer, y + 1);
            write_cells(writer, board->cells + y * board->width, board->width);
        }
    }
    tokeru_csv_end_row(writer);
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

/* A list of grids has a column for each cell, after its number and its count. */
static TokeruExport *with_columns_for(const TokeruLightsGrid *board, TokeruExport *export)
{
    export->column_count = 2 + board->size;
    return export;
}

TokeruExport *tokeru_lights_export_solutions(TokeruTable *table, const TokeruLightsGrid *board)
{
    TokeruExport *export = tokeru_export_new_for_table("solutions.csv", table);
    if (!export)
        return NULL;
    export->write = write_sorted_solutions;
    return with_columns_for(board, export);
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

TokeruExport *tokeru_lights_export_quiet_patterns(const TokeruLightsAnalysis *analysis,
                                                  const TokeruLightsGrid *board)
{
    return with_columns_for(board,
                            tokeru_export_new("quiet-patterns.csv", tokeru_lights_write_quiet_csv,
                                              tokeru_lights_analysis_ref(analysis),
                                              tokeru_lights_analysis_unref));
}
