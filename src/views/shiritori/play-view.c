/* The view of a game against the computer. */
#include "views/setting-rows.h"
#include "views/shiritori/dialogue.h"
#include "views/shiritori/panels.h"
#include "views/split.h"

#include <glib/gi18n.h>

#define NO_WORD TOKERU_SHIRITORI_NO_WORD
#define SIDE_WIDTH 280
#define LEAST_TABLE_HEIGHT 180

typedef struct {
    TokeruPanel panel;
    GtkWidget *dialogue, *remark, *typing, *entry, *say, *hint, *take_back, *replay, *table_view;
    TokeruTable *table;
    TokeruJob *lookup;
    TokeruShiritoriTurn *turn; /* on show; it stays until the next is known */
    guint hint_serial, review_serial;
} PlayView;

static const TokeruResult *result_of(const PlayView *self, int index)
{
    return tokeru_model_get_result(self->panel.model, index);
}

static bool is_current(const PlayView *self)
{
    return self->turn && self->turn == result_of(self, TOKERU_SHIRITORI_TURN)->value;
}

static bool is_users_turn(const PlayView *self)
{
    return self->turn->next->len > 0 &&
           tokeru_shiritori_is_users_place(tokeru_shiritori_panel_state(self),
                                           self->turn->played.length);
}

static void show_remark(PlayView *self, const char *text, bool is_error)
{
    tokeru_label_show(self->remark, text);
    tokeru_set_class(self->remark, "error", is_error);
    tokeru_set_class(self->entry, "error", is_error);
    if (text)
        tokeru_announce(self->entry, text);
}

static void say_word(PlayView *self, guint32 word)
{
    if (!is_current(self) || !is_users_turn(self))
        return;
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
    gtk_widget_grab_focus(self->entry);
    tokeru_shiritori_say(self->panel.model, self->turn, self->turn->played.length, word);
}

static void say_row(PlayView *self, TokeruTableRow *row)
{
    say_word(self, g_array_index(self->turn->next, guint32, row->number));
}

typedef struct {
    TokeruShiritoriTurn *turn;
    char *text;
} Typed;

static void free_typed(void *data)
{
    Typed *typed = data;
    tokeru_shiritori_turn_unref(typed->turn);
    g_free(typed->text);
    g_free(typed);
}

static void *look_up(void *input, TokeruProgress *progress, GError **error)
{
    const Typed *typed = input;
    guint32 word = tokeru_shiritori_turn_complete_word(typed->turn, typed->text, error);
    return word == NO_WORD ? NULL : g_memdup2(&word, sizeof word);
}

static void on_found(void *owner, void *result, bool finished)
{
    g_autofree guint32 *word = result;
    say_word(owner, *word);
}

static void on_refused(void *owner, const GError *error)
{
    show_remark(owner, error->message, true);
}

static void say(PlayView *self)
{
    static const TokeruJobKind kind = {NULL,   look_up,  free_typed,
                                       g_free, on_found, .fail = on_refused};
    int64_t selected = tokeru_table_view_get_selected(TOKERU_TABLE_VIEW(self->table_view));
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->entry));
    if (!is_current(self) || !is_users_turn(self))
        return;
    if (selected >= 0) {
        say_word(self, g_array_index(self->turn->next, guint32, selected));
    } else if (*text) {
        Typed typed = {tokeru_shiritori_turn_ref(self->turn), g_strdup(text)};
        tokeru_job_start(self->lookup, &kind, g_memdup2(&typed, sizeof typed));
    } else {
        show_remark(self, _("Type a word, or pick one from the list."), false);
    }
}

static void on_typed(PlayView *self)
{
    show_remark(self, NULL, false);
    tokeru_table_view_select(TOKERU_TABLE_VIEW(self->table_view), -1);
    tokeru_table_filter(self->table, gtk_editable_get_text(GTK_EDITABLE(self->entry)));
}

