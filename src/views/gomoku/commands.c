/* The page's entries in the menu of exports. */
#include "formats/gomoku/notation.h"
#include "models/gomoku/exports.h"
#include "views/gomoku/panels.h"

#include <glib/gi18n.h>

static bool shows_game(void *self)
{
    return !tokeru_gomoku_panel_state(self)->exhibit;
}

static bool has_other_games(void *self)
{
    const TokeruGomokuFile *file = tokeru_gomoku_panel_state(self)->file;
    return shows_game(self) && file && tokeru_gomoku_file_count(file) + file->rejects->len > 1;
}

static TokeruExport *export_file(void *self)
{
    return tokeru_gomoku_export_file(tokeru_gomoku_panel_state(self));
}

static bool shows_renju(void *self)
{
    return shows_game(self) &&
           tokeru_gomoku_panel_state(self)->study->tree.rules.rule == TOKERU_GOMOKU_RENJU;
}

static TokeruExport *export_fouls(void *self)
{
    TokeruGomokuPosition position = tokeru_gomoku_model_get_position(((TokeruPanel *)self)->model);
    return tokeru_export_new_for_rows("forbidden.csv", tokeru_gomoku_fouls_rows(&position));
}

static char *copy_diagram(void *self)
{
    return tokeru_gomoku_position_write_diagram(&tokeru_gomoku_panel_state(self)->study->position);
}

static bool shows_win(void *self)
{
    TokeruPanel *panel = self;
    return tokeru_page_shows(panel->page, "board") && tokeru_gomoku_model_get_trial(panel->model) &&
           !tokeru_gomoku_panel_state(self)->focus.tries_defence;
}

/* The position and then the win, as one list that opens again. */
static char *copy_win(void *self)
{
    const TokeruGomokuStudy *study = tokeru_gomoku_panel_state(self)->study;
    g_autoptr(GArray) moves =
        tokeru_gomoku_trial_list_moves(tokeru_gomoku_model_get_trial(((TokeruPanel *)self)->model));
    g_autoptr(TokeruGomokuGame) game = tokeru_gomoku_game_copy(study->game);
    g_array_append_vals(g_array_set_size(game->moves, study->ply), moves->data, moves->len);
    return tokeru_gomoku_position_write(game, G_MAXINT);
}

static const TokeruCommand commands[] = {
    {N_("Save the Game as SGF…"), tokeru_gomoku_panel_export_game, .is_offered = shows_game,
     .ending = "sgf"},
    {N_("Save All Games as SGF…"), export_file, .is_offered = has_other_games},
    {N_("Export Forbidden Points…"), export_fouls, .is_offered = shows_renju},
    {N_("Copy the Moves with the Win"), .create_copy = copy_win, .is_offered = shows_win},
    {N_("Copy as a Text Diagram"), .create_copy = copy_diagram, .is_offered = shows_game},
    {NULL},
};

const TokeruPanelKind tokeru_gomoku_commands = {sizeof(TokeruPanel), .commands = commands};
