/* The rules of gomoku written out literally. They use the solvers' types and none of their code. */
#pragma once

#include "solvers/gomoku/forbidden.h"
#include "solvers/gomoku/judge.h"
#include "solvers/gomoku/vct.h"

/* From a move list, `h8i9`, or a set-up, `BLACKS/WHITES/b`, on a square board. */
TokeruGomokuPosition naive_position(TokeruGomokuRule rule, int size, const char *text);
TokeruGomokuPoint naive_point(int size, const char *name);
TokeruGomokuRule naive_rule(const char *name);

/* Up to `stones` scattered stones, with no five and either side to move. */
TokeruGomokuPosition naive_random_position(GRand *random, TokeruGomokuRules rules, int stones);

TokeruGomokuWinner naive_judge(const TokeruGomokuDiagram *diagram, TokeruGomokuRule rule, int run);

/* These put stones on the position and take them off again. */
TokeruGomokuFoul naive_foul(TokeruGomokuPosition *position, TokeruGomokuPoint point);
bool naive_is_legal(TokeruGomokuPosition *position, TokeruGomokuPoint point,
                    TokeruGomokuStone stone);

/* Whether the point is empty, and the stone would win there. */
bool naive_makes_five(const TokeruGomokuPosition *position, TokeruGomokuPoint point,
                      TokeruGomokuStone stone);
void naive_five_points(const TokeruGomokuPosition *position, TokeruGomokuStone stone,
                       TokeruGomokuPoints *fives);

/* Those five points that are in line with `stone`, which is a point with a stone on it. */
void naive_five_points_near(const TokeruGomokuPosition *position, TokeruGomokuPoint stone,
                            TokeruGomokuPoints *fives);
