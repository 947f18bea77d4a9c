/* Board text: a row a line (or rows joined by '/'), and a digit or a sign a cell. */
#pragma once

#include "formats/text/text.h"
#include "solvers/lights/rules.h"

/* The largest board, with a separator after every cell, is half of this. */
#define TOKERU_LIGHTS_TEXT_LIMIT (64 * TOKERU_MEGABYTE)

typedef struct {
    TokeruLightsGrid *grid;
    bool is_flip;               /* it was a Flip game ID, so it has two states and its own rules */
    TokeruLightsWiring *wiring; /* those rules, unless they are the classic ones */
    char *warning;              /* what was skipped or is in doubt, or NULL */
} TokeruLightsBoardFile;

/* Reads board text whose digits are below `states`, or a Flip game ID. It changes `text`. */
TokeruLightsBoardFile *tokeru_lights_board_read_text(TokeruText *text, int states, GError **error);
void tokeru_lights_board_file_free(TokeruLightsBoardFile *file);

/* The same for the grid alone, as from tokeru_lights_board_write(). */
TokeruLightsGrid *tokeru_lights_board_read_string(const char *text, int states, GError **error);

/* Fails unless `goal` has the size of `board` and a value for each of its lights. */
bool tokeru_lights_board_check_goal(const TokeruLightsGrid *board, const TokeruLightsGrid *goal,
                                    GError **error);

/* A digit a cell and '_' for a hole: one row, or all with `separator` between them. */
void tokeru_lights_board_append_row(GString *text, const TokeruLightsGrid *grid, int y);
char *tokeru_lights_board_write(const TokeruLightsGrid *grid, char separator);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruLightsBoardFile, tokeru_lights_board_file_free)
