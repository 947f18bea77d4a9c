/* Puzzles that get harder. Levels count from 1, and the goal of each is all off. */
#pragma once

#include "solvers/lights/rules.h"

#define TOKERU_LIGHTS_LEVELS 24

/* Sets `rules`. */
TokeruLightsGrid *tokeru_lights_level_new_board(int level, TokeruLightsRules *rules);
