/* A choice among pictures of boards, each with a word below it. */
#pragma once

#include "solvers/lights/rules.h"
#include "views/widgets.h"

/* `chosen` is called with the user's choice, also where that was chosen already. */
GtkWidget *tokeru_lights_chooser_new(const char *accessible_name,
                                     void (*chosen)(void *owner, int value), void *owner);

typedef struct {
    int value;
    const char *label, *tooltip; /* translated */
    TokeruLightsRules rules;
    TokeruLightsGrid *board;
    int button; /* whose lights stand out, or -1 for all alike */
} TokeruLightsChoice;

/* Takes the choice's board and wiring. */
void tokeru_lights_chooser_add(GtkWidget *chooser, TokeruLightsChoice choice);

void tokeru_lights_chooser_select(GtkWidget *chooser, int value);
