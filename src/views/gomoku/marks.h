/* What is drawn over the stones: numbers, the last move, winning rows, forbidden points and
 * answers. Each kind of mark has a shape of its own, so none rests on colour. */
#pragma once

#include "models/gomoku/model.h"
#include "views/grid.h"

void tokeru_gomoku_paint_marks(cairo_t *cr, const TokeruGridScene *scene, TokeruGomokuModel *model);
