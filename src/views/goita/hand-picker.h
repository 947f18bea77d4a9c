/* Builds a hand: a click on a piece adds or removes it, or the hand is typed. */
#pragma once

#include "views/goita/piece-row.h"

/* The owner fills in the first two, and shows the hand that it is told of. */
typedef struct {
    void (*changed)(void *owner, TokeruGoitaHand hand, bool typed);
    void *owner;
    TokeruGoitaDeck deck;
    TokeruGoitaHand hand;
    TokeruGoitaPieceRow supply, held;
    GtkWidget *entry, *hint, *problem;
    bool typing;
} TokeruGoitaHandPicker;

GtkWidget *tokeru_goita_hand_picker_build(TokeruGoitaHandPicker *self, const char *title);
void tokeru_goita_hand_picker_show(TokeruGoitaHandPicker *self, const TokeruGoitaHand *hand,
                                   TokeruGoitaDeck deck);
