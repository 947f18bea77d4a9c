/* A chain drawn as cards on a thread, with a bead for each linking letter. It breaks into lines
 * like text, and each line starts with the letter on which the last one ended. */
#pragma once

#include "models/shiritori/state.h"

#include <gtk/gtk.h>

#define TOKERU_TYPE_SHIRITORI_DIAGRAM (tokeru_shiritori_diagram_get_type())
G_DECLARE_FINAL_TYPE(TokeruShiritoriDiagram, tokeru_shiritori_diagram, TOKERU, SHIRITORI_DIAGRAM,
                     GtkWidget)

/* A longer chain belongs in a table. */
#define TOKERU_SHIRITORI_DIAGRAM_LIMIT 1000

/* With `enlarges`, a short chain is drawn larger. */
GtkWidget *tokeru_shiritori_diagram_new(bool enlarges);

/* References `answer`, which may be NULL. `list` gives the ends to dim. */
void tokeru_shiritori_diagram_show(TokeruShiritoriDiagram *self,
                                   const TokeruShiritoriAnswer *answer,
                                   const TokeruShiritoriNameList *list);
