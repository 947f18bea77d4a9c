/* A puzzle's help: what it is, a picture with a worked example, and the rules. */
#pragma once

#include "views/page.h"

void tokeru_help_show(GtkWidget *parent, const TokeruPageKind *kind);
