#include "formats/gomoku/file.h"
#include "formats/gomoku/notation.h"
#include "solvers/gomoku/course.h"
#include "support/support.h"

/* It must come before the last chance to block, and be the loser's. */
static void check_losing_move(const TokeruGomokuGame *game, TokeruGomokuOutcome outcome)
{
    g_autoptr(TokeruGomokuCourse) course = tokeru_gomoku_course_new(game, outcome.result, 3);
    while (tokeru_gomoku_course_advance(course, game, 2, NULL))
        continue;
    g_assert_cmpint(course->losing_ply, >, 0);
    g_assert_cmpint(course->losing_ply, <, outcome.ply - 1);
    g_assert_cmpint((outcome.ply - course->losing_ply) % 2, ==, 1);
}

static void test_records(void)
{
    g_autoptr(GPtrArray) rows = support_reference_rows("data/gomoku/records.tsv");
    g_assert_cmpuint(rows->len, >, 0);
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        g_autofree char *path = g_strconcat("data/gomoku/records/", row[0], NULL);
        g_autoptr(GBytes) bytes = support_reference_bytes(path);
        g_autoptr(TokeruText) text = tokeru_text_decode(bytes, NULL, NULL);

        /* An SGF record must supply its own rule. */
        TokeruGomokuRules rules = TOKERU_GOMOKU_USUAL_RULES;
        while (g_str_has_suffix(path, ".psq") &&
               !g_str_equal(tokeru_gomoku_rule_names[rules.rule], row[1]))
            rules.rule++;
        g_autoptr(GError) error = NULL;
        g_autoptr(TokeruGomokuFile) file =
            tokeru_gomoku_file_read(text->text, rules, false, NULL, &error);
        g_assert_no_error(error);
        g_assert_cmpuint(file->records->len, ==, 1);
        const TokeruGomokuGame *game = ((TokeruGomokuRecord *)file->records->pdata[0])->game;
        TokeruGomokuOutcome outcome = tokeru_gomoku_game_replay(game);
        g_assert_cmpstr(tokeru_gomoku_rule_names[game->start.rules.rule], ==, row[1]);
        g_assert_cmpstr(tokeru_gomoku_result_names[outcome.result], ==, row[2]);
        g_assert_cmpint(outcome.ply, ==, g_ascii_strtoll(row[3], NULL, 10));
        if (outcome.reason == TOKERU_GOMOKU_REASON_FIVE)
            check_losing_move(game, outcome);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/gomoku/reference/records", test_records);
    return g_test_run();
}
