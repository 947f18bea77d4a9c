/* Lays boards out on pages to hand out: first the puzzles, and then, smaller, their answers. */
#pragma once

#include "models/lights/batch.h"
#include "models/lights/state.h"
#include "views/picture.h"

/* `batch` has solutions, and is referenced. */
TokeruPicture *tokeru_lights_create_sheets(const TokeruLightsBatch *batch,
                                           TokeruLightsTileSize size);
