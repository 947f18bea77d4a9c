#include "models/halving/results.h"

#include "formats/number.h"
#include "models/halving/report.h"

#include <glib/gi18n-lib.h>

#define NUMBERS_IN_A_PREVIEW 20

TokeruHalvingResults *tokeru_halving_results_new(TokeruHalvingCases *cases,
                                                 TokeruHalvingRules rules,
                                                 const TokeruHalvingAnswer *answers, guint count)
{
    TokeruHalvingResults *results = g_atomic_rc_box_new(TokeruHalvingResults);
    results->cases = tokeru_halving_cases_ref(cases);
    results->rules = rules;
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
            tokeru_progress_publish(progress,
                                    tokeru_halving_results_new(cases, rules, answers, i + 1));
    }
    return tokeru_halving_results_new(cases, rules, answers, count);
}

guint tokeru_halving_results_count_unproven(const TokeruHalvingResults *results)
{
    guint unproven = 0;
    for (guint i = 0; i < results->count; i++)
        unproven += !tokeru_halving_is_proven(results->answers[i]);
    return unproven;
}

bool tokeru_halving_case_is_changed(const TokeruHalvingCases *cases,
                                    const TokeruHalvingCases *original, guint index)
{
    if (!original || cases == original)
        return false;
    TokeruHalvingNumbers now = tokeru_halving_cases_get(cases, index);
    TokeruHalvingNumbers then = tokeru_halving_cases_get(original, index);
    return now.count != then.count ||
           (now.count > 0 && memcmp(now.values, then.values, now.count * sizeof *now.values) != 0);
}

typedef struct {
    TokeruHalvingResults *results;
    TokeruHalvingCases *original;
} Listing;

static void free_listing(void *data)
{
    Listing *listing = data;
    tokeru_halving_results_unref(listing->results);
    g_clear_pointer(&listing->original, tokeru_halving_cases_unref);
    g_free(listing);
}

static TokeruHalvingNumbers numbers_of(const Listing *listing, uint64_t row)
{
    return tokeru_halving_cases_get(listing->results->cases, row);
}

static int compare_sizes(const void *listing, uint64_t first, uint64_t second)
{
    return (int)numbers_of(listing, first).count - (int)numbers_of(listing, second).count;
}

enum {
    CASE,
    PREVIEW,
    NUMBERS,
    MOVES,
    IN_WORDS,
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
    [IN_WORDS] = {"words", N_("Best Play"), TOKERU_COLUMN_TEXT,
                  TOKERU_COLUMN_WIDE | TOKERU_COLUMN_WINDOW_ONLY | TOKERU_COLUMN_UNSORTED},
    [SEQUENCE] = {"sequence", NULL, TOKERU_COLUMN_TEXT, TOKERU_COLUMN_CSV_ONLY},
    [BOUND] = {"bound", NULL, TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_CSV_ONLY},
    [PROVEN] = {"proven", NULL, TOKERU_COLUMN_TEXT, TOKERU_COLUMN_CSV_ONLY},
    {NULL},
};

static void get_cell(const void *data, uint64_t row, int column, TokeruCell *cell)
{
    const Listing *listing = data;
    TokeruHalvingAnswer answer = listing->results->answers[row];
    TokeruHalvingNumbers numbers = numbers_of(listing, row);
    switch (column) {
    case CASE:
        cell->integer = (int64_t)row + 1;
        if (tokeru_halving_case_is_changed(listing->results->cases, listing->original, row))
            g_string_printf(cell->label, _("%u (changed)"), (guint)row + 1);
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
    case IN_WORDS: {
        g_autofree char *words = tokeru_halving_describe_moves(
            listing->results->rules, tokeru_halving_sequence(answer).moves);
        g_string_append(cell->text, words);
        break;
    }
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

TokeruRows *tokeru_halving_results_rows(const TokeruHalvingResults *results,
                                        TokeruHalvingCases *original)
{
    static const TokeruRowsKind kind = {columns, get_cell, free_listing};
    Listing listing = {tokeru_halving_results_ref(results),
                       original ? tokeru_halving_cases_ref(original) : NULL};
    return tokeru_rows_new(&kind, g_memdup2(&listing, sizeof listing), results->count);
}

void tokeru_halving_results_write_answers(const void *data, TokeruWriter *writer)
{
    const TokeruHalvingResults *results = data;
    for (guint i = 0; i < results->count && tokeru_writer_continue(writer); i++) {
        tokeru_append_integer(writer->text, results->answers[i].moves);
        g_string_append_c(writer->text, '\n');
    }
}
