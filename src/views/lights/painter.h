/* Paints a board: keys set in a case, and the marks on them. On screen they glow in the dark; on
 * paper, where the scene has no widget, they are pale. */
#pragma once

#include "solvers/lights/rules.h"
#include "views/grid.h"

/* The room round the keys that the case and its shadow need, in cells. */
#define TOKERU_LIGHTS_MARGIN 0.3

/* Each key of a board up to this size can show a map of its wires. */
#define TOKERU_LIGHTS_MOST_MAPPED_CELLS 225

typedef enum {
    TOKERU_LIGHTS_MARK_PRESSES,
    TOKERU_LIGHTS_MARK_WEIGHTS,
} TokeruLightsMarkStyle;

/* What is on show. All grids but `lights` may be NULL, and cells may be -1. */
typedef struct {
    TokeruLightsRules rules;
    const TokeruLightsGrid *lights;
    const TokeruLightsGrid *goal; /* as a swatch in each key's corner */
    const TokeruLightsGrid *marks;
    TokeruLightsMarkStyle mark_style;
    int hint;   /* a press that is marked alone */
    int source; /* the button that is being wired */
    bool solved;
    bool previews;    /* what the button that is pointed at would change */
    bool shows_wires; /* each key has a map of the lights that it changes */
    bool shows_holes;
    bool saves_ink; /* on paper: outlines and grey, and no case */
} TokeruLightsPicture;

/* What comes and goes over it. */
typedef struct {
    const TokeruLightsGrid *faded_from; /* the lights before the last change, or NULL */
    double fade;                        /* 0 to 1 */
    int pressed;                        /* where the change spreads from, or -1 */
    double cheer;                       /* 0 to 1: the wave that greets a solved board */
} TokeruLightsEffects;

#define TOKERU_LIGHTS_NO_EFFECTS ((TokeruLightsEffects){.fade = 1, .pressed = -1})

/* Of these lights, with nothing marked. */
TokeruLightsPicture tokeru_lights_picture_of(const TokeruLightsRules *rules,
                                             const TokeruLightsGrid *lights);

void tokeru_lights_paint(cairo_t *cr, const TokeruGridScene *scene,
                         const TokeruLightsPicture *picture, const TokeruLightsEffects *effects);

/* On paper, as large as fits the box, at its top and in the middle of its width. */
void tokeru_lights_paint_in_box(cairo_t *cr, const TokeruLightsPicture *picture,
                                cairo_rectangle_t box);