static void ask_for_hint(PlayView *self)
{
    tokeru_model_run(self->panel.model, TOKERU_SHIRITORI_HINT);
}

/* The place of the user's last word, or -1. */
static gint64 find_last_own_word(const PlayView *self)
{
    guint32 length = self->turn->played.length;
    return (gint64)length - 1 -
           tokeru_shiritori_is_users_place(tokeru_shiritori_panel_state(self), length);
}

static void take_back(PlayView *self)
{
    if (is_current(self))
        tokeru_shiritori_say(self->panel.model, self->turn, find_last_own_word(self), NO_WORD);
}

static void replay(PlayView *self)
{
    const TokeruShiritoriMistake *mistake = result_of(self, TOKERU_SHIRITORI_REVIEW)->value;
    if (mistake)
        tokeru_shiritori_say(self->panel.model, self->turn, mistake->place, NO_WORD);
}

static void start_game(PlayView *self)
{
    tokeru_shiritori_start_game(self->panel.model);
}

static GtkWidget *build_controls(PlayView *self)
{
    self->entry =
        g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 6, "placeholder-text",
                     _("Word or reading"), "max-length", TOKERU_SHIRITORI_CHARACTER_LIMIT, NULL);
    tokeru_set_accessible_name(self->entry, _("Your word"));
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(say), self);
    self->say = tokeru_main_button_new(_("Say"), TOKERU_HANDLER(say), self);
    self->typing = tokeru_row_new(self->entry, self->say, NULL);
    self->hint = tokeru_button_new(_("Hint"), TOKERU_HANDLER(ask_for_hint), self);
    self->take_back = tokeru_button_new(_("Take Back"), TOKERU_HANDLER(take_back), self);
    self->replay = tokeru_button_new(_("Play On From There"), TOKERU_HANDLER(replay), self);
    self->remark = tokeru_label_new(NULL, "remark");
    GtkWidget *buttons = tokeru_toolbar_new(
        self->replay, self->hint, self->take_back,
        tokeru_button_new(_("New Game"), TOKERU_HANDLER(start_game), self), NULL);
    return tokeru_column_new(self->remark, self->typing, buttons, NULL);
}

static GtkWidget *build(void *panel)
{
    PlayView *self = panel;
    self->lookup = tokeru_job_new(self);
    self->dialogue = tokeru_shiritori_dialogue_new();
    self->table_view = tokeru_table_view_new_with_table(_("Words that fit"), &self->table);
    tokeru_table_view_set_empty_text(TOKERU_TABLE_VIEW(self->table_view), _("No word fits"));
    gtk_widget_set_size_request(self->table_view, -1, LEAST_TABLE_HEIGHT);
    g_signal_connect_swapped(self->table_view, "row-activated", G_CALLBACK(say_row), self);
    GtkWidget *settings =
        tokeru_toolbar_new(tokeru_setting_row_add(NULL, self->panel.model, "opponent"),
                           tokeru_setting_row_add(NULL, self->panel.model, "opener"), NULL);
    GtkWidget *game = tokeru_column_new(self->dialogue, build_controls(self), NULL);
    return tokeru_column_new(settings, tokeru_split_new(game, self->table_view, SIDE_WIDTH), NULL);
}

static void show_answer(PlayView *self)
{
    const TokeruShiritoriState *state = tokeru_shiritori_panel_state(self);
    g_autofree char *detail = tokeru_shiritori_describe_turn(self->turn);
    tokeru_page_set_answer(self->panel.page, tokeru_shiritori_turn_headline(state, self->turn),
                           detail, TOKERU_ANSWER_PLAIN, NULL);
    if (self->turn->cut)
        tokeru_page_add_doubt(
            self->panel.page,
            _("A word of this game no longer fits the list and its rules, so the game goes on from before it."),
            NULL, NULL, NULL);
}

