/* What is drawn over the stones: numbers, the last move, winning rows, forbidden points and
 * answers. Each kind of mark has a shape of its own, so none rests on colour. */
#pragma once

#include "formats/gomoku/properties.h"
#include "solvers/gomoku/judge.h"
#include "views/grid.h"

/* One unit is one cell. */
typedef struct {
    cairo_t *cr;
    const TokeruGridScene *scene;
    const TokeruGomokuPosition *position; /* whose stones have been drawn */
} TokeruGomokuCanvas;

typedef enum {
    TOKERU_GOMOKU_SHOW_LAST,      /* a dot on the last stone */
    TOKERU_GOMOKU_SHOW_ALERT,     /* a red ring */
    TOKERU_GOMOKU_SHOW_FOCUS,     /* a blue ring */
    TOKERU_GOMOKU_SHOW_GOOD,      /* a green square */
    TOKERU_GOMOKU_SHOW_DOUBTFUL,  /* a dashed square */
    TOKERU_GOMOKU_SHOW_FORBIDDEN, /* a red cross */
} TokeruGomokuBoardMark;

void tokeru_gomoku_paint_mark(const TokeruGomokuCanvas *canvas, TokeruGomokuPoint point,
                              TokeruGomokuBoardMark mark);

/* A stone that is not there yet; `faint` for the one under the pointer. */
void tokeru_gomoku_paint_ghost(const TokeruGomokuCanvas *canvas, TokeruGomokuPoint point,
                               TokeruGomokuStone stone, bool faint);

/* The number of a move on its stone, which is a ghost where the point is free. */
void tokeru_gomoku_paint_numbered(const TokeruGomokuCanvas *canvas, TokeruGomokuPoint point,
                                  TokeruGomokuStone stone, int number);

/* The same for a line of attacks and defences, as in a TokeruGomokuVcf. */
void tokeru_gomoku_paint_line(const TokeruGomokuCanvas *canvas, const TokeruGomokuPoints *line,
                              TokeruGomokuStone attacker);

/* A few characters of plain text. `stressed` ones are blue. */
void tokeru_gomoku_paint_label(const TokeruGomokuCanvas *canvas, TokeruGomokuPoint point,
                               const char *text, bool stressed);
void tokeru_gomoku_paint_sign(const TokeruGomokuCanvas *canvas, const TokeruGomokuSign *sign);

/* Why a black stone on that point is forbidden, whether it is there or not. */
void tokeru_gomoku_paint_foul(const TokeruGomokuCanvas *canvas, TokeruGomokuPoint point);

/* A `faint` one leaves numbers readable. */
void tokeru_gomoku_paint_winning_row(const TokeruGomokuCanvas *canvas,
                                     const TokeruGomokuWinningRow *row, bool faint);
