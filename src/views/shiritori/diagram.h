/* A drawn chain that scrolls and zooms. Only the lines in sight are painted.
 *
 * Signal: word-chosen(guint entry, GdkRectangle *card), on a click, Enter or the menu key. */
#pragma once

#include "models/shiritori/answer.h"

#include <gtk/gtk.h>

#define TOKERU_TYPE_SHIRITORI_DIAGRAM (tokeru_shiritori_diagram_get_type())
G_DECLARE_FINAL_TYPE(TokeruShiritoriDiagram, tokeru_shiritori_diagram, TOKERU, SHIRITORI_DIAGRAM,
                     GtkWidget)

/* A chain starts as large as fits, up to `most_zoom`, unless it would then be hard to read. */
GtkWidget *tokeru_shiritori_diagram_new(double most_zoom);

/* References `answer`, which may be NULL. */
void tokeru_shiritori_diagram_show(TokeruShiritoriDiagram *self,
                                   const TokeruShiritoriAnswer *answer);

void tokeru_shiritori_diagram_zoom_in(TokeruShiritoriDiagram *self);
void tokeru_shiritori_diagram_zoom_out(TokeruShiritoriDiagram *self);

/* Shows the whole chain, or as much of it as the smallest zoom allows. */
void tokeru_shiritori_diagram_fit(TokeruShiritoriDiagram *self);
