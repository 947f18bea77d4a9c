/* Who wins from each letter, drawn as the kana chart, the alphabet, or a square of other letters.
 */
#pragma once

#include "models/shiritori/analysis.h"
#include "views/grid.h"

typedef void (*TokeruShiritoriLetterChosen)(void *owner, const TokeruShiritoriWordGroup *group);

typedef struct {
    GtkWidget *grid;
    TokeruShiritoriAnalysis *analysis;
    GArray *cells;
    int columns;
    TokeruShiritoriLetterChosen chosen;
    void *owner;
} TokeruShiritoriLetterChart;

/* Returns its widget, which has the legend below the grid. */
GtkWidget *tokeru_shiritori_letter_chart_init(TokeruShiritoriLetterChart *chart,
                                              TokeruShiritoriLetterChosen chosen, void *owner);
void tokeru_shiritori_letter_chart_clear(TokeruShiritoriLetterChart *chart);

/* `analysis` is of the first word, or NULL. */
void tokeru_shiritori_letter_chart_show(TokeruShiritoriLetterChart *chart,
                                        const TokeruShiritoriAnalysis *analysis);

TokeruPicture *tokeru_shiritori_letter_chart_create_picture(TokeruShiritoriLetterChart *chart,
                                                            const char *title);
