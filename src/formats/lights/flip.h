/* Game IDs of Flip, from Simon Tatham's puzzle collection: WxH:MATRIX,GRID in hexadecimal. */
#pragma once

#include "formats/lights/board.h"

/* Whether `text` starts like a game ID, a random seed, or a link that ends in either. */
bool tokeru_lights_flip_begins(const char *text);

/* Reads such a text to its end. `line` is where it starts, for messages. */
bool tokeru_lights_flip_read(const char *text, gsize line, TokeruLightsBoardFile *file,
                             GError **error);
