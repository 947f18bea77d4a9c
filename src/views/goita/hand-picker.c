#include "views/goita/hand-picker.h"

#include "formats/goita/pieces.h"
#include "views/goita/hands.h"

#include <glib/gi18n.h>

#define HELD_TILE_HEIGHT 42
#define SUPPLY_TILE_HEIGHT 32
#define ENTRY_CHARACTERS 10

static void show_problem(TokeruGoitaHandPicker *self, const GError *error)
{
    tokeru_label_show(self->problem, error ? error->message : NULL);
    tokeru_option_set_error(self->entry, error ? error->message : NULL);
}

/* A piece too many is explained rather than greyed out, which also keeps the focus in place. */
static void on_piece_clicked(TokeruGoitaPieceButton *piece)
{
    const TokeruGoitaState *state = tokeru_goita_panel_state(piece->picker->panel);
    TokeruGoitaHand hand = state->hand;
    hand.count[piece->kind] += piece->change;
    g_autofree char *digits = tokeru_goita_hand_digits(&hand);
    g_autoptr(GError) error = NULL;
    if (piece->change < 0 || tokeru_goita_parse_pieces(digits, &state->deck, &hand, &error))
        tokeru_goita_set_hand(piece->picker->panel->model, hand, NULL);
    else
        show_problem(piece->picker, error);
}

static void on_typed(TokeruGoitaHandPicker *self)
{
    g_autoptr(GError) error = NULL;
    TokeruGoitaHand hand;
    self->typing = true;
    if (tokeru_goita_parse_pieces(tokeru_option_get_text(self->entry),
                                  &tokeru_goita_panel_state(self->panel)->deck, &hand, &error))
        tokeru_goita_set_hand(self->panel->model, hand, "typing");
    self->typing = false;
    show_problem(self, error);
}

static void on_clear(TokeruGoitaHandPicker *self)
{
    tokeru_goita_set_hand(self->panel->model, (TokeruGoitaHand){0}, NULL);
}

static void show_piece(TokeruGoitaPieceButton *piece, TokeruGoitaKind kind)
{
    piece->kind = kind;
    GtkWidget *tile = gtk_button_get_child(GTK_BUTTON(piece->button));
    tokeru_goita_hands_show_piece(TOKERU_GOITA_HANDS(tile), kind);
    g_autofree char *name =
        g_strdup_printf(piece->change > 0 ? _("Add %s") : _("Remove %s"), tokeru_goita_glyph(kind));
    tokeru_set_accessible_name(piece->button, name);
    gtk_widget_set_tooltip_text(piece->button, name);
}

static GtkWidget *build_pieces(TokeruGoitaHandPicker *self, TokeruGoitaPieceButton *pieces,
                               int length, int change)
{
    GtkWidget *box =
        g_object_new(GTK_TYPE_GRID, "height-request", change > 0 ? -1 : HELD_TILE_HEIGHT, NULL);
    for (int i = 0; i < length; i++) {
        GtkWidget *tile =
            tokeru_goita_hands_new(change > 0 ? SUPPLY_TILE_HEIGHT : HELD_TILE_HEIGHT);
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", tile, "has-frame", FALSE, NULL);
        gtk_widget_add_css_class(button, "circular");
        pieces[i] = (TokeruGoitaPieceButton){self, button, .change = change};
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_piece_clicked), &pieces[i]);
        gtk_grid_attach(GTK_GRID(box), button, i % TOKERU_GOITA_HAND_SIZE,
                        i / TOKERU_GOITA_HAND_SIZE, 1, 1);
    }
    return box;
}

static GtkWidget *create_title(const char *text, const char *classes)
{
    GtkWidget *label = tokeru_label_new(text, classes);
    gtk_label_set_wrap(GTK_LABEL(label), FALSE);
    return label;
}

GtkWidget *tokeru_goita_hand_picker_build(TokeruGoitaHandPicker *self, const TokeruPanel *panel)
{
    self->panel = panel;
    self->entry = tokeru_option_add_text(NULL, _("Type your hand"), _("Or type it"),
                                         TOKERU_HANDLER(on_typed), self);
    gtk_editable_set_width_chars(GTK_EDITABLE(self->entry), ENTRY_CHARACTERS);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(self->entry), ENTRY_CHARACTERS);
    self->hint = tokeru_label_new(_("Not known: the odds are for any deal."), "detail");
    self->problem = tokeru_label_new(NULL, "error caption");
    GtkWidget *clear = tokeru_icon_button_new("edit-clear-symbolic", _("Clear the hand"),
                                              TOKERU_HANDLER(on_clear), self);
    GtkWidget *held = build_pieces(self, self->held, TOKERU_GOITA_LARGEST_HAND, -1);
    GtkWidget *supply = build_pieces(self, self->supply, TOKERU_GOITA_KINDS, 1);
    for (int i = 0; i < TOKERU_GOITA_KINDS; i++)
        show_piece(&self->supply[i], TOKERU_GOITA_KING - i);

    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);
    gtk_grid_attach(GTK_GRID(grid), create_title(_("Your hand"), "heading"), 0, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), tokeru_row_new(self->hint, held, NULL), 1, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), create_title(C_("pieces to a hand", "Add"), NULL), 0, 1, 1, 1);
    gtk_grid_attach(GTK_GRID(grid),
                    tokeru_toolbar_new(supply, tokeru_linked_new(self->entry, clear, NULL), NULL),
                    1, 1, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), self->problem, 1, 2, 1, 1);
    gtk_widget_set_hexpand(self->hint, TRUE);
    gtk_widget_set_hexpand(gtk_grid_get_child_at(GTK_GRID(grid), 1, 1), TRUE);
    return grid;
}

void tokeru_goita_hand_picker_refresh(TokeruGoitaHandPicker *self)
{
    const TokeruGoitaHand *hand = &tokeru_goita_panel_state(self->panel)->hand;
    uint8_t kinds[TOKERU_GOITA_LARGEST_HAND];
    int size = tokeru_goita_hand_spread(hand, kinds);
    for (int i = 0; i < TOKERU_GOITA_LARGEST_HAND; i++) {
        if (i < size)
            show_piece(&self->held[i], kinds[size - 1 - i]);
        else if (gtk_widget_is_focus(self->held[i].button))
            gtk_widget_grab_focus(size > 0 ? self->held[size - 1].button : self->supply[0].button);
        gtk_widget_set_visible(self->held[i].button, i < size);
    }
    gtk_widget_set_visible(self->hint, size == 0);
    if (self->typing)
        return;
    g_autofree char *digits = tokeru_goita_hand_digits(hand);
    tokeru_option_set_text(self->entry, digits);
    show_problem(self, NULL);
}
