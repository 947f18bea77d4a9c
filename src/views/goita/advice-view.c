/* The Advice view: a round at a real table, entered as one seat sees it. */
#include "formats/goita/history.h"
#include "models/goita/advice.h"
#include "models/goita/wording.h"
#include "views/goita/board-painter.h"
#include "views/goita/board.h"
#include "views/goita/hand-picker.h"
#include "views/goita/panels.h"
#include "views/split.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

#define SEATS TOKERU_GOITA_SEATS
#define SIDE_WIDTH 320
#define SIDE_HEIGHT 200
#define TILE_HEIGHT 42

typedef struct {
    TokeruPanel panel;
    TokeruGoitaBoard *board;
    TokeruGoitaHandPicker picker;
    TokeruGoitaPieceRow pieces;
    TokeruTable *table; /* kept by `list` */
    GtkWidget *list, *note, *hand, *prompt, *moving, *pass, *leading, *leader;
    GtkWidget *fives_group, *fives[SEATS]; /* round from the user's seat, which has none */
    guint serial;
} AdviceView;

static const char *const seat_titles[] = {N_("You"), N_("Next opponent"), N_("Partner"),
                                          N_("Previous opponent"), NULL};

static const TokeruGoitaSeen *seen_of(const AdviceView *self)
{
    return &tokeru_goita_panel_state(self)->seen;
}

static void on_moved(AdviceView *self, const TokeruGoitaMove *move)
{
    tokeru_goita_enter_move(self->panel.model, *move);
}

static void on_row_activated(AdviceView *self, TokeruTableRow *row)
{
    const TokeruGoitaAdvice *advice = tokeru_goita_panel_result(self, TOKERU_GOITA_ADVICE)->value;
    if (advice && row->number < (uint64_t)advice->choices)
        tokeru_goita_enter_move(self->panel.model, advice->moves[row->number].move);
}

static void on_piece_clicked(void *self, TokeruGoitaKind kind)
{
    tokeru_goita_board_choose_kind(((AdviceView *)self)->board, kind);
}

static void on_hand_changed(void *data, TokeruGoitaHand hand, bool typed)
{
    AdviceView *self = data;
    tokeru_goita_start_real_table(self->panel.model, hand, seen_of(self)->dealer);
}

static void on_leader_chosen(AdviceView *self)
{
    tokeru_goita_enter_dealer(self->panel.model,
                              (seen_of(self)->seat + tokeru_option_get(self->leader)) % SEATS);
}

static void show_fives(AdviceView *self)
{
    const TokeruGoitaSeen *seen = seen_of(self);
    for (int offset = 1; offset < SEATS; offset++)
        tokeru_option_set(self->fives[offset], seen->declared_five[(seen->seat + offset) % SEATS]);
    gtk_widget_set_sensitive(self->fives_group, tokeru_goita_has_whole_hand(seen));
}

static void on_five_switched(AdviceView *self)
{
    for (int offset = 1; offset < SEATS; offset++) {
        int seat = (seen_of(self)->seat + offset) % SEATS;
        bool is_on = tokeru_option_get(self->fives[offset]);
        if (is_on != seen_of(self)->declared_five[seat])
            tokeru_goita_enter_five(self->panel.model, seat, is_on);
    }
    show_fives(self);
}

static void on_take_back(AdviceView *self)
{
    if (tokeru_goita_board_get_scene(self->board)->first != TOKERU_GOITA_NOBODY)
        tokeru_goita_board_put_back(self->board);
    else
        tokeru_goita_take_back_entry(self->panel.model);
}

/* The finisher deals next. */
static void on_new_round(AdviceView *self)
{
    const TokeruGoitaScene *scene = tokeru_goita_board_get_scene(self->board);
    tokeru_goita_start_real_table(self->panel.model, (TokeruGoitaHand){0},
                                  scene->is_over ? scene->active : seen_of(self)->seat);
}

