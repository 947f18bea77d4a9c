/* The dialogs of an export: a question where it is large, and then the file chooser. The ending of
 * the chosen name decides what is written. */
#pragma once

#include "models/model.h"

#include <gtk/gtk.h>

/* What `parent` has for a file with that ending, which is in lower case; or NULL. */
typedef TokeruExport *(*TokeruExportFinder)(GtkWidget *parent, const char *ending);

/* Takes `export`, which is written unless the user gives the ending of another format. */
void tokeru_exporter_run(GtkWidget *parent, TokeruModel *model, TokeruExport *export,
                         TokeruExportFinder find_other);
