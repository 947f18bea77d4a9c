/* A row of pieces to click, eight to a line. */
#pragma once

#include "solvers/goita/deck.h"

#include <gtk/gtk.h>

typedef struct TokeruGoitaPieceRow TokeruGoitaPieceRow;

typedef struct {
    TokeruGoitaPieceRow *row;
    GtkWidget *button; /* NULL until it is needed; it then only hides */
    TokeruGoitaKind kind;
} TokeruGoitaPieceButton;

/* The owner fills in the first four. */
struct TokeruGoitaPieceRow {
    int tile_height;
    const char *verb; /* names a button: translated, with %s for the piece */
    void (*clicked)(void *owner, TokeruGoitaKind kind);
    void *owner;
    GtkWidget *grid;
    TokeruGoitaPieceButton pieces[TOKERU_GOITA_LARGEST_HAND];
};

/* It starts with one piece of each kind. */
GtkWidget *tokeru_goita_piece_row_build(TokeruGoitaPieceRow *self);
void tokeru_goita_piece_row_show(TokeruGoitaPieceRow *self, const TokeruGoitaHand *hand);

/* Dims all but these kinds, a bit for each. They keep the focus, and can still be clicked. */
void tokeru_goita_piece_row_offer(TokeruGoitaPieceRow *self, unsigned kinds);