static void on_odds(AdviceView *self)
{
    tokeru_goita_show_odds(&self->panel, TOKERU_GOITA_ABOUT_REAL_TABLE);
}

static void show_prompt(AdviceView *self)
{
    const TokeruGoitaScene *scene = tokeru_goita_board_get_scene(self->board);
    g_autofree char *prompt = tokeru_goita_scene_prompt(scene);
    tokeru_label_show(self->prompt, prompt);
    tokeru_goita_piece_row_offer(&self->pieces, tokeru_goita_scene_next_kinds(scene));
    gtk_widget_set_sensitive(self->pass, tokeru_goita_scene_can_pass(scene));
}

static GtkWidget *build_controls(AdviceView *self)
{
    self->pieces = (TokeruGoitaPieceRow){TILE_HEIGHT, _("Lay %s"), on_piece_clicked, self};
    self->picker = (TokeruGoitaHandPicker){on_hand_changed, self};
    self->prompt = tokeru_label_new(NULL, "heading");
    self->pass = tokeru_button_new(_("Pass"), TOKERU_HANDLER(tokeru_goita_board_pass), self->board);
    gtk_widget_set_valign(self->pass, GTK_ALIGN_CENTER);
    gtk_widget_set_hexpand(self->prompt, TRUE);
    self->moving = tokeru_column_new(tokeru_row_new(self->prompt, self->pass, NULL),
                                     tokeru_goita_piece_row_build(&self->pieces), NULL);
    gtk_box_set_spacing(GTK_BOX(self->moving), 0);
    self->hand = tokeru_goita_hand_picker_build(&self->picker, _("Your hand"));
    self->leader = tokeru_option_add_choice(NULL, _("First lead"), seat_titles,
                                            TOKERU_HANDLER(on_leader_chosen), self);
    self->leading = tokeru_row_new(tokeru_label_new(_("First lead"), NULL), self->leader, NULL);
    GtkWidget *bar =
        tokeru_toolbar_new(tokeru_button_new(_("Take Back"), TOKERU_HANDLER(on_take_back), self),
                           tokeru_button_new(_("New Round"), TOKERU_HANDLER(on_new_round), self),
                           tokeru_button_new(_("Odds Now"), TOKERU_HANDLER(on_odds), self), NULL);
    GtkWidget *column = tokeru_column_new(self->leading, GTK_WIDGET(self->board), self->moving,
                                          self->hand, bar, NULL);
    gtk_box_set_spacing(GTK_BOX(column), 6);
    return column;
}

static GtkWidget *build(void *data)
{
    AdviceView *self = data;
    self->board = tokeru_goita_board_new();
    g_object_connect(self->board, "swapped-signal::moved", on_moved, self,
                     "swapped-signal::changed", show_prompt, self, NULL);
    self->list = tokeru_table_view_new_with_table(_("Advice"), &self->table);
    gtk_widget_set_size_request(self->list, -1, SIDE_HEIGHT);
    tokeru_table_view_set_empty_text(TOKERU_TABLE_VIEW(self->list), _("Advice shows on your turn"));
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
    self->fives_group = tokeru_panel_add_group(self, _("Declared 5 し"));
    for (int offset = 1; offset < SEATS; offset++)
        self->fives[offset] = tokeru_option_add_switch(self->fives_group, _(seat_titles[offset]),
                                                       TOKERU_HANDLER(on_five_switched), self);
    self->note = tokeru_label_new(tokeru_goita_estimate_note(), "caption detail");
    return tokeru_split_new(build_controls(self), tokeru_column_new(self->list, self->note, NULL),
                            SIDE_WIDTH);
}

