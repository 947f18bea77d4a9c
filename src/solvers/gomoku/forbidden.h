/* Black's forbidden points in renju, and why each is forbidden.
 *
 * The tests come in the order of the RIF's rules: exactly five is legal; then overline, double
 * four, double three. A three counts only if a point makes it a straight four without making five
 * and without being forbidden itself. That recursion is not capped; each level adds a stone. */
#pragma once

#include "solvers/gomoku/foul.h"

/* What a black stone on the point would be, whoever is to move. There is no foul on a point that
 * is not free, under another rule than renju, or with another row length than five. */
TokeruGomokuFoul tokeru_gomoku_foul_at(const TokeruGomokuPosition *position,
                                       TokeruGomokuPoint point);

void tokeru_gomoku_explain_foul(const TokeruGomokuPosition *position, TokeruGomokuPoint point,
                                TokeruGomokuExplanation *explanation);

/* Whether the point is free, and not forbidden to the side to move. */
bool tokeru_gomoku_is_legal(const TokeruGomokuPosition *position, TokeruGomokuPoint point);
