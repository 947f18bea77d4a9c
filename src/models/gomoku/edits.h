/* What the user can do to the board. Each makes a step to undo, unless it changes nothing. */
#pragma once

#include "models/gomoku/state.h"
#include "models/model.h"

/* Plays at the move on show, which makes a variation if another move follows. No point is a pass.
 * Not on the computer's turn. */
void tokeru_gomoku_play(TokeruModel *model, TokeruGomokuPoint point);

/* Joins the user's last step, so that one undo takes both moves back. */
void tokeru_gomoku_play_computer(TokeruModel *model, TokeruGomokuPoint point);

/* Plays them all as one step, and has them numbered. */
void tokeru_gomoku_play_line(TokeruModel *model, const GArray *moves);

/* The side to move gives up at the end of the line, which becomes the main one. */
bool tokeru_gomoku_can_resign(const TokeruGomokuState *state);
void tokeru_gomoku_resign(TokeruModel *model);

/* Placing a stone on its like removes it. */
void tokeru_gomoku_place(TokeruModel *model, TokeruGomokuPoint point, TokeruGomokuStone stone);
void tokeru_gomoku_set_side(TokeruModel *model, TokeruGomokuStone to_move);

/* What a click does; with neither, it plays. */
void tokeru_gomoku_set_mode(TokeruModel *model, bool setting_up, bool marking);

void tokeru_gomoku_start_game(TokeruModel *model);

/* Steps in a row are undone together. */
void tokeru_gomoku_go_to(TokeruModel *model, guint depth);
void tokeru_gomoku_switch_branch(TokeruModel *model, int direction);
void tokeru_gomoku_select(TokeruModel *model, guint index);

void tokeru_gomoku_promote(TokeruModel *model);
void tokeru_gomoku_delete(TokeruModel *model);

/* On the step on show. An empty `label` is the first letter that is not in use. */
void tokeru_gomoku_set_comment(TokeruModel *model, const char *comment);
void tokeru_gomoku_toggle_sign(TokeruModel *model, TokeruGomokuPoint point, const char *label);

/* A quarter turn clockwise, and left for right: the whole tree, with its marks. */
void tokeru_gomoku_rotate(TokeruModel *model);
void tokeru_gomoku_reflect(TokeruModel *model);

/* On a board of another size each stone keeps its name; where one has no place, all go. */
void tokeru_gomoku_set_rules(TokeruModel *model, TokeruGomokuRules rules);

/* The rest change only what is shown, and make no step of their own. */
void tokeru_gomoku_ask(TokeruModel *model, TokeruGomokuQuestion question);
void tokeru_gomoku_set_focus(TokeruModel *model, const TokeruGomokuFocus *focus);
void tokeru_gomoku_set_solving_all(TokeruModel *model, bool solves_all);

/* An attack in the problem on show; ignored unless it is legal, and the user's turn. */
void tokeru_gomoku_try_attack(TokeruModel *model, TokeruGomokuPoint point);
