#include "solvers/gomoku/checker.h"
#include "solvers/gomoku/vcf.h"
#include "support/support.h"

#define SIZE TOKERU_GOMOKU_DEFAULT_SIZE

static char *list_fouls(const TokeruGomokuPosition *position)
{
    static const char *const NAMES[] = {NULL, "33", "44", "6"};
    GString *text = g_string_new(NULL);
    for (int x = 0; x < SIZE; x++) {
        for (int y = 1; y <= SIZE; y++) {
            TokeruGomokuFoul foul =
                tokeru_gomoku_foul_at(position, tokeru_gomoku_point(x, SIZE - y));
            if (foul)
                g_string_append_printf(text, "%s%c%d:%s", text->len ? " " : "", 'a' + x, y,
                                       NAMES[foul]);
        }
    }
    return g_string_free(text->len ? text : g_string_append_c(text, '-'), FALSE);
}

static void test_forbidden(void)
{
    g_autoptr(GPtrArray) rows = support_reference_rows("data/gomoku/forbidden.tsv");
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        TokeruGomokuPosition position = naive_position(TOKERU_GOMOKU_RENJU, SIZE, row[0]);
        g_autofree char *fouls = list_fouls(&position);
        g_assert_cmpstr(fouls, ==, row[1]);
        for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
            g_assert_cmpint(naive_foul(&position, point), ==,
                            tokeru_gomoku_foul_at(&position, point));
    }
}

static void test_vcf(void)
{
    g_autoptr(GPtrArray) rows = support_reference_rows("data/gomoku/vcf.tsv");
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        TokeruGomokuPosition position = naive_position(naive_rule(row[0]), SIZE, row[1]);
        TokeruGomokuVcf vcf;
        tokeru_gomoku_find_vcf(&position, NULL, &vcf);
        if (g_str_equal(row[2], "none")) {
            g_assert_cmpint(vcf.answer, ==, TOKERU_GOMOKU_NONE);
            continue;
        }
        g_assert_true(vcf.shortest);
        g_assert_cmpint(vcf.length, ==, g_ascii_strtoll(row[2], NULL, 10));
        g_assert_true(check_line(&position, vcf.line.points, vcf.line.count));
    }
}

static void test_vct(void)
{
    enum {
        QUICK_POSITIONS = 1000000
    };
    g_autoptr(GPtrArray) rows = support_reference_rows("data/gomoku/vct.tsv");
    int proved = 0;
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        TokeruGomokuPosition position = naive_position(TOKERU_GOMOKU_RENJU, SIZE, row[1]);
        g_autoptr(TokeruGomokuVct) vct = tokeru_gomoku_find_vct_within(
            &position, (int)g_ascii_strtoll(row[2], NULL, 10), QUICK_POSITIONS, NULL);
        if (vct->answer == TOKERU_GOMOKU_OVER_BUDGET)
            continue;
        g_assert_cmpint(vct->answer, ==, TOKERU_GOMOKU_FOUND);
        g_assert_true(check_proof(&position, vct->proof));
        proved++;
    }
    g_assert_cmpint(proved, >=, 13);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/gomoku/reference/forbidden", test_forbidden);
    g_test_add_func("/gomoku/reference/vcf", test_vcf);
    g_test_add_func("/gomoku/reference/vct", test_vct);
    return g_test_run();
}