static void show_table(AdviceView *self, const TokeruGoitaSeen *seen)
{
    TokeruGoitaScene scene = tokeru_goita_seen_scene(seen);
    scene.shows_readings = tokeru_goita_panel_state(self)->shows_readings;
    tokeru_goita_board_show(self->board, &scene);
    tokeru_goita_hand_picker_show(&self->picker, &seen->dealt, tokeru_goita_standard_deck(SEATS));
    tokeru_option_set(self->leader, (seen->dealer - seen->seat + SEATS) % SEATS);
    gtk_widget_set_visible(self->hand, scene.is_waiting);
    gtk_widget_set_visible(self->moving, !scene.is_waiting);
    gtk_widget_set_visible(self->leading, seen->length == 0);
    show_fives(self);
}

static void show_advice(AdviceView *self, const TokeruResult *result)
{
    const TokeruGoitaAdvice *advice = result->value;
    const TokeruGoitaMoveAdvice *best = &advice->moves[0];
    g_autofree char *move = tokeru_goita_format_move(best->move, tokeru_goita_advice_leads(advice));
    g_autofree char *reason = tokeru_goita_explain_advice(seen_of(self), advice);
    tokeru_page_set_answer(self->panel.page, move, reason,
                           result->running         ? TOKERU_ANSWER_WORKING
                           : best->sure_points > 0 ? TOKERU_ANSWER_PROVED
                                                   : TOKERU_ANSWER_ESTIMATE,
                           result->running         ? _("Estimating…")
                           : best->sure_points > 0 ? _("Proved to win")
                                                   : NULL);
}

static void show_answer(AdviceView *self, const TokeruResult *result)
{
    const TokeruGoitaScene *scene = tokeru_goita_board_get_scene(self->board);
    TokeruPage *page = self->panel.page;
    g_autofree char *turn = g_strdup_printf(_("Seat %d to move"), scene->table.turn + 1);
    if (result->value)
        show_advice(self, result);
    else if (scene->is_waiting)
        tokeru_page_set_answer(
            page, _("Enter your hand"),
            _("Click its eight pieces, or paste a history with x for what you have not seen."),
            TOKERU_ANSWER_PLAIN, NULL);
    else if (scene->is_over)
        tokeru_page_set_answer(page, _("The round has ended"),
                               _("Start a new round, or take moves back."), TOKERU_ANSWER_PLAIN,
                               NULL);
    else if (scene->table.turn != scene->viewer)
        tokeru_page_set_answer(page, turn, _("Enter the moves that you see, up to your own turn."),
                               TOKERU_ANSWER_PLAIN, NULL);
    else
        tokeru_page_set_working(page);
}

static void refresh(void *data, guint parts)
{
    AdviceView *self = data;
    const TokeruResult *result = tokeru_goita_panel_result(self, TOKERU_GOITA_ADVICE);
    if (parts & TOKERU_PART_STATE)
        show_table(self, seen_of(self));
    show_answer(self, result);
    if (result->serial != self->serial)
        tokeru_table_take_rows(self->table,
                               result->value ? tokeru_goita_advice_rows(result->value) : NULL);
    self->serial = result->serial;
}

static TokeruExport *create_export(void *self)
{
    return tokeru_export_new_for_table("advice.csv", ((AdviceView *)self)->table);
}

static char *create_copy(void *self)
{
    return tokeru_goita_has_whole_hand(seen_of(self)) ? tokeru_goita_seen_text(seen_of(self))
                                                      : NULL;
}

static TokeruPicture *create_picture(void *self)
{
    return tokeru_goita_scene_create_picture(
        tokeru_goita_board_get_scene(((AdviceView *)self)->board));
}

const TokeruPanelKind tokeru_goita_advice_view = {
    .size = sizeof(AdviceView),
    .build = build,
    .refresh = refresh,
    .name = "advice",
    .title = NC_("goita view", "Advice"),
    .wants = 1 << TOKERU_GOITA_ADVICE,
    .create_export = create_export,
    .create_copy = create_copy,
    .export_title = N_("Export Advice as CSV…"),
    .copy_title = N_("Copy History"),
    .create_picture = create_picture,
};
