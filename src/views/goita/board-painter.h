/* Draws a round at one of its positions: four seats with their hands and the pieces laid. */
#pragma once

#include "views/goita/scene.h"
#include "views/picture.h"

void tokeru_goita_paint_board(GtkWidget *widget, cairo_t *cr, int width, int height,
                              const TokeruGoitaScene *scene);

TokeruPicture *tokeru_goita_scene_create_picture(const TokeruGoitaScene *scene);
