/* A play drawn step by step: a row a move, a column a number. */
#pragma once

#include "models/halving/model.h"
#include "views/halving/pen.h"
#include "views/picture.h"

typedef struct {
    TokeruHalvingRules rules;
    TokeruHalvingNumbers numbers;
    const TokeruHalvingPlay *play;
} TokeruHalvingSteps;

/* Ends with the column that passes `room`, so a million numbers cost no more than ten. Returns how
 * far it got. */
double tokeru_halving_paint_steps(const TokeruHalvingPen *pen, TokeruHalvingSteps steps,
                                  double room);
double tokeru_halving_measure_steps_height(const TokeruHalvingPen *pen, const char *moves);

/* Of very many numbers it shows the first, and says so. */
TokeruPicture *tokeru_halving_create_steps_picture(TokeruHalvingSteps steps);

/* "Halve", or what that move is called under other rules. */
char *tokeru_halving_name_move(TokeruHalvingRules rules, char move);
