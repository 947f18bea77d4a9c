/* Black's forbidden points in renju, and why each is forbidden.
 *
 * The tests come in the order of the RIF's rules: exactly five is legal; then overline, double
 * four, double three. A three counts only if a point makes it a straight four without making five
 * and without being forbidden itself. That recursion is not capped; each level adds a stone. */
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

/* What a black stone on the point would be, whoever is to move. There is no foul on a point that
 * is not free, under another rule than renju, or with another row length than five. */
TokeruGomokuFoul tokeru_gomoku_foul_at(const TokeruGomokuPosition *position,
                                       TokeruGomokuPoint point);

void tokeru_gomoku_explain_foul(const TokeruGomokuPosition *position, TokeruGomokuPoint point,
                                TokeruGomokuExplanation *explanation);

/* Whether the point is free, and not forbidden to the side to move. */
bool tokeru_gomoku_is_legal(const TokeruGomokuPosition *position, TokeruGomokuPoint point);
