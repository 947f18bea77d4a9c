/* Known values, and real records. */
#include "formats/goita/history.h"
#include "formats/goita/record.h"
#include "solvers/goita/analysis.h"
#include "support/support.h"

static void check_row(char **row)
{
    TokeruGoitaRound round = {0};
    g_assert_true(tokeru_goita_parse_history(row[0], &round, NULL));
    TokeruGoitaPosition position = tokeru_goita_position_after(&round, round.length);
    TokeruGoitaAnalysis analysis =
        tokeru_goita_analyse(&position, (TokeruGoitaAnalysisOptions){0}, NULL);
    g_auto(GStrv) expected = g_strsplit(row[1], " ", -1);
    g_assert_cmpint(analysis.choices, ==, g_strv_length(expected));
    for (int i = 0; i < analysis.choices; i++) {
        g_autofree char *move = tokeru_goita_move_text(analysis.moves[i]);
        g_autofree char *found = g_strdup_printf("%s:%d", move, analysis.values[i].lower);
        if (!g_strv_contains((const char *const *)expected, found))
            g_test_fail_printf("%s: %s is not among %s", row[0], found, row[1]);
    }
}

static void test_values(const void *file)
{
    g_autoptr(GPtrArray) rows = support_reference_rows(file);
    for (guint i = 0; i < rows->len; i++)
        check_row(rows->pdata[i]);
}

/* Each round's score must be the one before it plus what that round won. */
static void check_scores(const TokeruGoitaRecordedRound *before,
                         const TokeruGoitaRecordedRound *after)
{
    TokeruGoitaPosition end = tokeru_goita_position_after(&before->round, before->round.length);
    int side = end.finisher % 2;
    if (end.points > 0)
        g_assert_cmpint(after->score[side], ==, before->score[side] + end.points);
}

static void test_records(void)
{
    g_autoptr(GString) damage = g_string_new(NULL);
    guint rounds = 0;
    for (int number = 0; number <= 122; number += 2) {
        g_autofree char *path = g_strdup_printf("data/goita/kifu/%03d.yaml", number);
        g_autoptr(GBytes) bytes = support_reference_bytes(path);
        g_autoptr(GError) error = NULL;
        g_autoptr(TokeruText) text = tokeru_text_decode(bytes, NULL, NULL);
        g_autoptr(TokeruGoitaRecord) record = tokeru_goita_read_record(text, false, NULL, &error);
        g_assert_no_error(error);
        const TokeruGoitaRecordedRound *recorded = (void *)record->rounds->data;
        for (guint i = 0; i < record->rounds->len; i++, rounds++) {
            if (recorded[i].error)
                g_string_append_printf(damage, "%03d%s\n", number, strchr(recorded[i].error, ','));
            if (i > 0)
                check_scores(&recorded[i - 1], &recorded[i]);
        }
    }
    g_assert_cmpuint(rounds, ==, 140);
    g_assert_cmpstr(damage->str, ==,
                    "030, round 4: Move 1: Seat 2 moves out of turn: it is the turn of seat 3.\n"
                    "040, round 5: Move 1: Seat 2 has no 飛 left to attack with.\n");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_free(support_reference_path("data/goita"));
    g_test_add_data_func("/goita/endgames", "data/goita/endgames.tsv", test_values);
    g_test_add_data_func("/goita/deals", "data/goita/deals.tsv", test_values);
    g_test_add_func("/goita/records", test_records);
    return g_test_run();
}
