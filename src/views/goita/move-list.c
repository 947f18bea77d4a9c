#include "views/goita/move-list.h"

#include "models/goita/wording.h"

#include <glib/gi18n.h>

#define SMALLEST_HEIGHT 130

static void select_shown(TokeruGoitaMoveList *self)
{
    tokeru_table_view_select(self->view, self->shown - 1);
}

GtkWidget *tokeru_goita_move_list_build(TokeruGoitaMoveList *self)
{
    GtkWidget *view = tokeru_table_view_new_with_table(_("Moves played"), &self->table);
    gtk_widget_set_size_request(view, -1, SMALLEST_HEIGHT);
    self->view = TOKERU_TABLE_VIEW(view);
    self->length = -1;
    tokeru_table_view_set_empty_text(self->view, _("No moves yet"));
    g_signal_connect_swapped(self->table, "filled", G_CALLBACK(select_shown), self);
    return view;
}

void tokeru_goita_move_list_show(TokeruGoitaMoveList *self, int dealer,
                                 const TokeruGoitaMove *moves, int length, int shown)
{
    size_t size = length * sizeof *moves;
    bool moved = shown != self->shown;
    self->shown = shown;
    if (dealer != self->dealer || length != self->length || memcmp(moves, self->moves, size) != 0) {
        self->dealer = dealer;
        self->length = length;
        memcpy(self->moves, moves, size);
        tokeru_table_take_rows(self->table, tokeru_goita_played_rows(dealer, moves, length));
    } else if (moved) {
        select_shown(self);
    }
}
