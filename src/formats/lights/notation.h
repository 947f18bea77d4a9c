/* The short notations of the command line and the saved state: sizes and wirings. */
#pragma once

#include "solvers/lights/rules.h"

/* "7x5", or "5" for a square. */
bool tokeru_lights_size_read(const char *text, int *width, int *height, GError **error);

/* Fails where the board is too large to be wired. */
bool tokeru_lights_wiring_check_size(const TokeruLightsGrid *shape, GError **error);

/* "0,2;0,1,2;1": for each button, the cells that it advances. Both are numbered from 0 in row
 * order, with the holes of `shape` left out. */
TokeruLightsWiring *tokeru_lights_wiring_read(const char *text, const TokeruLightsGrid *shape,
                                              GError **error);
char *tokeru_lights_wiring_write(const TokeruLightsWiring *wiring, const TokeruLightsGrid *shape);
