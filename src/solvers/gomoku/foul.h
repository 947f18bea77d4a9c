/* The ways in which a point can be forbidden to Black in renju. */
#pragma once

#include "solvers/gomoku/position.h"

typedef enum {
    TOKERU_GOMOKU_NO_FOUL,
    TOKERU_GOMOKU_DOUBLE_THREE,
    TOKERU_GOMOKU_DOUBLE_FOUR,
    TOKERU_GOMOKU_OVERLINE,
} TokeruGomokuFoul;

enum {
    TOKERU_GOMOKU_MAX_SHAPES = 8, /* two fours on each of four lines */
};

/* One three, four or overline. Points are in order along its line. */
typedef struct {
    int stone_count;
    TokeruGomokuPoint stones[TOKERU_GOMOKU_MAX_SIZE]; /* the forbidden point among them */
    int completion_count;
    /* What makes a three a straight four, or a four a five. An overline has none. */
    TokeruGomokuPoint completions[2];
} TokeruGomokuShape;

typedef struct {
    TokeruGomokuFoul foul;
    int shape_count;
    TokeruGomokuShape shapes[TOKERU_GOMOKU_MAX_SHAPES]; /* all of the foul's kind */
} TokeruGomokuExplanation;
