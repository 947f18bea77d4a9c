/* The names of points, rules and results, and positions as one line of text. */
#pragma once

#include "formats/writer.h"
#include "solvers/gomoku/game.h"

/* Never translated. Each is indexed by its enum, and ends with NULL. */
extern const char *const tokeru_gomoku_rule_names[];
extern const char *const tokeru_gomoku_stone_names[];
extern const char *const tokeru_gomoku_result_names[];

#define TOKERU_GOMOKU_USUAL_RULES                                                                  \
    ((TokeruGomokuRules){TOKERU_GOMOKU_DEFAULT_SIZE, TOKERU_GOMOKU_DEFAULT_SIZE,                   \
                         TOKERU_GOMOKU_FREESTYLE, TOKERU_GOMOKU_DEFAULT_RUN})

typedef struct {
    char text[16];
} TokeruGomokuName;

/* "h8", or "pass" for no point. */
TokeruGomokuName tokeru_gomoku_point_name(const TokeruGomokuRules *rules, TokeruGomokuPoint point);

/* "h8 i9 j10" */
char *tokeru_gomoku_join_points(const TokeruGomokuRules *rules, const TokeruGomokuPoint *points,
                                int count);

/* The same as an array. */
void tokeru_gomoku_points_write_json(TokeruWriter *writer, const char *key,
                                     const TokeruGomokuRules *rules,
                                     const TokeruGomokuPoint *points, int count);

/* "15", "15x20" or "15:20". */
bool tokeru_gomoku_size_read(const char *text, TokeruGomokuRules *rules, GError **error);

/* Whether the text begins as a position does. */
bool tokeru_gomoku_starts_position(const char *text);

/* A move list, "h8i9j10", or a set-up, "BLACKS/WHITES/b", which "/MOVES" may follow. Capitals,
 * separators, move numbers ("1. h8") and "pass" are allowed, and so is a link with the moves after
 * its "#/". */
TokeruGomokuGame *tokeru_gomoku_position_read(const char *text, TokeruGomokuRules rules,
                                              GError **error);

/* The same form, for the first `ply` moves. Two moves running by one side get a pass between. */
char *tokeru_gomoku_position_write(const TokeruGomokuGame *game, int ply);
