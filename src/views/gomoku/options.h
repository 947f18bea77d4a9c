/* The options pane: the game and its players, the rules, and saving. */
#pragma once

#include "models/gomoku/model.h"
#include "views/page.h"

typedef struct {
    TokeruPage *page;
    TokeruGomokuModel *model;
    GtkWidget *mode, *brush, *brush_row, *side, *side_row, *computer, *level;
    GtkWidget *rule, *width, *height, *run;
    GtkWidget *numbers, *seconds, *threat_fours;
    GtkWidget *save, *fouls;
} TokeruGomokuControls;

void tokeru_gomoku_controls_build(TokeruGomokuControls *self, TokeruPage *page);
void tokeru_gomoku_controls_refresh(TokeruGomokuControls *self);
