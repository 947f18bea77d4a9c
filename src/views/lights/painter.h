/* Paints a board: glowing keys set in a dark case, and the marks on them. */
#pragma once

#include "solvers/lights/grid.h"
#include "views/grid.h"

/* The room round the keys that the case and its shadow need, in cells. */
#define TOKERU_LIGHTS_MARGIN 0.3

typedef enum {
    TOKERU_LIGHTS_MARK_PRESSES,
    TOKERU_LIGHTS_MARK_WEIGHTS,
} TokeruLightsMarkStyle;

/* What is on show. All but `lights` may be NULL, and cells may be -1. */
typedef struct {
    int states;
    const TokeruLightsGrid *lights;
    const TokeruLightsGrid *goal; /* as a swatch in each key's corner */
    const TokeruLightsGrid *marks;
    TokeruLightsMarkStyle mark_style;
    int hint;   /* a press that is marked alone */
    int source; /* the button that is being wired */
    bool solved;
} TokeruLightsPicture;

/* What comes and goes over it. */
typedef struct {
    const TokeruLightsGrid *faded_from; /* the lights before the last change, or NULL */
    double fade;                        /* 0 to 1 */
    int pressed;                        /* where the change spreads from, or -1 */
    double cheer;                       /* 0 to 1: the wave that greets a solved board */
    const int *reached;                 /* the lights of the button that is pointed at or wired */
    int reached_count;
} TokeruLightsEffects;

void tokeru_lights_paint(cairo_t *cr, const TokeruGridScene *scene,
                         const TokeruLightsPicture *picture, const TokeruLightsEffects *effects);
