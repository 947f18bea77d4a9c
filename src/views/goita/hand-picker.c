#include "views/goita/hand-picker.h"

#include "formats/goita/pieces.h"
#include "views/option.h"

#include <glib/gi18n.h>

#define HELD_TILE_HEIGHT 42
#define SUPPLY_TILE_HEIGHT 30
#define ENTRY_CHARACTERS 10

static void show_problem(TokeruGoitaHandPicker *self, const GError *error)
{
    tokeru_label_show(self->problem, error ? error->message : NULL);
    tokeru_option_set_error(self->entry, error ? error->message : NULL);
}

static void read_hand(TokeruGoitaHandPicker *self, const char *text)
{
    g_autoptr(GError) error = NULL;
    TokeruGoitaHand hand;
    if (tokeru_goita_parse_pieces(text, &self->deck, &hand, &error))
        self->changed(self->owner, hand, self->typing);
    show_problem(self, error);
}

/* A piece too many is explained rather than greyed out, which also keeps the focus in place. */
static void add_piece(void *data, TokeruGoitaKind kind)
{
    TokeruGoitaHandPicker *self = data;
    TokeruGoitaHand hand = self->hand;
    hand.count[kind]++;
    g_autofree char *digits = tokeru_goita_hand_digits(&hand);
    read_hand(self, digits);
}

static void remove_piece(void *data, TokeruGoitaKind kind)
{
    TokeruGoitaHandPicker *self = data;
    TokeruGoitaHand hand = self->hand;
    hand.count[kind]--;
    if (tokeru_goita_hand_size(&hand) == 0)
        gtk_widget_grab_focus(self->supply.pieces[0].button);
    self->changed(self->owner, hand, false);
}

static void on_typed(TokeruGoitaHandPicker *self)
{
    self->typing = true;
    read_hand(self, tokeru_option_get_text(self->entry));
    self->typing = false;
}

static void on_clear(TokeruGoitaHandPicker *self)
{
    self->changed(self->owner, (TokeruGoitaHand){0}, false);
}

GtkWidget *tokeru_goita_hand_picker_build(TokeruGoitaHandPicker *self, const char *title)
{
    self->held = (TokeruGoitaPieceRow){HELD_TILE_HEIGHT, _("Remove %s"), remove_piece, self};
    self->supply = (TokeruGoitaPieceRow){SUPPLY_TILE_HEIGHT, _("Add %s"), add_piece, self};
    self->entry =
        tokeru_option_add_text(NULL, title, _("Or type it"), TOKERU_HANDLER(on_typed), self);
    gtk_editable_set_width_chars(GTK_EDITABLE(self->entry), ENTRY_CHARACTERS);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(self->entry), ENTRY_CHARACTERS);
    self->hint = tokeru_label_new(_("Click the pieces below to add them."), "detail");
    self->problem = tokeru_label_new(NULL, "error caption");
    GtkWidget *clear = tokeru_icon_button_new("edit-clear-symbolic", _("Clear the hand"),
                                              TOKERU_HANDLER(on_clear), self);
    GtkWidget *supply = tokeru_row_new(tokeru_label_new(C_("pieces to a hand", "Add"), "detail"),
                                       tokeru_goita_piece_row_build(&self->supply), NULL);
    gtk_box_set_spacing(GTK_BOX(supply), 6);
    GtkWidget *column = tokeru_column_new(
        tokeru_label_new(title, "heading"),
        tokeru_row_new(self->hint, tokeru_goita_piece_row_build(&self->held), NULL),
        tokeru_toolbar_new(supply, tokeru_linked_new(self->entry, clear, NULL), NULL),
        self->problem, NULL);
    gtk_box_set_spacing(GTK_BOX(column), 2);
    return column;
}

void tokeru_goita_hand_picker_show(TokeruGoitaHandPicker *self, const TokeruGoitaHand *hand,
                                   TokeruGoitaDeck deck)
{
    self->hand = *hand;
    self->deck = deck;
    tokeru_goita_piece_row_show(&self->held, hand);
    gtk_widget_set_visible(self->hint, tokeru_goita_hand_size(hand) == 0);
    if (self->typing)
        return;
    g_autofree char *digits = tokeru_goita_hand_digits(hand);
    tokeru_option_set_text(self->entry, digits);
    show_problem(self, NULL);
}
