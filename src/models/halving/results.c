#include "models/halving/results.h"

#include "formats/number.h"

#include <glib/gi18n-lib.h>

#define NUMBERS_IN_A_PREVIEW 20

TokeruHalvingResults *tokeru_halving_results_new(TokeruHalvingCases *cases,
                                                 const TokeruHalvingAnswer *answers, guint count)
{
    TokeruHalvingResults *results = g_atomic_rc_box_new(TokeruHalvingResults);
    results->cases = tokeru_halving_cases_ref(cases);
    results->answers = g_memdup2(answers, count * sizeof *answers);
    results->count = count;
    return results;
}

TokeruHalvingResults *tokeru_halving_results_ref(const TokeruHalvingResults *results)
{
    return g_atomic_rc_box_acquire((void *)results);
}

static void clear_results(void *box)
{
    TokeruHalvingResults *results = box;
    tokeru_halving_cases_unref(results->cases);
    g_free(results->answers);
}

void tokeru_halving_results_unref(TokeruHalvingResults *results)
{
    g_atomic_rc_box_release_full(results, clear_results);
}

TokeruHalvingResults *tokeru_halving_results_compute(TokeruHalvingCases *cases,
                                                     TokeruHalvingRules rules,
                                                     TokeruProgress *progress)
{
    guint count = tokeru_halving_cases_count(cases);
    g_autofree TokeruHalvingAnswer *answers = g_new(TokeruHalvingAnswer, count);
    for (guint i = 0; i < count; i++) {
        g_autoptr(TokeruProgress) step =
            tokeru_progress_new_step(progress, (double)i / count, (i + 1.0) / count);
        answers[i] = tokeru_halving_solve(rules, tokeru_halving_cases_get(cases, i), step);
        tokeru_progress_set_count(progress, i + 1);
        if (tokeru_progress_wants_snapshot(progress))
            tokeru_progress_publish(progress, tokeru_halving_results_new(cases, answers, i + 1));
    }
    return tokeru_halving_results_new(cases, answers, count);
}

guint tokeru_halving_results_count_unproven(const TokeruHalvingResults *results)
{
    guint unproven = 0;
    for (guint i = 0; i < results->count; i++)
        unproven += !tokeru_halving_is_proven(results->answers[i]);
    return unproven;
}

static TokeruHalvingNumbers numbers_of(const void *results, uint64_t row)
{
    return tokeru_halving_cases_get(((const TokeruHalvingResults *)results)->cases, row);
}

static int compare_sizes(const void *results, uint64_t first, uint64_t second)
{
    return (int)numbers_of(results, first).count - (int)numbers_of(results, second).count;
}

enum {
    CASE,
    PREVIEW,
    NUMBERS,
    MOVES,
    SEQUENCE,
    BOUND,
    PROVEN
};

static const TokeruColumn columns[] = {
    [CASE] = {"case", N_("Case"), TOKERU_COLUMN_INTEGER},
    [PREVIEW] = {"preview", N_("Numbers"), TOKERU_COLUMN_TEXT,
                 TOKERU_COLUMN_WIDE | TOKERU_COLUMN_WINDOW_ONLY, compare_sizes},
    [NUMBERS] = {"numbers", NULL, TOKERU_COLUMN_TEXT, TOKERU_COLUMN_CSV_ONLY},
    [MOVES] = {"moves", N_("Moves"), TOKERU_COLUMN_INTEGER},
    [SEQUENCE] = {"sequence", N_("Sequence"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},
    [BOUND] = {"bound", NULL, TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_CSV_ONLY},
    [PROVEN] = {"proven", NULL, TOKERU_COLUMN_TEXT, TOKERU_COLUMN_CSV_ONLY},
    {NULL},
};

static void get_cell(const void *results, uint64_t row, int column, TokeruCell *cell)
{
    TokeruHalvingAnswer answer = ((const TokeruHalvingResults *)results)->answers[row];
    TokeruHalvingNumbers numbers = numbers_of(results, row);
    switch (column) {
    case CASE:
        cell->integer = (int64_t)row + 1;
        break;
    case PREVIEW:
        tokeru_halving_append_numbers(
            cell->text,
            (TokeruHalvingNumbers){numbers.values, MIN(numbers.count, NUMBERS_IN_A_PREVIEW)});
        /* A plain space is too narrow to tell the numbers apart at a glance. */
        g_string_replace(cell->text, " ", "\u2002", 0);
        g_string_append(cell->text, numbers.count > NUMBERS_IN_A_PREVIEW ? " …" : "");
        break;
    case NUMBERS:
        tokeru_halving_append_numbers(cell->text, numbers);
        break;
    case MOVES:
        cell->integer = answer.moves;
        if (!tokeru_halving_is_proven(answer))
            g_string_printf(cell->label, "%d–%d", answer.bound, answer.moves);
        break;
    case SEQUENCE:
        g_string_append(cell->text, tokeru_halving_sequence(answer).moves);
        break;
    case BOUND:
        cell->integer = answer.bound;
        break;
    default:
        g_string_append(cell->text, tokeru_halving_is_proven(answer) ? "true" : "false");
    }
}

TokeruRows *tokeru_halving_results_rows(const TokeruHalvingResults *results)
{
    static const TokeruRowsKind kind = {columns, get_cell,
                                        (GDestroyNotify)tokeru_halving_results_unref};
    TokeruHalvingResults *shared = tokeru_halving_results_ref(results);
    return tokeru_rows_new(&kind, shared, shared->count);
}

void tokeru_halving_results_write_answers(const void *data, TokeruWriter *writer)
{
    const TokeruHalvingResults *results = data;
    for (guint i = 0; i < results->count && tokeru_writer_continue(writer); i++) {
        tokeru_append_integer(writer->text, results->answers[i].moves);
        g_string_append_c(writer->text, '\n');
    }
}
