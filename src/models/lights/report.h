/* The sentences and the CSV that the window and the command line share. */
#pragma once

#include "models/export.h"
#include "models/lights/analysis.h"
#include "solvers/lights/generate.h"
#include "solvers/lights/solve.h"

/* tokeru_lights_generate(), with a message where it makes no board. */
TokeruLightsGrid *tokeru_lights_make_board(const TokeruLightsRules *rules,
                                           const TokeruLightsGrid *goal, int presses, uint32_t seed,
                                           TokeruProgress *progress, GError **error);

/* Decimal digits for people: 1,024, or as powers of primes where they are many. */
char *tokeru_lights_format_large(const char *digits);

char *tokeru_lights_format_presses(int count);

/* One sentence on how many boards can be solved. */
char *tokeru_lights_describe_share(const TokeruLightsAnalysis *analysis);

/* One sentence on why a certificate is a proof. */
char *tokeru_lights_explain_certificate(int states);

/* What is known where the count is not proved. */
char *tokeru_lights_explain_bound(const TokeruLightsAnswer *answer);

/* A copy without the system. */
TokeruLightsAnswer *tokeru_lights_answer_copy(const TokeruLightsAnswer *answer);

/* TokeruWriteFunctions, of a grid, an answer, the rows of solutions and an analysis. A grid is
 * written as it lies, under the headers c1, c2...; a list has a line a grid, under r1c1, r1c2... A
 * hole is "_". */
void tokeru_lights_write_board_csv(const void *grid, TokeruWriter *writer);
void tokeru_lights_write_answer_csv(const void *data, TokeruWriter *writer);
void tokeru_lights_write_solutions_csv(const void *rows, TokeruWriter *writer);
void tokeru_lights_write_quiet_csv(const void *data, TokeruWriter *writer);

/* The same solutions in the order of their table, which has no filter. */
TokeruExport *tokeru_lights_export_solutions(TokeruTable *table);
