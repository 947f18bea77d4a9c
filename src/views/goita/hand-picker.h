/* Builds the hand of the question: a click on a piece adds or removes it, or the hand is typed. */
#pragma once

#include "views/goita/panels.h"

typedef struct TokeruGoitaHandPicker TokeruGoitaHandPicker;

typedef struct {
    TokeruGoitaHandPicker *picker;
    GtkWidget *button;
    TokeruGoitaKind kind;
    int change; /* 1 in the supply, -1 in the hand */
} TokeruGoitaPieceButton;

struct TokeruGoitaHandPicker {
    const TokeruPanel *panel;
    GtkWidget *entry, *hint, *problem;
    TokeruGoitaPieceButton supply[TOKERU_GOITA_KINDS], held[TOKERU_GOITA_LARGEST_HAND];
    bool typing;
};

GtkWidget *tokeru_goita_hand_picker_build(TokeruGoitaHandPicker *self, const TokeruPanel *panel);
void tokeru_goita_hand_picker_refresh(TokeruGoitaHandPicker *self);
