/* How many maximal chains there are, counted or else estimated: in words and as rows. */
#pragma once

#include "models/rows.h"
#include "solvers/shiritori/count.h"
#include "solvers/shiritori/estimate.h"

typedef struct {
    TokeruShiritoriCount *exact;      /* NULL in a snapshot, while it is being tried */
    TokeruShiritoriEstimate estimate; /* without samples where the exact count came at once */
} TokeruShiritoriCounts;

/* Blocks. Where counting takes long, an estimate is published first. Never NULL. */
TokeruShiritoriCounts *tokeru_shiritori_counts_find(const TokeruShiritoriList *list, guint32 first,
                                                    TokeruProgress *progress);
void tokeru_shiritori_counts_free(TokeruShiritoriCounts *counts);

/* length, chains; none for a length that has no chain. */
TokeruRows *tokeru_shiritori_count_rows(const TokeruShiritoriCount *count);

/* "176 chains in all", or why there is no count. */
char *tokeru_shiritori_count_describe(const TokeruShiritoriCount *count);

/* The same on every run. */
#define TOKERU_SHIRITORI_ESTIMATE_SEED 1

/* One of an estimate's logarithms as a number for programs: 6.117e9. */
char *tokeru_shiritori_estimate_number(double logarithm);

/* "About 6.12 × 10⁹ chains", and the interval with how far it can be trusted. */
char *tokeru_shiritori_estimate_headline(const TokeruShiritoriEstimate *estimate);
char *tokeru_shiritori_estimate_detail(const TokeruShiritoriEstimate *estimate);

/* estimate, low, high, samples, rough: one row, or none without samples. */
TokeruRows *tokeru_shiritori_estimate_rows(const TokeruShiritoriEstimate *estimate);
