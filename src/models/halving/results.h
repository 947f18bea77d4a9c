/* The answers to a file of cases, as the window's table and the command line both give them. */
#pragma once

#include "formats/halving/cases.h"
#include "models/rows.h"
#include "solvers/halving/fewest.h"

/* Never changed, and shared between threads. */
typedef struct {
    TokeruHalvingCases *cases;
    TokeruHalvingRules rules;
    TokeruHalvingAnswer *answers;
    guint count; /* fewer than the cases in a snapshot */
} TokeruHalvingResults;

/* After a Stop the remaining cases get a play and a bound without search. Publishes snapshots. */
TokeruHalvingResults *tokeru_halving_results_compute(TokeruHalvingCases *cases,
                                                     TokeruHalvingRules rules,
                                                     TokeruProgress *progress);

/* Copies `answers`. */
TokeruHalvingResults *tokeru_halving_results_new(TokeruHalvingCases *cases,
                                                 TokeruHalvingRules rules,
                                                 const TokeruHalvingAnswer *answers, guint count);
TokeruHalvingResults *tokeru_halving_results_ref(const TokeruHalvingResults *results);
void tokeru_halving_results_unref(TokeruHalvingResults *results);

guint tokeru_halving_results_count_unproven(const TokeruHalvingResults *results);

/* Whether a case differs from that of `original`, which may be NULL. */
bool tokeru_halving_case_is_changed(const TokeruHalvingCases *cases,
                                    const TokeruHalvingCases *original, guint index);

/* Columns: case, numbers, moves, sequence, bound, proven. The window marks the cases that differ
 * from `original`, which may be NULL. */
TokeruRows *tokeru_halving_results_rows(const TokeruHalvingResults *results,
                                        TokeruHalvingCases *original);

/* A TokeruWriteFunction of results: the quiz's answer file, one move count a line. */
void tokeru_halving_results_write_answers(const void *data, TokeruWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruHalvingResults, tokeru_halving_results_unref)
