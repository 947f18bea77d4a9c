#pragma once

#include "formats/gomoku/properties.h"
#include "models/gomoku/analysis.h"
#include "models/gomoku/problems.h"
#include "models/gomoku/study.h"
#include "models/state.h"

/* Under renju Black has a forbidden point here, a win by fours, and a threat to meet. */
#define TOKERU_GOMOKU_EXAMPLE "h8h9i9g7i10j10g8h6j7f8j8g11g9g10f6h7"

/* The model's results. */
enum {
    TOKERU_GOMOKU_WIN,
    TOKERU_GOMOKU_DEFENCE,
    TOKERU_GOMOKU_HINT,
    TOKERU_GOMOKU_FIRST_MOVES,
    TOKERU_GOMOKU_QUICK_REPLY,
    TOKERU_GOMOKU_SLOW_REPLY,
    TOKERU_GOMOKU_ESTIMATE,
    TOKERU_GOMOKU_PERFECT_PLAY,
    TOKERU_GOMOKU_REVIEW,
    TOKERU_GOMOKU_PROBLEM,
    TOKERU_GOMOKU_ATTEMPT,
    TOKERU_GOMOKU_SUMMARY,
    TOKERU_GOMOKU_SOLUTIONS,
};

/* The groups of settings. */
enum {
    TOKERU_GOMOKU_THREATS = 1 << 0,
    TOKERU_GOMOKU_THINKING = 1 << 1,
};

typedef struct {
    TokeruGomokuQuestion question;
    bool setting_up;
    int brush_is_white; /* what a click places while setting up */
    bool marking;       /* a click places a `sign`, unless it sets up */
    TokeruGomokuSignKind sign;
    TokeruGomokuStone computer; /* its colour; empty between two people */
    int level, seconds;
    int threat_fours;
    bool numbers; /* on the stones */
} TokeruGomokuOptions;

/* What belongs to the position on show, and goes with it. It is not saved. */
typedef struct {
    bool tries_defence; /* the win to show is the opponent's, after `defence` */
    TokeruGomokuPoint defence;
    bool asks_first_moves;
    bool solves_outright; /* although the board is not small */
    bool reply_due;       /* the user has just moved, if only along a line that was there */
    TokeruGomokuAttempt attempt;
    bool shows_solution;
} TokeruGomokuFocus;

typedef struct {
    TokeruState base;
    TokeruGomokuStudy *study;
    TokeruGomokuOptions options;
    TokeruGomokuFocus focus;

    /* The file that was opened last, or NULL. */
    TokeruGomokuFile *file;
    TokeruGomokuRule file_rule; /* for its entries that name none */
    guint selected;
    bool in_file, edited; /* the study is that entry; and has been changed since it was chosen */
    GHashTable *edits;    /* the studies of entries that were changed before, by index; or NULL */
    bool solves_all;
    /* A diagram of that file on show in place of the study, since no game has its size; or NULL. */
    const TokeruGomokuDiagram *exhibit;
} TokeruGomokuState;

extern const TokeruSetting tokeru_gomoku_settings[];
extern const TokeruStateKind tokeru_gomoku_state_kind;

/* These four are for a state that is not yet shared. The first takes `study`, which has come from
 * the state's own; the second takes one that is no entry of the file. */
void tokeru_gomoku_state_take_study(TokeruGomokuState *state, TokeruGomokuStudy *study);
void tokeru_gomoku_state_start_study(TokeruGomokuState *state, TokeruGomokuStudy *study);
void tokeru_gomoku_state_select(TokeruGomokuState *state, guint index);
void tokeru_gomoku_state_drop_focus(TokeruGomokuState *state);

/* An entry of the file as it stands now, and as in tokeru_gomoku_file_get_tree(). */
TokeruGomokuTree tokeru_gomoku_state_get_entry(const TokeruGomokuState *state, guint index);

/* What judges the entries of the file that name no rule. */
TokeruGomokuRules tokeru_gomoku_state_get_file_rules(const TokeruGomokuState *state);

TokeruGomokuPosition tokeru_gomoku_state_get_position(const TokeruGomokuState *state);
TokeruGomokuStone tokeru_gomoku_state_get_brush(const TokeruGomokuState *state);

bool tokeru_gomoku_state_is_example(const TokeruGomokuState *state);

/* Whether a game is on show, and has not ended there. */
bool tokeru_gomoku_state_is_open(const TokeruGomokuState *state);

/* Whether it is open, and has rules that the searches know. */
bool tokeru_gomoku_state_is_searchable(const TokeruGomokuState *state);

/* Whether it is open, and has rules that the computer can play by. */
bool tokeru_gomoku_state_is_playable(const TokeruGomokuState *state);

/* Whether its analysis is the result of perfect play, and not an estimate. */
bool tokeru_gomoku_state_is_solved_outright(const TokeruGomokuState *state);
bool tokeru_gomoku_state_awaits_computer(const TokeruGomokuState *state);
