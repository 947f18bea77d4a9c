/* Looks at the window from inside its process. */
#pragma once

#include "views/page.h"

/* The widgets of `type` below `root` that are on the screen and can be used. */
GPtrArray *find_widgets(GtkWidget *root, GType type);

TokeruPage *find_page(GtkWidget *window);

/* By its id in a template. */
GtkWidget *find_child(GtkWidget *widget, const char *id);

/* The headline, or NULL unless the page claims a proof. */
const char *read_proved_answer(TokeruPage *page);
