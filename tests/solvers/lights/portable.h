/* Lets a test take the path of a processor without AVX2. */
#pragma once

#include <stdbool.h>

/* Set it only while no solver runs. */
extern bool portable_only;
