/* What the user can do to the board. Each makes a step to undo, unless it changes nothing. */
#pragma once

#include "models/gomoku/state.h"
#include "models/model.h"

/* Plays at the move on show, in place of any later moves. Not on the computer's turn. */
void tokeru_gomoku_play(TokeruModel *model, TokeruGomokuPoint point);

/* Joins the user's last step, so that one undo takes both moves back. */
void tokeru_gomoku_play_computer(TokeruModel *model, TokeruGomokuPoint point);

/* Both make the position on show the start of a game. Placing a stone on its like removes it. */
void tokeru_gomoku_place(TokeruModel *model, TokeruGomokuPoint point, TokeruGomokuStone stone);
void tokeru_gomoku_set_side(TokeruModel *model, TokeruGomokuStone to_move);

void tokeru_gomoku_start_game(TokeruModel *model);

/* Steps in a row are undone together. */
void tokeru_gomoku_go_to(TokeruModel *model, int ply);
void tokeru_gomoku_select(TokeruModel *model, guint index);

/* On a board of another size each stone keeps its name; where one has no place, all go. */
void tokeru_gomoku_set_rules(TokeruModel *model, TokeruGomokuRules rules);
