/* Checks answers from the definition of the game. It takes the solver's types, and none of its
 * reasoning: it has its own idea of which button reaches which light. */
#pragma once

#include "solvers/lights/solve.h"

bool referee_reaches(const TokeruLightsRules *rules, const TokeruLightsGrid *shape, int button,
                     int light);

/* How far these presses advance each light. */
TokeruLightsGrid *referee_play(const TokeruLightsRules *rules, const TokeruLightsGrid *presses);

/* Asserts that the answer's presses give `need` and add up to its count, or that its certificate
 * is a proof. */
void referee_check(const TokeruLightsRules *rules, const TokeruLightsGrid *need,
                   const TokeruLightsAnswer *answer);

/* Solves, and checks the answer. */
TokeruLightsAnswer *referee_solve(const TokeruLightsRules *rules, const TokeruLightsGrid *need);

/* Random values, and holes in about `hole_share` of the cells. */
TokeruLightsGrid *referee_random_grid(GRand *random, int width, int height, int states,
                                      double hole_share);

/* A random board that can be solved. */
TokeruLightsGrid *referee_random_need(GRand *random, const TokeruLightsRules *rules, int width,
                                      int height, double hole_share);

/* A dense lopsided wiring with at least this nullity, for any number of states, and quiet patterns
 * that cover most cells. */
TokeruLightsWiring *referee_random_wiring(GRand *random, int cells, int nullity);
