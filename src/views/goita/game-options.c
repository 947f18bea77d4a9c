/* Where the round of Table and Review comes from, and its rules. */
#include "formats/goita/history.h"
#include "views/goita/panels.h"
#include "views/setting-rows.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *round, *score, *score_row, *restore, *dealer, *history;
    bool typing;
} GameOptions;

static void on_round_chosen(GameOptions *self)
{
    tokeru_goita_choose_round(self->panel.model, tokeru_option_get(self->round));
}

static void on_random_deal(GameOptions *self)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(g_random_int());
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(TOKERU_GOITA_SEATS);
    TokeruGoitaPattern deal = tokeru_goita_random_deal(&deck, random);
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    TokeruGoitaPosition position = tokeru_goita_state_get_position(state);
    /* The finisher deals next. */
    tokeru_goita_deal(self->panel.model, &deal,
                      position.points > 0 ? position.finisher : state->round.dealer);
}

static void on_dealer_chosen(GameOptions *self)
{
    tokeru_goita_deal(self->panel.model, &tokeru_goita_panel_state(self)->round.deal,
                      tokeru_option_get(self->dealer));
}

static void on_history_typed(GameOptions *self)
{
    g_autoptr(GError) error = NULL;
    const char *text = tokeru_option_get_text(self->history);
    TokeruGoitaRound round = tokeru_goita_panel_state(self)->round;
    if (*text && tokeru_goita_parse_history(text, &round, &error)) {
        self->typing = true;
        tokeru_goita_type_round(self->panel.model, &round);
        self->typing = false;
    }
    tokeru_option_set_error(self->history, error ? error->message : NULL);
}

static void on_copy_history(GameOptions *self)
{
    const TokeruGoitaRound *round = &tokeru_goita_panel_state(self)->round;
    tokeru_page_copy(self->panel.page, tokeru_goita_history_text(round, round->length));
}

static GtkWidget *build(void *data)
{
    static const char *const seats[] = {N_("Seat 1"), N_("Seat 2"), N_("Seat 3"), N_("Seat 4"),
                                        NULL};
    GameOptions *self = data;
    GtkWidget *group = tokeru_panel_add_group(self, _("Game"));
    self->round =
        tokeru_option_add_choice(group, _("Round"), NULL, TOKERU_HANDLER(on_round_chosen), self);
    self->score = tokeru_label_new(NULL, NULL);
    self->score_row = tokeru_option_add_widget(group, NULL, self->score);
    self->restore = tokeru_option_add_button(group, _("Back to the Record"), "edit-undo-symbolic",
                                             TOKERU_HANDLER(on_round_chosen), self);
    tokeru_option_add_button(group, _("New Random Deal"), "media-playlist-shuffle-symbolic",
                             TOKERU_HANDLER(on_random_deal), self);
    self->dealer =
        tokeru_option_add_choice(group, _("Dealer"), seats, TOKERU_HANDLER(on_dealer_chosen), self);
    self->history = tokeru_option_add_text(group, _("History"), _("Paste a history"),
                                           TOKERU_HANDLER(on_history_typed), self);
    tokeru_option_add_button(group, _("Copy the History"), "edit-copy-symbolic",
                             TOKERU_HANDLER(on_copy_history), self);
    tokeru_setting_rows_add(group, self->panel.model, TOKERU_GOITA_RULES_GROUP);
    return NULL;
}

static void show_record(GameOptions *self, const TokeruGoitaState *state)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    guint rounds = state->record->rounds->len;
    for (guint i = 0; i < rounds; i++) {
        bool damaged = tokeru_goita_record_get(state->record, i)->error != NULL;
        g_ptr_array_add(labels, g_strdup_printf(damaged ? _("%u of %u (damaged)") : _("%u of %u"),
                                                i + 1, rounds));
    }
    g_ptr_array_add(labels, NULL);
    const TokeruGoitaRecordedRound *recorded = tokeru_goita_state_get_recorded(state);
    tokeru_option_set_labels(self->round, (const char *const *)labels->pdata);
    tokeru_option_set(self->round, state->chosen_round);
    tokeru_option_set_error(self->round, recorded->error);
    g_autofree char *score =
        g_strdup_printf(_("Before this round, seats 1 and 3 had %d, and seats 2 and 4 had %d."),
                        recorded->score[0], recorded->score[1]);
    gtk_label_set_text(GTK_LABEL(self->score), score);
}

static void refresh(void *data, guint parts)
{
    GameOptions *self = data;
    if (!(parts & TOKERU_PART_STATE))
        return;
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    const TokeruGoitaRecordedRound *recorded = tokeru_goita_state_get_recorded(state);
    if (recorded)
        show_record(self, state);
    gtk_widget_set_visible(self->round, recorded != NULL);
    gtk_widget_set_visible(self->score_row, recorded && recorded->has_score);
    gtk_widget_set_visible(self->restore,
                           recorded && !tokeru_goita_same_round(&recorded->round, &state->round));
    tokeru_option_set(self->dealer, state->round.dealer);
    if (!self->typing) {
        g_autofree char *history = tokeru_goita_history_text(&state->round, state->round.length);
        tokeru_option_set_text(self->history, history);
        tokeru_option_set_error(self->history, NULL);
    }
}

const TokeruPanelKind tokeru_goita_game_options = {
    .size = sizeof(GameOptions),
    .build = build,
    .refresh = refresh,
    .views = (const char *const[]){"table", "review", NULL},
};
