/* The board on show, for a file and for the clipboard. */
#pragma once

#include "models/export.h"
#include "models/gomoku/state.h"

/* The whole game, as SGF. */
TokeruExport *tokeru_gomoku_export_game(const TokeruGomokuState *state);

/* The moves up to the one on show, or the exhibit as a diagram. */
char *tokeru_gomoku_copy_board(const TokeruGomokuState *state);
