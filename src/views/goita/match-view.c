/* The Play view: the user's seat in a match against three computer players. */
#include "formats/goita/history.h"
#include "models/goita/advice.h"
#include "models/goita/match.h"
#include "models/goita/wording.h"
#include "views/goita/board-painter.h"
#include "views/goita/board.h"
#include "views/goita/move-list.h"
#include "views/goita/panels.h"
#include "views/setting-rows.h"
#include "views/split.h"

#include <glib/gi18n.h>

#define USER TOKERU_GOITA_USER
#define SIDE_WIDTH 210
#define BOARD_HEIGHT 370 /* with which the seats fill the width of a phone */

typedef struct {
    TokeruPanel panel;
    TokeruGoitaBoard *board;
    TokeruGoitaMoveList moves;
    GtkWidget *prompt, *hint, *main, *throw_in, *review;
} MatchView;

static const TokeruGoitaMatch *match_of(const MatchView *self)
{
    return &tokeru_goita_panel_state(self)->match;
}

static void on_moved(MatchView *self, const TokeruGoitaMove *move)
{
    tokeru_goita_play_in_match(self->panel.model, *move);
}

static void on_main(MatchView *self)
{
    TokeruGoitaStage stage = tokeru_goita_match_stage(match_of(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    if (stage == TOKERU_GOITA_PLAYING)
        tokeru_goita_board_pass(self->board);
    else if (stage == TOKERU_GOITA_CHOOSING)
        tokeru_goita_choose_at_five(self->panel.model, true);
    else if (stage == TOKERU_GOITA_MATCH_OVER)
        tokeru_goita_start_match(self->panel.model);
    else
        tokeru_goita_deal_next_round(self->panel.model);
}

static void on_throw_in(MatchView *self)
{
    tokeru_goita_choose_at_five(self->panel.model, false);
    tokeru_goita_deal_next_round(self->panel.model);
}

static void on_review(MatchView *self)
{
    if (tokeru_goita_open_match_record(self->panel.model))
        tokeru_page_show_view(self->panel.page, "review");
}

static void on_odds(MatchView *self)
{
    tokeru_goita_show_odds(&self->panel, TOKERU_GOITA_ABOUT_MATCH);
}

static char *describe_stage(MatchView *self)
{
    const TokeruGoitaMatch *match = match_of(self);
    const TokeruGoitaRound *round = tokeru_goita_match_round(match);
    int actor = tokeru_goita_match_actor(match), seat = actor + 1, partner = (actor ^ 2) + 1;
    switch (tokeru_goita_match_stage(match)) {
    case TOKERU_GOITA_CHOOSING:
        if (actor == USER)
            return g_strdup(_("Your partner holds 5 し. Play on, or ask for a new deal?"));
        return g_strdup_printf(_("Seat %d holds 5 し: seat %d chooses to play or to deal again."),
                               partner, seat);
    case TOKERU_GOITA_THROWN_IN:
        return g_strdup_printf(_("Seat %d holds 5 し, and seat %d asks for a new deal."), partner,
                               seat);
    case TOKERU_GOITA_PLAYING:
        if (actor == USER)
            return tokeru_goita_scene_prompt(tokeru_goita_board_get_scene(self->board));
        return g_strdup_printf(_("Seat %d is thinking…"), seat);
    default:
        return tokeru_goita_describe_end(round, round->length);
    }
}

static void show_prompt(MatchView *self)
{
    g_autofree char *prompt = describe_stage(self);
    gtk_label_set_text(GTK_LABEL(self->prompt), prompt ? prompt : "");
}

static GtkWidget *build(void *data)
{
    MatchView *self = data;
    self->board = tokeru_goita_board_new();
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self->board), BOARD_HEIGHT);
    g_object_connect(self->board, "swapped-signal::moved", on_moved, self,
                     "swapped-signal::changed", show_prompt, self, NULL);
    self->prompt = tokeru_label_new(NULL, "heading");
    self->hint = tokeru_label_new(NULL, NULL);
    self->main = tokeru_main_button_new("", TOKERU_HANDLER(on_main), self);
    self->throw_in = tokeru_button_new(_("Ask for a New Deal"), TOKERU_HANDLER(on_throw_in), self);
    self->review = tokeru_button_new(_("Review the Match"), TOKERU_HANDLER(on_review), self);
    GtkWidget *bar = tokeru_toolbar_new(
        self->main, self->throw_in, tokeru_setting_row_add(NULL, self->panel.model, "hints"),
        tokeru_button_new(_("Odds Now"), TOKERU_HANDLER(on_odds), self), self->review, NULL);
    GtkWidget *table = tokeru_column_new(GTK_WIDGET(self->board), self->prompt, bar, NULL);
    gtk_box_set_spacing(GTK_BOX(table), 6);

    tokeru_setting_rows_add(tokeru_panel_add_group(self, _("Computer players")), self->panel.model,
                            TOKERU_GOITA_OPPONENTS_GROUP);
    tokeru_setting_rows_add(tokeru_panel_add_group(self, _("For beginners")), self->panel.model,
                            TOKERU_GOITA_BEGINNER_GROUP);
    return tokeru_split_new(
        table, tokeru_column_new(self->hint, tokeru_goita_move_list_build(&self->moves), NULL),
        SIDE_WIDTH);
}

