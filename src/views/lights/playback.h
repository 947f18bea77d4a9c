/* Makes the presses of the solution one after another, until Escape or any other change. */
#pragma once

#include "models/lights/model.h"
#include "views/lights/board.h"

typedef struct {
    TokeruLightsModel *model;
    TokeruLightsBoard *board;
    GtkWidget *button; /* starts and stops it */
    guint timer;
    int presses_per_step;
    bool stepping; /* the present change is its own */
} TokeruLightsPlayback;

/* It also stops when `view` is no longer on show. */
void tokeru_lights_playback_init(TokeruLightsPlayback *self, TokeruLightsModel *model,
                                 TokeruLightsBoard *board, GtkWidget *view);
void tokeru_lights_playback_stop(TokeruLightsPlayback *self);
