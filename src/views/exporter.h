/* The dialogs of an export: a question where it is large, and then the file chooser. */
#pragma once

#include "models/model.h"

#include <gtk/gtk.h>

/* Takes `export`. */
void tokeru_exporter_run(GtkWidget *parent, TokeruModel *model, TokeruExport *export);
