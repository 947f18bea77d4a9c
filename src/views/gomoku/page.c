#include "views/gomoku/panels.h"

#include <glib/gi18n.h>

static const TokeruPanelKind *const panels[] = {
    &tokeru_gomoku_opening,
    &tokeru_gomoku_options,
    &tokeru_gomoku_board_view,
    &tokeru_gomoku_review_view,
    &tokeru_gomoku_file_view,
    &tokeru_gomoku_headline,
    NULL,
};

static const TokeruShortcut shortcuts[] = {
    {N_("Gomoku"), N_("Step back or forward"), "<Alt>Left <Alt>Right"},
    {NULL, N_("Go to the start or the end"), "<Alt>Home <Alt>End"},
    {NULL},
};

const TokeruPageKind tokeru_gomoku_page = {
    .get_model_type = tokeru_gomoku_model_get_type,
    .title = N_("Gomoku"),
    .rules = N_(
        "<b>Be the first with five stones in a row</b>, across, down or diagonally. Black "
        "begins.\n\n"
        "In <b>freestyle</b> six or more also win; in <b>standard</b> they do not. In "
        "<b>renju</b> they win for White only, and Black loses by making six, two fours or two "
        "open threes with one move, unless it makes exactly five. Such points have a cross: "
        "point at one to see why.\n\n"
        "<b>Find a Win</b> looks for a win in which every move is a four (VCF), and then for one "
        "in which every move threatens that (VCT). Step into it and play any defence; your game "
        "stays as it is. <b>Defend</b> marks the moves that stop the opponent’s VCF.\n\n"
        "Open or paste a diagram of X (Black), O and dots, moves such as h8i9j10, or an SGF or "
        ".psq record. Alt+Left and Alt+Right step through it."),
    .file_kind = N_("Diagrams and game records"),
    .file_endings = "sgf psq txt csv",
    .shortcuts = shortcuts,
    .panels = panels,
};
