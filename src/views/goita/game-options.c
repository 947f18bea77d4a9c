/* Where the round of Open Hands and Review comes from. */
#include "formats/goita/history.h"
#include "views/goita/deal-dialog.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *round, *score, *score_row;
    TokeruGoitaRecord *listed; /* whose rounds the chooser has */
} GameOptions;

static void on_round_chosen(GameOptions *self)
{
    tokeru_goita_choose_round(self->panel.model, tokeru_option_get(self->round));
}

static void on_random_deal(GameOptions *self)
{
    TokeruGoitaPattern deal = tokeru_goita_shuffle();
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    TokeruGoitaPosition position = tokeru_goita_state_get_position(state);
    /* The finisher deals next. */
    tokeru_goita_deal(self->panel.model, &deal,
                      position.points > 0 ? position.finisher : state->round.dealer);
}

static GtkWidget *build(void *data)
{
    GameOptions *self = data;
    GtkWidget *group = tokeru_panel_add_group(self, _("Game"));
    self->round =
        tokeru_option_add_choice(group, _("Round"), NULL, TOKERU_HANDLER(on_round_chosen), self);
    self->score = tokeru_label_new(NULL, NULL);
    self->score_row = tokeru_option_add_widget(group, NULL, self->score);
    tokeru_option_add_button(group, _("New Random Deal"), "media-playlist-shuffle-symbolic",
                             TOKERU_HANDLER(on_random_deal), self);
    tokeru_option_add_button(group, _("Edit the Deal…"), "document-edit-symbolic",
                             TOKERU_HANDLER(tokeru_goita_show_deal_dialog), self);
    return NULL;
}

static char *name_round(const TokeruGoitaRecordedRound *recorded, guint number)
{
    if (recorded->error)
        return g_strdup_printf(_("%u: damaged"), number);
    TokeruGoitaPosition end = tokeru_goita_position_after(&recorded->round, recorded->round.length);
    if (end.points == 0)
        return g_strdup_printf(_("%u: unfinished"), number);
    return g_strdup_printf(_("%u: seat %d wins %d"), number, end.finisher + 1, end.points);
}

static void clear(void *self)
{
    g_clear_pointer(&((GameOptions *)self)->listed, tokeru_goita_record_unref);
}

static void list_rounds(GameOptions *self, TokeruGoitaRecord *record)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    for (guint i = 0; i < record->rounds->len; i++)
        g_ptr_array_add(labels, name_round(tokeru_goita_record_get(record, i), i + 1));
    tokeru_option_set_labels(self->round, (const char *const *)labels->pdata);
    clear(self);
    self->listed = tokeru_goita_record_ref(record);
}

static void show_record(GameOptions *self, const TokeruGoitaState *state)
{
    const TokeruGoitaRecordedRound *recorded = tokeru_goita_state_get_recorded(state);
    if (state->record != self->listed)
        list_rounds(self, state->record);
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
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    const TokeruGoitaRecordedRound *recorded = tokeru_goita_state_get_recorded(state);
    if (recorded && !tokeru_goita_same_round(&recorded->round, &state->round))
        tokeru_page_add_doubt(self->panel.page,
                              _("These moves have left the record, which is kept."),
                              _("Back to the Record"), TOKERU_HANDLER(on_round_chosen), self);
    if (!(parts & TOKERU_PART_STATE))
        return;
    if (recorded)
        show_record(self, state);
    gtk_widget_set_visible(self->round, recorded != NULL);
    gtk_widget_set_visible(self->score_row, recorded && recorded->has_score);
}

const TokeruPanelKind tokeru_goita_game_options = {
    .size = sizeof(GameOptions),
    .build = build,
    .refresh = refresh,
    .clear = clear,
    .views = (const char *const[]){"table", "review", NULL},
};
