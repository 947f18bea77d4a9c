/* Solves a linear program from the basis that it holds, by the dual simplex method with
 * steepest-edge pricing and a bound-flipping ratio test. Every variable has two bounds, so any
 * basis is a valid start, and a few pivots usually suffice after a new row or bound. */
#pragma once

#include "solvers/progress.h"
#include "solvers/shiritori/program.h"

/* Returns a bound on every solution that tokeru_program_bound() has confirmed, and -INFINITY where
 * there is no solution. Ends early once the bound is below `cutoff`, on Stop, or on numerical
 * trouble; otherwise the variables hold an optimum. Their values are only ever a hint. */
double tokeru_simplex_solve(TokeruProgram *program, double cutoff, TokeruProgress *progress);
