/* Edit mode: turns clicks and drags into edits. A drag spreads what its first click made, and is
 * one step to undo. */
#pragma once

#include "models/lights/model.h"

#include <gtk/gtk.h>

typedef enum {
    TOKERU_LIGHTS_TOOL_LIGHTS,
    TOKERU_LIGHTS_TOOL_HOLES,
    TOKERU_LIGHTS_TOOL_GOAL,
    TOKERU_LIGHTS_TOOL_WIRING,
} TokeruLightsTool;

typedef struct {
    TokeruLightsModel *model;
    TokeruLightsTool tool;
    int source; /* the button that is being wired, or -1 */
    int brush;  /* what the present drag spreads, or -1 for nothing */

    GtkWidget *tools, *buttons; /* for the view to place */
    GtkWidget *fill, *paste, *next_button;
} TokeruLightsEditor;

void tokeru_lights_editor_init(TokeruLightsEditor *editor, TokeruLightsModel *model);
void tokeru_lights_editor_show(TokeruLightsEditor *editor, bool editing);

void tokeru_lights_editor_touch(TokeruLightsEditor *editor, int cell, bool secondary, bool dragged);

/* How to use the tool, translated. */
const char *tokeru_lights_editor_get_advice(const TokeruLightsEditor *editor);
