/* Each Lights Out answer as text, JSON and CSV. */
#pragma once

#include "cli/answer.h"
#include "models/lights/analysis.h"
#include "solvers/lights/solve.h"

typedef struct {
    const TokeruLightsAnswer *answer;
    const TokeruLightsRules *rules;
} TokeruLightsSolved;

typedef struct {
    const TokeruLightsAnalysis *analysis;
    TokeruRows *boards; /* may be NULL */
} TokeruLightsAnalysed;

extern const TokeruCliPrinter tokeru_lights_solved_printer;
extern const TokeruCliPrinter tokeru_lights_analysed_printer;
extern const TokeruCliPrinter tokeru_lights_board_printer; /* of a grid */
extern const TokeruCliPrinter tokeru_lights_batch_printer;
extern const TokeruCliPrinter tokeru_lights_puzzle_printer;
extern const TokeruCliPrinter tokeru_lights_solutions_printer; /* of the rows of solutions */
extern const TokeruCliPrinter tokeru_lights_quiet_printer;     /* of an analysis */
