#include "views/goita/piece-row.h"

#include "formats/goita/pieces.h"
#include "views/goita/hands.h"
#include "views/widgets.h"

#define DIMMED 0.3

static void on_clicked(TokeruGoitaPieceButton *piece)
{
    piece->row->clicked(piece->row->owner, piece->kind);
}

static void add_button(TokeruGoitaPieceRow *self, int place)
{
    GtkWidget *tile = tokeru_goita_hands_new(self->tile_height);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", tile, "has-frame", FALSE, NULL);
    gtk_widget_add_css_class(button, "circular");
    self->pieces[place] = (TokeruGoitaPieceButton){self, button};
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), &self->pieces[place]);
    gtk_grid_attach(GTK_GRID(self->grid), button, place % TOKERU_GOITA_HAND_SIZE,
                    place / TOKERU_GOITA_HAND_SIZE, 1, 1);
}

static void show_piece(TokeruGoitaPieceButton *piece, TokeruGoitaKind kind)
{
    piece->kind = kind;
    GtkWidget *tile = gtk_button_get_child(GTK_BUTTON(piece->button));
    tokeru_goita_hands_show_piece(TOKERU_GOITA_HANDS(tile), kind);
    g_autoptr(GString) name = g_string_new(piece->row->verb);
    g_string_replace(name, "%s", tokeru_goita_glyph(kind), 1);
    tokeru_set_accessible_name(piece->button, name->str);
    gtk_widget_set_tooltip_text(piece->button, name->str);
}

void tokeru_goita_piece_row_show(TokeruGoitaPieceRow *self, const TokeruGoitaHand *hand)
{
    uint8_t kinds[TOKERU_GOITA_LARGEST_HAND];
    int size = tokeru_goita_hand_spread(hand, kinds);
    for (int place = 0; place < size; place++) {
        if (!self->pieces[place].button)
            add_button(self, place);
        show_piece(&self->pieces[place], kinds[size - 1 - place]);
    }
    for (int place = 0; place < TOKERU_GOITA_LARGEST_HAND && self->pieces[place].button; place++) {
        GtkWidget *button = self->pieces[place].button;
        if (place >= size && size > 0 && gtk_widget_is_focus(button))
            gtk_widget_grab_focus(self->pieces[size - 1].button);
        gtk_widget_set_visible(button, place < size);
    }
}

GtkWidget *tokeru_goita_piece_row_build(TokeruGoitaPieceRow *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "height-request", self->tile_height, NULL);
    tokeru_goita_piece_row_show(self, &(TokeruGoitaHand){{1, 1, 1, 1, 1, 1, 1, 1}});
    return self->grid;
}

void tokeru_goita_piece_row_offer(TokeruGoitaPieceRow *self, unsigned kinds)
{
    for (int place = 0; place < TOKERU_GOITA_LARGEST_HAND && self->pieces[place].button; place++)
        gtk_widget_set_opacity(self->pieces[place].button,
                               kinds >> self->pieces[place].kind & 1 ? 1 : DIMMED);
}
