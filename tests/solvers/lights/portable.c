/* This copy of the transform is linked in place of the library's. */
#include "solvers/lights/portable.h"

bool portable_only;

/* NOLINTBEGIN(bugprone-reserved-identifier,bugprone-suspicious-include) */
#define __builtin_cpu_supports(feature) (!portable_only && __builtin_cpu_supports(feature))
#include "solvers/lights/walsh.c"
/* NOLINTEND(bugprone-reserved-identifier,bugprone-suspicious-include) */
