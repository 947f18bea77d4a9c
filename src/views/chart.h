/* A bar chart of up to three numeric columns of some rows. Bars may go below zero. Pointing at a
 * bar shows its figures, and a screen reader is given them too.
 *
 * Signal: bar-activated(int row), on a click. */
#pragma once

#include "models/rows.h"
#include "views/picture.h"

#define TOKERU_TYPE_CHART (tokeru_chart_get_type())
G_DECLARE_FINAL_TYPE(TokeruChart, tokeru_chart, TOKERU, CHART, GtkDrawingArea)

#define TOKERU_CHART_SERIES 3

/* The keys of the column that labels the bars, and of those that give their heights. `series` ends
 * with NULL, and both must outlive the chart. */
GtkWidget *tokeru_chart_new(const char *accessible_name, const char *label_key,
                            const char *const *series);

/* Shows the first `most_bars` of `rows`, which it references and which may be NULL. */
void tokeru_chart_set_rows(TokeruChart *self, TokeruRows *rows, int most_bars);

/* Shades the bars of one row; -1 for none. */
void tokeru_chart_set_marked(TokeruChart *self, int row);

/* NULL while it has no bars. */
TokeruPicture *tokeru_chart_create_picture(TokeruChart *self);
