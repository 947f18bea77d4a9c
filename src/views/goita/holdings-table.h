/* A shaded table of the chances, in percent, that one holder has 0, 1, 2... of each kind. */
#pragma once

#include "models/goita/chances.h"

#include <gtk/gtk.h>

#define TOKERU_TYPE_GOITA_HOLDINGS_TABLE (tokeru_goita_holdings_table_get_type())
G_DECLARE_FINAL_TYPE(TokeruGoitaHoldingsTable, tokeru_goita_holdings_table, TOKERU,
                     GOITA_HOLDINGS_TABLE, GtkDrawingArea)

GtkWidget *tokeru_goita_holdings_table_new(void);

/* `holder` counts in tokeru_goita_holders. Without holdings, the cells are left empty. `title`
 * must outlive the table. */
void tokeru_goita_holdings_table_show(TokeruGoitaHoldingsTable *self, const char *title,
                                      const TokeruGoitaHoldings *holdings, int holder);

typedef struct {
    double width, height;
} TokeruGoitaExtent;

/* `widget` is the table itself, or NULL for paper. */
TokeruGoitaExtent tokeru_goita_holdings_table_measure(TokeruGoitaHoldingsTable *self,
                                                      GtkWidget *widget);
void tokeru_goita_holdings_table_paint(TokeruGoitaHoldingsTable *self, GtkWidget *widget,
                                       cairo_t *cr);
