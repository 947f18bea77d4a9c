#include "formats/gomoku/notation.h"
#include "views/gomoku/marks.h"
#include "views/gomoku/panels.h"
#include "views/gomoku/wood.h"

#include <glib/gi18n.h>

#define EXAMPLE_WIN "i8k8i11i7i12"
#define HELP_CELL_PIXELS 24

static const TokeruPanelKind *const panels[] = {
    &tokeru_gomoku_opening,     &tokeru_gomoku_options,
    &tokeru_gomoku_board_view,  &tokeru_gomoku_outlook_view,
    &tokeru_gomoku_review_view, &tokeru_gomoku_problem_view,
    &tokeru_gomoku_file_view,   &tokeru_gomoku_headline,
    &tokeru_gomoku_commands,    NULL,
};

static void paint_example(const void *data, cairo_t *cr, int page)
{
    TokeruGomokuRules rules = TOKERU_GOMOKU_USUAL_RULES;
    g_autoptr(TokeruGomokuGame) game =
        tokeru_gomoku_position_read(TOKERU_GOMOKU_EXAMPLE EXAMPLE_WIN, rules, NULL);
    g_autoptr(TokeruGomokuGame) win = tokeru_gomoku_position_read(EXAMPLE_WIN, rules, NULL);
    TokeruGomokuPosition position;
    tokeru_gomoku_game_position(game, G_MAXINT, &position);
    TokeruGomokuLayout layout = tokeru_gomoku_layout_of(&position);
    TokeruGridScene scene = tokeru_gomoku_begin_paper(cr, &layout, HELP_CELL_PIXELS);
    tokeru_gomoku_paint_board(cr, &scene, &layout);
    for (guint i = 0; i < win->moves->len; i++) {
        TokeruGomokuMove move = g_array_index(win->moves, TokeruGomokuMove, i);
        tokeru_gomoku_paint_numbered(&(TokeruGomokuCanvas){cr, &scene, &position}, move.point,
                                     move.stone, (int)i + 1);
    }
}

static TokeruPicture *create_help_picture(void)
{
    double side = HELP_CELL_PIXELS * (TOKERU_GOMOKU_DEFAULT_SIZE + 2 * TOKERU_GOMOKU_MARGIN);
    return tokeru_picture_record(side, side, paint_example, NULL);
}

static bool is_example(const void *state)
{
    return tokeru_gomoku_state_is_example(state);
}

static void start_game(TokeruPage *page)
{
    tokeru_gomoku_start_game(tokeru_page_get_model(page));
    tokeru_page_show_view(page, "board");
}

static const TokeruShortcut shortcuts[] = {
    {N_("Gomoku"), N_("Step back or forward"), "<Alt>Left <Alt>Right"},
    {NULL, N_("To the start or the end"), "<Alt>Home <Alt>End"},
    {NULL, N_("Previous or next variation"), "<Alt>Up <Alt>Down"},
    {NULL},
};

const TokeruPageKind tokeru_gomoku_page = {
    .get_model_type = tokeru_gomoku_model_get_type,
    .title = N_("Gomoku"),
    .tagline = N_("Five in a row: play, study games and prove forced wins"),
    .is_example = is_example,
    .rules = N_(
        "<b>Be the first with five stones in a row</b>, across, down or diagonally. Black "
        "begins.\n\n"
        "In <b>freestyle</b> six or more also win; in <b>standard</b> they do not. In "
        "<b>renju</b> they win for White only, and Black loses by making six, two fours or two "
        "open threes with one move, unless it makes exactly five. Such points have a cross: "
        "point at one to see why.\n\n"
        "A <b>four</b> needs one more stone to be five, so it must be blocked. A <b>VCF</b> is a "
        "win in which every move is a four. In a <b>VCT</b> a move may also be a threat, such as "
        "an open three, after which a VCF would follow.\n\n"
        "<b>Find a Win</b> proves either, and <b>Defend</b> marks the moves that stop the "
        "opponent’s. <b>Analyse</b> estimates the best moves, and solves small boards outright. "
        "<b>Review</b> names the move that lost a game. In <b>Problems</b> you look "
        "for the win yourself. Playing from an earlier move adds a variation.\n\n"
        "Open or paste moves such as h8i9j10, a diagram of X (Black), O and dots, or a record: "
        "SGF, .psq, .rif or PlayOK’s text."),
    .worked_example = N_("Black’s 1 makes a four across, so White must block at 2. Then 3 makes a "
                         "four upwards that is open at both ends. White blocks one end at 4, and "
                         "5 makes five at the other: a VCF in three moves."),
    .create_help_picture = create_help_picture,
    .file_kind = N_("Diagrams and game records"),
    .file_endings = "sgf psq rif txt csv json xlsx ods",
    .new_title = N_("_New Game"),
    .start_new = start_game,
    .shortcuts = shortcuts,
    .panels = panels,
};
