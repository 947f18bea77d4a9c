/* The options pane: a new puzzle, the board's size, and the rules. */
#pragma once

#include "views/lights/game-view.h"
#include "views/page.h"

typedef struct {
    TokeruPage *page;
    TokeruLightsModel *model;
    TokeruLightsGameView *game;
    GtkWidget *wanted, *width, *height, *states, *pattern, *torus, *goal;
} TokeruLightsOptions;

void tokeru_lights_options_build(TokeruLightsOptions *options, TokeruPage *page,
                                 TokeruLightsGameView *game);
void tokeru_lights_options_refresh(TokeruLightsOptions *options);
