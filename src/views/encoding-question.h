/* Asks for the encoding of files whose bytes did not decode, and opens them again. */
#pragma once

#include "models/model.h"

#include <gtk/gtk.h>

void tokeru_ask_for_encoding(GtkWidget *page, const char *message, GPtrArray *sources,
                             TokeruModel *model);
