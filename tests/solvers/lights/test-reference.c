/* Matches the published and independently computed tables of the reference folder. */
#include "formats/lights/board.h"
#include "formats/lights/notation.h"
#include "solvers/lights/census.h"
#include "solvers/lights/referee.h"
#include "support/support.h"

#define LARGEST_TORUS 50

static int number(const char *text)
{
    return g_ascii_strtoll(text, NULL, 10);
}

static TokeruLightsBoardFile *read_board(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_autoptr(TokeruText) decoded = tokeru_text_decode(bytes, NULL, NULL);
    TokeruLightsBoardFile *file =
        tokeru_lights_board_read_text(decoded, TOKERU_LIGHTS_MOST_STATES, &error);
    g_assert_no_error(error);
    return file;
}

static const char *option_value(GStrv options, const char *name, const char *otherwise)
{
    for (; *options; options++)
        if (g_str_equal(*options, name))
            return options[1];
    return otherwise;
}

static void check_case(GStrv row)
{
    g_autoptr(TokeruLightsBoardFile) file = read_board(row[0]);
    g_auto(GStrv) options = g_strsplit(row[1], " ", -1);
    const char *wires = option_value(options, "--wiring", NULL);
    if (wires)
        file->wiring = tokeru_lights_wiring_read(wires, file->grid, NULL);
    TokeruLightsRules rules = {.states = number(option_value(options, "--states", "2")),
                               .torus = strstr(row[1], "--torus"),
                               .wiring = file->wiring};
    g_autoptr(TokeruLightsGrid) goal =
        tokeru_lights_grid_new_filled(file->grid, number(option_value(options, "--target", "0")));
    g_autoptr(TokeruLightsGrid) need = tokeru_lights_grid_new_need(file->grid, goal, rules.states);
    g_autoptr(TokeruLightsAnswer) answer = referee_solve(&rules, need);
    g_assert_cmpint(answer->verdict == TOKERU_LIGHTS_IMPOSSIBLE, ==,
                    g_str_equal(row[2], "unsolvable"));
    if (answer->verdict == TOKERU_LIGHTS_IMPOSSIBLE)
        return;
    g_assert_true(answer->count == number(row[2]) && answer->bound == answer->count);
    mpz_t solutions;
    mpz_init(solutions);
    tokeru_lights_system_count_quiet(answer->system, solutions);
    g_assert_cmpint(mpz_get_ui(solutions), ==, number(row[3]));
    mpz_clear(solutions);
}

static void check_fewest(const TokeruLightsGrid *need, const char *fewest)
{
    g_autoptr(TokeruLightsAnswer) answer = referee_solve(&TOKERU_LIGHTS_CLASSIC_RULES, need);
    g_assert_cmpint(answer->count, ==, number(fewest));
    g_assert_cmpint(answer->bound, ==, answer->count);
}

static void check_all_on(GStrv row)
{
    g_autoptr(TokeruLightsGrid) need = tokeru_lights_grid_new(number(row[0]), number(row[0]));
    memset(need->cells, 1, need->size);
    check_fewest(need, row[1]);
}

static void check_large(GStrv row)
{
    g_autoptr(TokeruLightsBoardFile) file = read_board(row[3]);
    check_fewest(file->grid, row[2]);
}

static void check_nullity(GStrv row, bool torus)
{
    g_autoptr(TokeruLightsGrid) shape = tokeru_lights_grid_new(number(row[0]), number(row[0]));
    g_autoptr(TokeruLightsSystem) system =
        tokeru_lights_system_new(&(TokeruLightsRules){.states = 2, .torus = torus}, shape, NULL);
    g_assert_cmpint(tokeru_lights_system_count_generators(system), ==, number(row[1]));
}

static void check_square(GStrv row)
{
    check_nullity(row, false);
}

static void check_torus(GStrv row)
{
    if (number(row[0]) >= 3 && number(row[0]) <= LARGEST_TORUS)
        check_nullity(row, true);
}

typedef struct {
    const char *name;
    void (*check)(GStrv row);
} Table;

static void test_table(const void *data)
{
    const Table *table = data;
    g_autofree char *path = g_strdup_printf("data/lights/%s.tsv", table->name);
    g_autoptr(GPtrArray) rows = support_reference_rows(path);
    g_assert_cmpint(rows->len, >, 0);
    for (guint i = 0; i < rows->len; i++)
        table->check(rows->pdata[i]);
}

static void test_distribution(void)
{
    g_autoptr(GPtrArray) rows = support_reference_rows("data/lights/distribution-5x5.tsv");
    g_autoptr(TokeruLightsGrid) shape = tokeru_lights_grid_new(5, 5);
    g_autoptr(TokeruLightsCensus) census =
        tokeru_lights_census_new(&TOKERU_LIGHTS_CLASSIC_RULES, shape, false, NULL);
    g_assert_cmpint(census->most_presses + 1, ==, rows->len);
    for (guint i = 0; i < rows->len; i++)
        g_assert_cmpint(census->boards[i], ==, number(((GStrv)rows->pdata[i])[1]));
}

int main(int argc, char **argv)
{
    static const Table tables[] = {
        {"cases", check_case},          {"fewest-all-on", check_all_on},
        {"large", check_large},         {"nullity-square", check_square},
        {"nullity-torus", check_torus},
    };
    support_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autofree char *path = g_strconcat("/lights/reference/", tables[i].name, NULL);
        g_test_add_data_func(path, &tables[i], test_table);
    }
    g_test_add_func("/lights/reference/distribution", test_distribution);
    return g_test_run();
}
