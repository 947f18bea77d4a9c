/* The chart of a review: Black's forced wins above a line and White's below it, move by move. */
#pragma once

#include "models/gomoku/review.h"
#include "views/drawing.h"

#define TOKERU_GOMOKU_CHART_HEIGHT 96

/* In pixels. `review` has a course, `ply` is the move to point at or -1, and `widget` is NULL on
 * paper. */
void tokeru_gomoku_paint_course(GtkWidget *widget, cairo_t *cr, const TokeruGomokuReview *review,
                                int ply, double width);

/* The move at `x`. */
int tokeru_gomoku_course_ply_at(GtkWidget *widget, const TokeruGomokuReview *review, double x,
                                double width);