static void show_table(MatchView *self, const TokeruGoitaAdvice *hint)
{
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    const TokeruGoitaRound *round = tokeru_goita_match_round(&state->match);
    TokeruGoitaSeen seen = tokeru_goita_match_seen_by(&state->match, USER);
    int actor = tokeru_goita_match_actor(&state->match);
    /* The pieces are turned up when the round has ended. */
    TokeruGoitaScene scene = actor == TOKERU_GOITA_NOBODY
                                 ? tokeru_goita_open_scene(round, round->length, NULL)
                                 : tokeru_goita_seen_scene(&seen);
    tokeru_goita_scene_set_viewer(&scene, USER);
    if (actor == TOKERU_GOITA_NOBODY) {
        scene.viewer = TOKERU_GOITA_NOBODY; /* so that every hand is large enough to read */
    } else {
        scene.active = actor;
        scene.is_waiting = tokeru_goita_match_stage(&state->match) != TOKERU_GOITA_PLAYING;
    }
    if (!tokeru_goita_user_is_to_move(state))
        scene.choices = 0;
    scene.dims = state->shows_legal;
    scene.shows_readings = state->shows_readings;
    scene.has_hint = hint != NULL;
    scene.hint = hint ? hint->moves[0].move : TOKERU_GOITA_PASS;
    tokeru_goita_board_show(self->board, &scene);
    tokeru_goita_move_list_show(&self->moves, scene.dealer, scene.moves, scene.length,
                                scene.length);
}

static void show_buttons(MatchView *self)
{
    static const char *const labels[] = {
        [TOKERU_GOITA_CHOOSING] = N_("Play On"),     [TOKERU_GOITA_THROWN_IN] = N_("Deal Again"),
        [TOKERU_GOITA_PLAYING] = N_("Pass"),         [TOKERU_GOITA_ROUND_OVER] = N_("Next Round"),
        [TOKERU_GOITA_MATCH_OVER] = N_("New Match"),
    };
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    TokeruGoitaStage stage = tokeru_goita_match_stage(&state->match);
    bool waits = tokeru_goita_computer_is_to_act(state);
    gtk_button_set_label(GTK_BUTTON(self->main), _(labels[stage]));
    gtk_widget_set_sensitive(
        self->main, stage == TOKERU_GOITA_PLAYING
                        ? tokeru_goita_scene_can_pass(tokeru_goita_board_get_scene(self->board))
                        : !waits);
    gtk_widget_set_visible(self->throw_in, stage == TOKERU_GOITA_CHOOSING && !waits);
    gtk_widget_set_visible(self->review, tokeru_goita_count_finished_rounds(&state->match) > 0);
}

static void show_score(MatchView *self)
{
    const TokeruGoitaMatch *match = match_of(self);
    int ours = tokeru_goita_match_score(match, match->length, USER % 2);
    int theirs = tokeru_goita_match_score(match, match->length, !(USER % 2));
    bool is_over = tokeru_goita_match_stage(match) == TOKERU_GOITA_MATCH_OVER;
    g_autofree char *headline = g_strdup_printf(!is_over        ? _("Your side %d, opponents %d")
                                                : ours > theirs ? _("You win the match, %d to %d")
                                                                : _("You lose the match, %d to %d"),
                                                ours, theirs);
    g_autofree char *detail = g_strdup_printf(_("Round %d. The first side to reach %d wins."),
                                              match->length, TOKERU_GOITA_GAME_POINTS);
    tokeru_page_set_answer(self->panel.page, headline, detail, TOKERU_ANSWER_PLAIN, NULL);
}

static char *describe_hint(MatchView *self, const TokeruGoitaAdvice *hint)
{
    TokeruGoitaSeen seen = tokeru_goita_match_seen_by(match_of(self), USER);
    g_autofree char *move =
        tokeru_goita_format_move(hint->moves[0].move, tokeru_goita_advice_leads(hint));
    g_autofree char *reason = tokeru_goita_explain_advice(&seen, hint);
    /* Translators: a move, and a sentence on why. */
    return g_strdup_printf(_("Hint: %s. %s"), move, reason);
}

static void refresh(void *data, guint parts)
{
    MatchView *self = data;
    const TokeruGoitaAdvice *hint = tokeru_goita_panel_result(self, TOKERU_GOITA_HINT)->value;
    g_autofree char *words = hint ? describe_hint(self, hint) : NULL;
    tokeru_label_show(self->hint, words);
    show_table(self, hint);
    show_buttons(self);
    show_score(self);
}

static TokeruExport *create_export(void *self)
{
    g_autoptr(TokeruGoitaRecord) record =
        tokeru_goita_match_record(match_of(self), match_of(self)->length);
    return tokeru_export_new_for_text("match.yaml", tokeru_goita_record_text(record));
}

static char *create_copy(void *self)
{
    const TokeruGoitaRound *round = tokeru_goita_match_round(match_of(self));
    TokeruGoitaSeen seen = tokeru_goita_match_seen_by(match_of(self), USER);
    return tokeru_goita_match_actor(match_of(self)) == TOKERU_GOITA_NOBODY
               ? tokeru_goita_history_text(round, round->length)
               : tokeru_goita_seen_text(&seen);
}

static TokeruPicture *create_picture(void *self)
{
    return tokeru_goita_scene_create_picture(
        tokeru_goita_board_get_scene(((MatchView *)self)->board));
}

const TokeruPanelKind tokeru_goita_match_view = {
    .size = sizeof(MatchView),
    .build = build,
    .refresh = refresh,
    .name = "play",
    .title = NC_("goita view", "Play"),
    .wants = 1 << TOKERU_GOITA_HINT | 1 << TOKERU_GOITA_COMPUTER,
    .create_export = create_export,
    .create_copy = create_copy,
    .export_title = N_("Save Match as YAML…"),
    .copy_title = N_("Copy History"),
    .create_picture = create_picture,
};
