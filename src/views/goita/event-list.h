/* The events or the conditions of the question, each a row of choices. */
#pragma once

#include "views/goita/panels.h"

typedef struct TokeruGoitaEventList TokeruGoitaEventList;

typedef struct {
    TokeruGoitaEventList *list;
    GtkWidget *box; /* NULL until the row is needed; it then only hides */
    GtkWidget *who, *kind, *comparison, *number;
} TokeruGoitaEventRow;

struct TokeruGoitaEventList {
    const TokeruPanel *panel;
    bool holds_conditions;
    GtkWidget *box, *add;
    TokeruGoitaEventRow rows[TOKERU_GOITA_MOST_EVENTS];
};

GtkWidget *tokeru_goita_event_list_build(TokeruGoitaEventList *self, const TokeruPanel *panel,
                                         bool holds_conditions);
void tokeru_goita_event_list_refresh(TokeruGoitaEventList *self);
