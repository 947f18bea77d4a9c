/* Solves a linear program from the basis that it holds, by the dual simplex method with
 * steepest-edge pricing and a bound-flipping ratio test. Every variable has two bounds, so any
 * basis is a valid start, and a few pivots usually suffice after a new row or bound. */
#pragma once

#include "solvers/progress.h"
#include "solvers/shiritori/program.h"

typedef struct {
    double bound; /* confirmed by tokeru_program_bound(); -INFINITY where there is no solution */
    bool out_of_budget; /* the inverse of a basis did not fit */
} TokeruSimplexResult;

/* Ends early once the bound is below `cutoff`, on Stop, on numerical trouble, or where the inverse
 * needs more than `budget` bytes; otherwise the variables hold an optimum. Their values are only
 * ever a hint. */
TokeruSimplexResult tokeru_simplex_solve(TokeruProgram *program, double cutoff, size_t budget,
                                         TokeruProgress *progress);
