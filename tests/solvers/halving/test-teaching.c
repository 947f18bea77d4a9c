/* The numbers that force a count, and new puzzles, against breadth-first search. */
#include "solvers/halving/breadth-first.h"
#include "solvers/halving/forcing.h"
#include "solvers/halving/generate.h"
#include "support/support.h"

#define MOST_STATES 200000
#define MOST_NUMBERS 10

static int search(TokeruHalvingRules rules, TokeruHalvingNumbers numbers)
{
    int moves = breadth_first_moves(numbers.values, numbers.count, rules.divisor, rules.modulus,
                                    MOST_STATES);
    g_assert_cmpint(moves, >=, 0);
    return moves;
}

static int play_greedily(TokeruHalvingRules rules, TokeruHalvingNumbers numbers)
{
    g_autofree uint64_t *values = g_memdup2(numbers.values, numbers.count * sizeof *values);
    int moves = 0;
    for (gsize left = numbers.count; left > 0; moves++) {
        gsize kept = 0;
        for (gsize i = 0; i < left; i++)
            if (values[i] % rules.modulus)
                values[kept++] = values[i];
        for (gsize i = 0; kept == left && i < left; i++)
            values[i] /= rules.divisor;
        left = kept;
    }
    return moves;
}

/* Tries every choice of removals within so many halvings. */
static int count_removals(TokeruHalvingRules rules, TokeruHalvingNumbers numbers, int halvings)
{
    int fewest = 0;
    for (guint choice = 1; choice < 2U << halvings; choice++) {
        g_autoptr(GString) play = g_string_new(NULL);
        for (int level = 0; level <= halvings; level++)
            g_string_append(play, choice >> level & 1 ? "RH" : "H");
        int removals = __builtin_popcount(choice);
        if ((!fewest || removals < fewest) &&
            sequence_clears(play->str, numbers.values, numbers.count, rules.divisor, rules.modulus))
            fewest = removals;
    }
    return fewest;
}

static void check_forcing(TokeruHalvingRules rules, TokeruHalvingNumbers numbers)
{
    int moves = search(rules, numbers);
    g_autoptr(TokeruHalvingForcing) forcing =
        tokeru_halving_forcing_new(rules, numbers, moves, NULL);
    TokeruHalvingNumbers few = tokeru_halving_numbers_of(forcing->values);
    g_assert_cmpint(search(rules, few), ==, moves);
    for (guint i = 0; i < few.count; i++) {
        g_assert_cmpuint(few.values[i], ==,
                         numbers.values[g_array_index(forcing->places, guint, i)]);
        g_autoptr(GArray) rest = g_array_remove_index(g_array_copy(forcing->values), i);
        g_assert_cmpint(search(rules, tokeru_halving_numbers_of(rest)), <, moves);
    }
    for (int halvings = 0; halvings < MIN(moves, 8); halvings++)
        g_assert_cmpint(forcing->removals[halvings], ==, count_removals(rules, few, halvings));
}

static void test_forcing(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 400; round++) {
        TokeruHalvingRules rules = TOKERU_HALVING_USUAL_RULES;
        if (round % 2)
            rules = (TokeruHalvingRules){g_rand_int_range(random, 2, 5),
                                         g_rand_int_range(random, 2, 9)};
        uint64_t values[MOST_NUMBERS];
        TokeruHalvingNumbers numbers = {values, round % (MOST_NUMBERS + 1)};
        for (gsize i = 0; i < numbers.count; i++)
            values[i] = g_rand_int_range(random, 0, 4000);
        check_forcing(rules, numbers);
        g_assert_cmpint(tokeru_halving_count_greedy_moves(rules, numbers), ==,
                        play_greedily(rules, numbers));
    }
}

static void test_forcing_of_wide_numbers(void)
{
    const TokeruHalvingRules rules = TOKERU_HALVING_USUAL_RULES;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    uint64_t values[300];
    for (int round = 0; round < 20; round++) {
        for (gsize i = 0; i < G_N_ELEMENTS(values); i++)
            values[i] = g_rand_double(random) * 0x1p52 * 4095;
        values[7] = round ? values[7] : UINT64_C(1) << 63;
        TokeruHalvingNumbers numbers = {values, G_N_ELEMENTS(values)};
        int moves = tokeru_halving_solve(rules, numbers, NULL).moves;
        g_autoptr(TokeruHalvingForcing) forcing =
            tokeru_halving_forcing_new(rules, numbers, moves, NULL);
        g_assert_cmpint(
            tokeru_halving_solve(rules, tokeru_halving_numbers_of(forcing->values), NULL).moves, ==,
            moves);
        g_assert_cmpint(tokeru_halving_count_greedy_moves(rules, numbers), ==,
                        play_greedily(rules, numbers));
    }
}

static void test_puzzles(void)
{
    static const TokeruHalvingRules rules[] = {{2, 5}, {3, 7}};
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
        for (int moves = TOKERU_HALVING_FEWEST_PUZZLE_MOVES;
             moves <= TOKERU_HALVING_MOST_PUZZLE_MOVES; moves++) {
            g_autoptr(GArray) made = tokeru_halving_generate(rules[i], moves, moves, NULL);
            g_assert_nonnull(made);
            g_assert_cmpint(search(rules[i], tokeru_halving_numbers_of(made)), ==, moves);
            g_assert_cmpint(play_greedily(rules[i], tokeru_halving_numbers_of(made)), >, moves);
        }
    }
    /* Two divisions leave nothing of any number. */
    g_assert_null(tokeru_halving_generate((TokeruHalvingRules){UINT64_C(1) << 40, 5}, 9, 1, NULL));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/halving/forcing", test_forcing);
    g_test_add_func("/halving/forcing-of-wide-numbers", test_forcing_of_wide_numbers);
    g_test_add_func("/halving/puzzles", test_puzzles);
    return g_test_run();
}
