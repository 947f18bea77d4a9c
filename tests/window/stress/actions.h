/* Random things that a user might do to the window. */
#pragma once

#include "window/probe.h"

typedef struct {
    GtkWidget *window;
    GRand *random;
    const char *folder; /* for the files that are opened */
} User;

/* Does one thing, and returns its name for the log. */
const char *user_act(User *user);

/* Cancels every menu and dialog. */
void user_dismiss_dialogs(User *user);
