/* The board, rules and goal that an action's input and options describe. */
#pragma once

#include "cli/arguments.h"
#include "solvers/lights/rules.h"

typedef struct {
    TokeruLightsRules rules;
    TokeruLightsGrid *board, *goal;
} TokeruLightsQuestion;

extern const TokeruCliOption tokeru_lights_rule_options[];

/* `question` starts as {0}. With `size_will_do`, the input may be WxH in place of a file. */
bool tokeru_lights_question_read(TokeruLightsQuestion *question, TokeruCli *cli, bool size_will_do,
                                 GError **error);
void tokeru_lights_question_clear(TokeruLightsQuestion *question);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TokeruLightsQuestion, tokeru_lights_question_clear)
