#include "models/gomoku/exports.h"

#include "formats/gomoku/notation.h"
#include "formats/gomoku/sgf.h"

TokeruExport *tokeru_gomoku_export_game(const TokeruGomokuState *state)
{
    return tokeru_export_new_for_text("game.sgf", tokeru_gomoku_sgf_write(&state->record));
}

char *tokeru_gomoku_copy_board(const TokeruGomokuState *state)
{
    return state->exhibit ? tokeru_gomoku_diagram_write(state->exhibit)
                          : tokeru_gomoku_position_write(state->record.game, state->ply);
}