static void show_turn(PlayView *self, const TokeruShiritoriTurn *turn)
{
    tokeru_job_discard(self->lookup);
    g_clear_pointer(&self->turn, tokeru_shiritori_turn_unref);
    self->turn = tokeru_shiritori_turn_ref(turn);
    bool users_turn = is_users_turn(self), over = turn->next->len == 0;
    tokeru_shiritori_dialogue_show(self->dialogue, tokeru_shiritori_panel_state(self), turn, -1);
    tokeru_table_take_rows(self->table, NULL);
    tokeru_table_take_rows(self->table, tokeru_shiritori_turn_rows(turn, NULL));
    show_remark(self, NULL, false);
    gtk_widget_set_visible(self->typing, !over);
    gtk_widget_set_visible(self->hint, !over);
    gtk_widget_set_visible(self->table_view, !over);
    gtk_widget_set_visible(self->replay, FALSE);
    gtk_widget_set_sensitive(self->say, users_turn);
    gtk_widget_set_sensitive(self->hint, users_turn);
    gtk_widget_set_sensitive(self->take_back, find_last_own_word(self) >= 0);
}

static void show_hint(PlayView *self, const TokeruShiritoriAdvice *hint)
{
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
    g_autofree char *text = tokeru_shiritori_describe_hint(self->turn, hint);
    show_remark(self, text, false);
    for (guint i = 0; i < self->turn->next->len; i++)
        if (g_array_index(self->turn->next, guint32, i) == hint->word)
            tokeru_table_view_select(TOKERU_TABLE_VIEW(self->table_view), i);
}

static void show_review(PlayView *self, const TokeruShiritoriMistake *mistake)
{
    const TokeruShiritoriState *state = tokeru_shiritori_panel_state(self);
    g_autofree char *text = tokeru_shiritori_describe_mistake(state, self->turn, mistake);
    show_remark(self, text, false);
    if (mistake->better == NO_WORD)
        return;
    tokeru_shiritori_dialogue_show(self->dialogue, state, self->turn, mistake->place);
    gtk_widget_set_visible(self->replay, !tokeru_shiritori_user_won(state, self->turn));
}

/* The result's value, if it is another than at the last call. */
static const void *take_news(const PlayView *self, int index, guint *serial)
{
    const TokeruResult *result = result_of(self, index);
    bool is_new = result->serial != *serial;
    *serial = result->serial;
    return is_new ? result->value : NULL;
}

static void refresh(void *panel, guint parts)
{
    PlayView *self = panel;
    const TokeruShiritoriTurn *turn = result_of(self, TOKERU_SHIRITORI_TURN)->value;
    if (tokeru_shiritori_panel_awaits_words(self) || !turn)
        return;
    if (turn != self->turn)
        show_turn(self, turn);
    show_answer(self);
    const TokeruShiritoriAdvice *hint = take_news(self, TOKERU_SHIRITORI_HINT, &self->hint_serial);
    const TokeruShiritoriMistake *mistake =
        take_news(self, TOKERU_SHIRITORI_REVIEW, &self->review_serial);
    if (hint && hint->word != NO_WORD)
        show_hint(self, hint);
    if (mistake && turn->next->len == 0 && turn->played.length > 0)
        show_review(self, mistake);
}

static char *copy_game(void *panel)
{
    const PlayView *self = panel;
    return self->turn && self->turn->played.length ? tokeru_shiritori_turn_text(self->turn, 0)
                                                   : NULL;
}

static void clear(void *panel)
{
    PlayView *self = panel;
    tokeru_job_discard(self->lookup);
    g_object_unref(self->lookup);
    g_clear_pointer(&self->turn, tokeru_shiritori_turn_unref);
}

const TokeruPanelKind tokeru_shiritori_play_view = {
    .size = sizeof(PlayView),
    .name = "play",
    .title = N_("Play"),
    .wants = 1U << TOKERU_SHIRITORI_MOVE | 1U << TOKERU_SHIRITORI_REVIEW,
    .build = build,
    .refresh = refresh,
    .clear = clear,
    .create_copy = copy_game,
    .copy_title = N_("Copy Game"),
};
