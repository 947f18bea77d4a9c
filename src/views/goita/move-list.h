/* The moves of a round so far, beside its table. */
#pragma once

#include "solvers/goita/game.h"
#include "views/table-view.h"

typedef struct {
    TokeruTableView *view;
    TokeruTable *table; /* kept by `view` */
    int dealer, length, shown;
    TokeruGoitaMove moves[TOKERU_GOITA_LONGEST_ROUND];
} TokeruGoitaMoveList;

GtkWidget *tokeru_goita_move_list_build(TokeruGoitaMoveList *self);

/* Selects the last of the `shown` moves. */
void tokeru_goita_move_list_show(TokeruGoitaMoveList *self, int dealer,
                                 const TokeruGoitaMove *moves, int length, int shown);
