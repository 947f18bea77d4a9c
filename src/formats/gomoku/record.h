/* A game as a file holds it, and the checks that all readers of games share. */
#pragma once

#include "solvers/gomoku/game.h"

enum {
    TOKERU_GOMOKU_MOST_MOVES = 2000,     /* in one game, passes included */
    TOKERU_GOMOKU_MOST_ENTRIES = 100000, /* games or diagrams in one file */
};

typedef struct {
    TokeruGomokuGame *game;
    char *black, *white; /* the players, or NULL */
    char *unknown_rule;  /* what the record gives as its rule, where that means nothing here */
} TokeruGomokuRecord;

/* An empty array that owns its records. */
GPtrArray *tokeru_gomoku_records_new(void);

/* Adds a record of `game`, which it takes. NULL where the file has too many. */
TokeruGomokuRecord *tokeru_gomoku_records_add(GPtrArray *records, TokeruGomokuGame *game,
                                              GError **error);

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
