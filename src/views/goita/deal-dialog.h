/* Sets up the round with open hands: piece by piece, or from a history. */
#pragma once

#include "views/goita/panels.h"

void tokeru_goita_show_deal_dialog(const TokeruPanel *panel);
