/* Plays out what a record says, with the checks that all readers of games share. */
#pragma once

#include "formats/gomoku/tree.h"

enum {
    TOKERU_GOMOKU_MOST_MOVES = 2000, /* in one game, passes included */
};

/* A game that is being read, and its position so far, whose side to move makes the next move. */
typedef struct {
    TokeruGomokuGame *game;
    TokeruGomokuPosition position;
} TokeruGomokuRecorder;

/* Both fail off the board or on a stone. `written` is the point as the file has it. */
bool tokeru_gomoku_check_point(const TokeruGomokuPosition *position, int column, int row,
                               const char *written, gssize length, GError **error);
bool tokeru_gomoku_recorder_play(TokeruGomokuRecorder *recorder, int column, int row,
                                 const char *written, gssize length, GError **error);

bool tokeru_gomoku_recorder_pass(TokeruGomokuRecorder *recorder, GError **error);

/* A game has one set-up, so this makes the moves so far part of it. */
void tokeru_gomoku_recorder_restart(TokeruGomokuRecorder *recorder);

/* The node's set-up, which restarts the game, and then its move. */
bool tokeru_gomoku_recorder_follow(TokeruGomokuRecorder *recorder, const TokeruGomokuNode *node,
                                   GError **error);

bool tokeru_gomoku_node_sets_up(const TokeruGomokuNode *node);

/* The error for a property whose value cannot be used. Returns false. */
bool tokeru_gomoku_refuse_value(const char *name, const char *value, GError **error);
