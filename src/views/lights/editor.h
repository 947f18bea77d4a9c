/* Edit mode: turns clicks and drags into edits. A drag spreads what its first click made, and is
 * one step to undo. */
#pragma once

#include "models/lights/model.h"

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
} TokeruLightsEditor;

void tokeru_lights_editor_touch(TokeruLightsEditor *editor, int cell, bool secondary, bool dragged);

/* Sets every cell of the tool's layer off, or on. For holes, off fills them all in. */
void tokeru_lights_editor_fill(TokeruLightsEditor *editor, bool on);

/* How to use the tool, translated. */
const char *tokeru_lights_editor_get_advice(const TokeruLightsEditor *editor);
