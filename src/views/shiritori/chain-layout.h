/* Where the cards and beads of a drawn chain lie. All cards are equally wide, so any line of a
 * chain of any length is found at once. Lengths are in pixels. */
#pragma once

#include "models/shiritori/answer.h"

#include <gtk/gtk.h>

/* What holds at any size, in units of the text's size. */
typedef struct {
    guint32 length;
    bool loop;
    double card_width, card_height, bead_width;
} TokeruShiritoriChainShape;

typedef struct {
    TokeruShiritoriChainShape shape;
    double unit; /* the size of the text */
    guint32 columns, lines;
    double left, step, line_height; /* a step is a bead, a card and the thread around it */
    double width, height;
} TokeruShiritoriChainLayout;

/* Of a chain that is not empty. `widget` is NULL on paper. */
TokeruShiritoriChainShape tokeru_shiritori_chain_measure(GtkWidget *widget,
                                                         const TokeruShiritoriAnswer *answer);

/* Centred in `width`, and wider only where one card does not fit. */
TokeruShiritoriChainLayout tokeru_shiritori_chain_lay_out(TokeruShiritoriChainShape shape,
                                                          double unit, double width);

graphene_rect_t tokeru_shiritori_chain_locate_card(const TokeruShiritoriChainLayout *layout,
                                                   guint32 position);

/* The position of the card at that point, or -1. */
int64_t tokeru_shiritori_chain_find_card(const TokeruShiritoriChainLayout *layout, double x,
                                         double y);
