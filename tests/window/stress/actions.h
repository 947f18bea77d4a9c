/* Random things that a user might do to the window. */
#pragma once

#include "views/page.h"

typedef struct {
    GtkWidget *window;
    GRand *random;
    const char *folder; /* for the files that are opened and exported */
} User;

/* Does one thing, and returns its name for the log. */
const char *user_act(User *user);

/* Cancels every menu and dialog. */
void user_dismiss_dialogs(User *user);

/* The widgets of `type` below `root` that are on the screen and can be used. */
GPtrArray *find_widgets(GtkWidget *root, GType type);

TokeruPage *find_page(GtkWidget *window);
