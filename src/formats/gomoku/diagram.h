/* Diagrams of O, X and dots, as people type them.
 *
 * Titles and blank lines part one diagram from the next. Blank lines do not where they follow
 * every row, or where the parts together make a square. A line of several groups of points, as in
 * "XXO OXO ..X", is a whole diagram, unless it is a row of a square. */
#pragma once

#include "solvers/gomoku/judge.h"
#include "solvers/progress.h"

#define TOKERU_GOMOKU_MOST_DIAGRAM_ROWS 2000000 /* in one file */

typedef struct {
    TokeruGomokuDiagram *diagram;
    char *title; /* or NULL */
    gsize line;  /* of its first row */
} TokeruGomokuFigure;

/* At least one TokeruGomokuFigure, in an array that owns them. */
GPtrArray *tokeru_gomoku_diagrams_read(const char *text, TokeruProgress *progress, GError **error);

/* Whether the text is mostly rows, and has a black stone. */
bool tokeru_gomoku_is_diagram(const char *text);

/* False where a game cannot have its size. Black is to move unless it has more stones. */
bool tokeru_gomoku_diagram_to_position(const TokeruGomokuDiagram *diagram, TokeruGomokuRules rules,
                                       TokeruGomokuPosition *position);

char *tokeru_gomoku_diagram_write(const TokeruGomokuDiagram *diagram);

/* To post: with spaces between the points, and the names of the rows and columns. */
char *tokeru_gomoku_position_write_diagram(const TokeruGomokuPosition *position);
