/* What the user can do to the board and its rules. Each makes a step to undo, and those from
 * tokeru_lights_set_board() on make the board as it stands the start of a new game. Those that
 * return false have changed nothing, as the board is too large for a picture or a wiring; the model
 * fails with the reason. */
#pragma once

#include "models/lights/shape.h"
#include "models/lights/state.h"
#include "models/model.h"

/* No step to undo. */
void tokeru_lights_choose_quiet_pattern(TokeruModel *model, int index);
void tokeru_lights_dismiss_doubt(TokeruModel *model);

/* `activity` is for tokeru_model_edit_as(). */
void tokeru_lights_make_presses(TokeruModel *model, const int *buttons, int count, bool helped,
                                const char *activity);

void tokeru_lights_start_again(TokeruModel *model);

/* Level 0 leaves the ladder, and keeps the game. */
void tokeru_lights_start_level(TokeruModel *model, int level);

/* `board` has the present size. */
void tokeru_lights_set_board(TokeruModel *model, const TokeruLightsGrid *board);

/* Keeps what fits of the lights, the picture and the wiring. */
void tokeru_lights_set_size(TokeruModel *model, int width, int height);

/* A dark board. */
void tokeru_lights_set_shape(TokeruModel *model, TokeruLightsShape shape, int length);

/* In place of any wiring. */
void tokeru_lights_set_pattern(TokeruModel *model, TokeruLightsPattern pattern);

/* `picture` may be NULL. */
bool tokeru_lights_set_goal(TokeruModel *model, TokeruLightsGoalKind kind,
                            const TokeruLightsGrid *picture);

/* Turns the pattern into a wiring. */
bool tokeru_lights_begin_wiring(TokeruModel *model);
bool tokeru_lights_clear_wiring(TokeruModel *model);

/* Strokes in a row are undone together. A cell's `value` may be TOKERU_LIGHTS_HOLE. */
void tokeru_lights_draw_cell(TokeruModel *model, int cell, int value);
bool tokeru_lights_draw_goal(TokeruModel *model, int cell, int value);
bool tokeru_lights_draw_wire(TokeruModel *model, int button, int cell, bool wired);
