#include "views/goita/panels.h"

#include <glib/gi18n.h>

static const TokeruPanelKind *const panels[] = {
    &tokeru_goita_opening,   &tokeru_goita_counts_view,  &tokeru_goita_browse_view,
    &tokeru_goita_odds_view, &tokeru_goita_deck_options, &tokeru_goita_game_options,
    &tokeru_goita_play_view, &tokeru_goita_review_view,  NULL,
};

const TokeruPageKind tokeru_goita_page = {
    .get_model_type = tokeru_goita_model_get_type,
    .title = N_("Goita"),
    .rules = N_(
        "Four players get 8 of 32 pieces each: ten し (10 points), four each of 香 and 馬 (20) and of "
        "銀 and 金 (30), and two each of 角 and 飛 (40) and 王 (50). Seats 1 and 3 play against 2 "
        "and 4.\n\n"
        "<b>Play.</b> The leader lays one piece face down and attacks with another. In turn, the "
        "others pass, or stop the attack and make their own. A piece stops its own kind, and 王 "
        "stops all but し and 香. After three passes the attacker leads again. 王 may attack only "
        "once the other has been shown, from a player who was dealt both, or as the last piece.\n\n"
        "<b>Scoring.</b> The first to lay all eight pieces scores the last one, twice over when "
        "leading with a pair. 150 points win the game.\n\n"
        "<b>Many し.</b> With 5, the partner may ask for a new deal. 6 score the higher of the other "
        "two pieces, doubled for a pair; 7 score twice the other piece; 8 score 100. Partners with "
        "5 each win the game.\n\n"
        "<b>At the table.</b> Click two pieces to make a move, or double-click a move in the list. "
        "On the board, the keys 1 to 8 choose pieces, P passes, and the arrow keys step."),
    .file_kind = N_("Goita records"),
    .file_endings = "yaml yml txt",
    .panels = panels,
    .title_context = "goita view",
};
