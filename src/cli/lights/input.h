/* The puzzle that an action's input and options describe. */
#pragma once

#include "cli/arguments.h"
#include "formats/lights/puzzle.h"

extern const TokeruCliOption tokeru_lights_rule_options[];

/* With `size_will_do`, the input may be WxH in place of a file. Without it, the goal is NULL unless
 * one is given, which spares a large board two grids. */
TokeruLightsPuzzle *tokeru_lights_read_question(TokeruCli *cli, bool size_will_do, GError **error);
