/* The number of maximal chains by length, in words and as rows. */
#pragma once

#include "models/rows.h"
#include "solvers/shiritori/count.h"

/* length, chains. Lengths that no chain has are left out. */
TokeruRows *tokeru_shiritori_count_rows(const TokeruShiritoriCount *count);

/* "176 chains", or why there is no number. */
char *tokeru_shiritori_count_describe(const TokeruShiritoriCount *count);
