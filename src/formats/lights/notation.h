/* The short notations of the command line and the saved state: sizes, patterns and wirings. */
#pragma once

#include "solvers/lights/rules.h"

/* The name and the label of each pattern, in order, as the initialiser of an array. */
#define TOKERU_LIGHTS_PATTERN_CHOICES                                                              \
    {                                                                                              \
        {"plus", N_("Plus")}, {"x", N_("Diagonals")}, {"box", N_("Box")}, {"ring", N_("Around")},  \
            {"knight", N_("Knight")}, {"cross", N_("Lines")}, {"hex", N_("Hex")},                  \
    }

/* "7x5", or "5" for a square. */
bool tokeru_lights_size_read(const char *text, int *width, int *height, GError **error);

/* Fails where the board is too large to be wired. */
bool tokeru_lights_wiring_check_size(const TokeruLightsGrid *shape, GError **error);

/* "0,2;0,1,2;1": for each button, the cells that it advances. Both are numbered from 0 in row
 * order, with the holes of `shape` left out. */
TokeruLightsWiring *tokeru_lights_wiring_read(const char *text, const TokeruLightsGrid *shape,
                                              GError **error);
char *tokeru_lights_wiring_write(const TokeruLightsWiring *wiring, const TokeruLightsGrid *shape);
