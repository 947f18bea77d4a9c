#pragma once

#include "formats/gomoku/file.h"
#include "models/state.h"

/* The model's results. */
enum {
    TOKERU_GOMOKU_WIN,
    TOKERU_GOMOKU_DEFENCE,
    TOKERU_GOMOKU_HINT,
    TOKERU_GOMOKU_QUICK_REPLY,
    TOKERU_GOMOKU_SLOW_REPLY,
    TOKERU_GOMOKU_REVIEW,
    TOKERU_GOMOKU_SUMMARY,
};

/* The groups of settings. */
enum {
    TOKERU_GOMOKU_THREATS = 1 << 0,
    TOKERU_GOMOKU_THINKING = 1 << 1,
};

/* What the user wants to know about the position on show. */
typedef enum {
    TOKERU_GOMOKU_ASK_NOTHING,
    TOKERU_GOMOKU_ASK_WIN,
    TOKERU_GOMOKU_ASK_DEFENCE,
    TOKERU_GOMOKU_ASK_HINT,
} TokeruGomokuQuestion;

typedef struct {
    TokeruGomokuQuestion question;
    bool setting_up;
    int brush_is_white;         /* what a click places while setting up */
    TokeruGomokuStone computer; /* its colour; empty between two people */
    int level, seconds;
    int threat_fours;
    bool numbers; /* on the stones */
} TokeruGomokuOptions;

typedef struct {
    TokeruState base;
    TokeruGomokuRecord record;
    int ply; /* how many of its moves are on the board; never past the end of the game */
    TokeruGomokuOptions options;

    /* The file that was opened last, or NULL. It is not saved. */
    TokeruGomokuFile *file;
    guint selected;
    /* A diagram of that file on show in place of the game, since no game has its size; or NULL. */
    const TokeruGomokuDiagram *exhibit;
} TokeruGomokuState;

extern const TokeruSetting tokeru_gomoku_settings[];
extern const TokeruStateKind tokeru_gomoku_state_kind;

/* For a state that is not yet shared: takes `game`, shows its end, and forgets the players. */
void tokeru_gomoku_state_take_game(TokeruGomokuState *state, TokeruGomokuGame *game);

/* Likewise: shows a game or a diagram of its file. */
void tokeru_gomoku_state_select(TokeruGomokuState *state, guint index);

TokeruGomokuPosition tokeru_gomoku_state_get_position(const TokeruGomokuState *state);

TokeruGomokuStone tokeru_gomoku_state_get_brush(const TokeruGomokuState *state);

/* As of the move on show. */
TokeruGomokuOutcome tokeru_gomoku_state_get_outcome(const TokeruGomokuState *state);

/* Whether a game is on show, and has not ended there. */
bool tokeru_gomoku_state_is_open(const TokeruGomokuState *state);
bool tokeru_gomoku_state_awaits_computer(const TokeruGomokuState *state);
