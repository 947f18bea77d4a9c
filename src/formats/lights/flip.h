/* Game IDs of Flip, from Simon Tatham's puzzle collection: WxH:MATRIX,GRID in hexadecimal. */
#pragma once

#include "solvers/lights/rules.h"

/* Whether `text` starts like a game ID, a random seed, or a link that ends in either. */
bool tokeru_lights_flip_begins(const char *text);

/* Reads such a text to its end. `line` is where it starts, for messages. `wiring` is set only where
 * the rules are not the classic ones. */
bool tokeru_lights_flip_read(const char *text, gsize line, TokeruLightsGrid **grid,
                             TokeruLightsWiring **wiring, GError **error);
