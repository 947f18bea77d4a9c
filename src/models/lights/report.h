/* The sentences and the CSV that the window and the command line share. */
#pragma once

#include "models/export.h"
#include "models/lights/analysis.h"
#include "models/lights/batch.h"

/* Decimal digits for people: 1,024, or as powers of primes where they are many. */
char *tokeru_lights_format_large(const char *digits);

char *tokeru_lights_format_presses(int count);

/* The rules and the goal, each in a sentence or a few. */
char *tokeru_lights_describe_press(const TokeruLightsRules *rules, const TokeruLightsGrid *shape);
char *tokeru_lights_describe_goal(const TokeruLightsRules *rules, const TokeruLightsGrid *goal);

/* One sentence on how many boards can be solved. */
char *tokeru_lights_describe_share(const TokeruLightsAnalysis *analysis);

/* One sentence on why a certificate is a proof. */
char *tokeru_lights_explain_certificate(const TokeruLightsRules *rules);

/* What is known where the count is not proved. */
char *tokeru_lights_explain_bound(const TokeruLightsAnswer *answer);

/* TokeruWriteFunctions, of a grid, a batch, an answer, the rows of solutions and an analysis. A
 * grid is written as it lies, under the headers c1, c2...; a list has a line a grid, under r1c1,
 * r1c2... A hole is "_". */
void tokeru_lights_write_board_csv(const void *grid, TokeruWriter *writer);
void tokeru_lights_write_batch_csv(const void *data, TokeruWriter *writer);
void tokeru_lights_write_answer_csv(const void *data, TokeruWriter *writer);
void tokeru_lights_write_solutions_csv(const void *rows, TokeruWriter *writer);
void tokeru_lights_write_quiet_csv(const void *data, TokeruWriter *writer);

/* The same solutions in the order of their table, which has no filter. */
TokeruExport *tokeru_lights_export_solutions(TokeruTable *table, const TokeruLightsGrid *board);
TokeruExport *tokeru_lights_export_quiet_patterns(const TokeruLightsAnalysis *analysis,
                                                  const TokeruLightsGrid *board);
