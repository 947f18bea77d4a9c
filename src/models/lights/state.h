#pragma once

#include "formats/lights/board.h"
#include "models/state.h"

#include <stdatomic.h>

/* A larger board can have no drawn goal, and its game is saved without its start. That keeps the
 * saved state within its limit. */
#define TOKERU_LIGHTS_MOST_PICTURE_CELLS (2048 * 2048)

/* In front of pasted text, this says that it can only be a wiring. */
#define TOKERU_LIGHTS_WIRING_MARK "wiring:"

typedef enum {
    TOKERU_LIGHTS_ALL_OFF,
    TOKERU_LIGHTS_ALL_ON, /* in the state `goal_state` */
    TOKERU_LIGHTS_ALL_ALIKE,
    TOKERU_LIGHTS_PICTURE,
} TokeruLightsGoalKind;

typedef enum {
    TOKERU_LIGHTS_SMALL_TILES,
    TOKERU_LIGHTS_MEDIUM_TILES,
    TOKERU_LIGHTS_LARGE_TILES,
} TokeruLightsTileSize;

typedef struct {
    TokeruState base;
    TokeruLightsRules rules;
    TokeruLightsGrid *board;
    TokeruLightsGrid *start; /* the board before the presses; the same pointer until the first */
    TokeruLightsGrid *goal;  /* has the holes of the board */
    TokeruLightsGoalKind goal_kind;
    int goal_state;
    int presses_made;
    bool helped;        /* some of them were made by Tokeru, or with the solution on show */
    char *doubt;        /* about how this game was read: a GRefString, or NULL */
    int wanted_presses; /* for a new puzzle */
    int quiet_pattern;  /* the one on show */

    int level; /* of the ladder, or 0 for any other game */

    /* The one thing that all states share and that changes, since undo must not take it back. */
    atomic_int *levels_passed;

    struct {
        int boards, presses, last_presses;
        bool rises;
        TokeruLightsTileSize tile_size;
    } worksheet;
} TokeruLightsState;

/* The results, with the type of each one's value. */
enum {
    TOKERU_LIGHTS_NEW_BOARD,     /* a batch, whose one board at once becomes the board */
    TOKERU_LIGHTS_ANSWER,        /* an answer: while the search goes on, the best so far */
    TOKERU_LIGHTS_FROM_START,    /* the answer before the first press */
    TOKERU_LIGHTS_WORKSHEET,     /* a batch with solutions */
    TOKERU_LIGHTS_ANALYSIS,      /* an analysis */
    TOKERU_LIGHTS_QUIET_PATTERN, /* the grid of the chosen one */
    TOKERU_LIGHTS_SOLUTIONS,     /* rows */
    TOKERU_LIGHTS_ALL_BOARDS,    /* rows */
    TOKERU_LIGHTS_RESULT_COUNT
};

/* The groups of settings. */
enum {
    TOKERU_LIGHTS_RULES = 1 << 0,
    TOKERU_LIGHTS_SHEET = 1 << 1,
};

extern const TokeruSetting tokeru_lights_settings[];
extern const TokeruStateKind tokeru_lights_state_kind;

/* For a state that is not shared yet: takes `board` as the start of a new game, and fits the goal
 * and the rules to it. `picture` is the goal to fit, or NULL for the present one. */
void tokeru_lights_state_begin(TokeruLightsState *state, TokeruLightsGrid *board,
                               const TokeruLightsGrid *picture);

/* Whether the two have the same size and holes. */
bool tokeru_lights_same_holes(const TokeruLightsGrid *a, const TokeruLightsGrid *b);

/* Fails where the board is too large for its kind of goal. */
bool tokeru_lights_state_check_goal(const TokeruLightsState *state, GError **error);

/* Whether it is the game that the tab first opens on. */
bool tokeru_lights_state_is_example(const void *data);

/* A TokeruWriteFunction: the puzzle file of the game's start. */
void tokeru_lights_state_write_puzzle(const void *data, TokeruWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruLightsState, tokeru_state_unref)
