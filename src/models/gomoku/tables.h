/* The tables and words for one game or position: its moves, its opening and its forbidden points.
 */
#pragma once

#include "models/gomoku/study.h"
#include "models/rows.h"
#include "solvers/gomoku/forbidden.h"

/* "Black h8". Translated. */
char *tokeru_gomoku_describe_move(const TokeruGomokuRules *rules, TokeruGomokuMove move);

/* A row for each step of the line but the root, with its branch and the start of its comment. */
TokeruRows *tokeru_gomoku_line_rows(const TokeruGomokuStudy *study);

/* The name that renju has for the first three moves, or NULL. Translated. */
char *tokeru_gomoku_describe_opening(const TokeruGomokuGame *game);

/* The columns point, foul and stones, in the order a1, a2... */
TokeruRows *tokeru_gomoku_fouls_rows(const TokeruGomokuPosition *position);

/* Translated. */
const char *tokeru_gomoku_describe_foul(TokeruGomokuFoul foul);

/* The stones of each three, four or overline, with `separator` between one and the next. */
char *tokeru_gomoku_list_shapes(const TokeruGomokuRules *rules,
                                const TokeruGomokuExplanation *explanation, const char *separator);
