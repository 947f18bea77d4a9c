/* What is saved and copied from the board. */
#pragma once

#include "models/export.h"
#include "models/gomoku/state.h"

/* The study as SGF, with its rule and with the result that its board shows. */
TokeruExport *tokeru_gomoku_export_game(const TokeruGomokuState *state);

/* Every entry of the file so, with the changes made to it. */
TokeruExport *tokeru_gomoku_export_file(const TokeruGomokuState *state);

/* The moves up to the one on show, or the exhibit as a diagram. */
char *tokeru_gomoku_copy_board(const TokeruGomokuState *state);

/* SGF of every entry as the file has it, the games that could not be read among them. */
void tokeru_gomoku_file_write_sgf(const TokeruGomokuFile *file, TokeruWriter *writer);
