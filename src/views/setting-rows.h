/* The rows of a puzzle's settings. Each makes its edit and follows the model by itself. */
#pragma once

#include "models/model.h"
#include "views/option.h"

/* The settings with a title that are in one of `groups`, in the order of their table. */
void tokeru_setting_rows_add(GtkWidget *parent, TokeruModel *model, guint groups);

/* One of them. `parent` is as in views/option.h. */
GtkWidget *tokeru_setting_row_add(GtkWidget *parent, TokeruModel *model, const char *key);
