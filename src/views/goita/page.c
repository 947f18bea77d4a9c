#include "formats/goita/history.h"
#include "models/goita/match.h"
#include "views/goita/board-painter.h"
#include "views/goita/panels.h"
#include "views/setting-rows.h"

#include <glib/gi18n.h>

#define HELP_EXAMPLE "11244578,xxxxxxxx,xxxxxxxx,xxxxxxxx,s3,3x5,4p,1p,2p,3x3,434"

static GtkWidget *build_rules(void *self)
{
    tokeru_setting_rows_add(tokeru_panel_add_group(self, _("Rules")), ((TokeruPanel *)self)->model,
                            TOKERU_GOITA_RULES_GROUP);
    return NULL;
}

static const TokeruPanelKind rule_options = {
    sizeof(TokeruPanel), build_rules,
    .views = (const char *const[]){"play", "advice", "table", "review", NULL}};

static const TokeruPanelKind *const panels[] = {
    &tokeru_goita_opening,
    &tokeru_goita_match_view,
    &tokeru_goita_advice_view,
    &tokeru_goita_odds_view,
    &tokeru_goita_game_options,
    &tokeru_goita_open_view,
    &tokeru_goita_review_view,
    &tokeru_goita_counts_view,
    &tokeru_goita_browse_view,
    &tokeru_goita_deck_options,
    &rule_options,
    NULL,
};

static const TokeruShortcut shortcuts[] = {
    {N_("Goita"), N_("Lay a piece, from し to 王"), "1...8"},
    {NULL, N_("Pass"), "p"},
    {NULL, N_("Put the first piece back"), "BackSpace"},
    {NULL, N_("Step back or forward"), "Left Right"},
    {NULL},
};

static void start_new(TokeruPage *page)
{
    tokeru_goita_start_match(tokeru_page_get_model(page));
    tokeru_page_show_view(page, "play");
}

static TokeruPicture *create_help_picture(void)
{
    TokeruGoitaSeen seen = {0};
    tokeru_goita_parse_seen(HELP_EXAMPLE, &seen, NULL);
    TokeruGoitaScene scene = tokeru_goita_seen_scene(&seen);
    scene.shows_readings = true;
    return tokeru_goita_scene_create_picture(&scene);
}

const TokeruPageKind tokeru_goita_page = {
    .get_model_type = tokeru_goita_model_get_type,
    .title = N_("Goita"),
    .tagline = N_("Two pairs, eight hidden pieces each: be the first to lay them all."),
    .is_example = tokeru_goita_state_is_example,
    .rules = N_(
        "Four players get 8 of 32 pieces each: ten し (10 points), four each of 香 and 馬 (20) and of "
        "銀 and 金 (30), and two each of 角 and 飛 (40) and 王 (50). Seats 1 and 3 play against 2 "
        "and 4.\n\n"
        "<b>Play.</b> The leader lays one piece face down and attacks with another. In turn, the "
        "others pass, or stop the attack and make their own. A piece stops its own kind, and 王 "
        "stops all but し and 香. After three passes the attacker leads again. 王 may attack only "
        "once the other has been shown, from a player who was dealt both, or as the last piece.\n\n"
        "<b>Scoring.</b> The first to lay all eight pieces scores the last one, twice over when "
        "leading with a pair, and deals next. 150 points win the match.\n\n"
        "<b>Many し.</b> With 5, the partner may ask for a new deal. 6 score the higher of the other "
        "two pieces, doubled for a pair; 7 score twice the other piece; 8 score 100. Partners with "
        "5 each win the match.\n\n"
        "<b>In this tab.</b> Play is a match against the computer: click two pieces to move. Advice "
        "follows a round at a real table. Open Hands solves a round with every hand known, and "
        "Review tells its mistakes from its bad luck."),
    .worked_example = N_(
        "Your partner led, hiding a piece and attacking with 金. All three passed, so your partner "
        "led again, with 馬. Seat 4 stopped that by 馬 and attacks with 銀.\n\n"
        "You may pass, or stop it by 銀 or 王. Stop it by 銀 and attack with 金: your partner probably "
        "holds another 金, and could then lay two more pieces."),
    .create_help_picture = create_help_picture,
    .file_kind = N_("Goita records"),
    .file_endings = "yaml yml txt csv tsv xlsx ods",
    .new_title = N_("_New Match"),
    .start_new = start_new,
    .shortcuts = shortcuts,
    .panels = panels,
    .title_context = "goita view",
};
