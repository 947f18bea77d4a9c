/* "Try it yourself": the two moves, the play so far, and whether the best is still within reach. */
#include "formats/number.h"
#include "views/halving/panels.h"
#include "views/halving/play-view.h"
#include "views/setting-rows.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *halve, *remove, *take_back, *restart, *hint, *next_case, *verdict, *play;
    bool hinting;
} AttemptView;

static void halve(AttemptView *self)
{
    tokeru_halving_try_move(self->panel.model, TOKERU_HALVE);
}

static void remove_multiples(AttemptView *self)
{
    tokeru_halving_try_move(self->panel.model, TOKERU_REMOVE);
}

static void take_back(AttemptView *self)
{
    tokeru_halving_keep_moves(self->panel.model,
                              strlen(tokeru_halving_panel_state(self)->attempt) - 1);
}

static void restart(AttemptView *self)
{
    tokeru_halving_keep_moves(self->panel.model, 0);
}

static void give_hint(AttemptView *self)
{
    self->hinting = true;
    tokeru_model_changed(self->panel.model, TOKERU_PART_VIEW);
}

static void go_to_next_case(AttemptView *self)
{
    tokeru_halving_select(self->panel.model, tokeru_halving_panel_state(self)->selected + 1);
}

void tokeru_halving_start_new_puzzle(TokeruPage *page)
{
    tokeru_page_show_view(page, tokeru_halving_attempt_view.name);
    tokeru_model_run(tokeru_page_get_model(page), TOKERU_HALVING_NEW_PUZZLE);
}

/* Takes `text`. `mood` is a style class, or NULL. */
static void say(AttemptView *self, char *text, const char *mood)
{
    gtk_label_set_text(GTK_LABEL(self->verdict), text);
    gtk_widget_set_css_classes(self->verdict, (const char *[]){"remark", mood, NULL});
    g_free(text);
}

/* Either search may have been stopped, so each verdict rests on the bound that proves it. */
static void judge(AttemptView *self, const TokeruHalvingPlay *attempt, TokeruHalvingAnswer best)
{
    int made = (int)strlen(attempt->moves);
    int total = made + attempt->answer.moves;
    bool cleared = attempt->left[made] == 0;
    if (total <= best.bound && cleared)
        say(self,
            tokeru_format_plural("Cleared in %s move. Nothing is shorter.",
                                 "Cleared in %s moves. Nothing is shorter.", made),
            "success");
    else if (total <= best.bound)
        say(self,
            tokeru_format_plural("The best is still within reach: %s move to go.",
                                 "The best is still within reach: %s moves to go.",
                                 attempt->answer.moves),
            "success");
    else if (made + attempt->answer.bound <= best.moves)
        say(self,
            g_strdup(_("A search was stopped, so it is not known whether these moves can "
                       "still be the best.")),
            NULL);
    else if (cleared)
        say(self, g_strdup_printf(_("Cleared in %d moves, but %d will do."), made, best.moves),
            "warning");
    else
        say(self,
            g_strdup_printf(_("The best is out of reach: from here it takes at least %d in all."),
                            made + attempt->answer.bound),
            "warning");
}

/* `onward` is the best way on from the moves made. */
static void show_hint(AttemptView *self, int made, TokeruHalvingAnswer onward,
                      TokeruHalvingAnswer best)
{
    TokeruHalvingRules rules = tokeru_halving_panel_state(self)->rules;
    g_autofree char *move =
        tokeru_halving_name_move(rules, tokeru_halving_sequence(onward).moves[0]);
    if (made + onward.bound > best.moves)
        say(self, g_strdup(_("Hint: take a move back. From here the best is out of reach.")),
            "warning");
    else
        say(self, g_strdup_printf(_("Hint: choose %s next."), move), NULL);
}

static void show_verdict(AttemptView *self, int made, gsize left)
{
    const TokeruHalvingPlay *attempt = tokeru_halving_model_get_attempt(self->panel.model);
    const TokeruHalvingPlay *best = tokeru_halving_model_get_best(self->panel.model);
    const TokeruHalvingPlay *reached = made > 0 ? attempt : best;
    gtk_widget_set_visible(self->verdict, made > 0 || left > 0);
    if (self->hinting && reached && best)
        show_hint(self, made, reached->answer, best->answer);
    else if (made == 0)
        say(self, g_strdup(_("Can you match the best? The keys H and R make the moves.")), NULL);
    else if (attempt && best)
        judge(self, attempt, best->answer);
    else
        say(self, g_strdup(_("Working…")), NULL);
}

static void refresh(void *data, guint parts)
{
    AttemptView *self = data;
    const TokeruHalvingState *state = tokeru_halving_panel_state(self);
    const TokeruHalvingPlay *attempt = tokeru_halving_model_get_attempt(self->panel.model);
    const TokeruHalvingPlay *best = tokeru_halving_model_get_best(self->panel.model);
    gsize made = strlen(state->attempt);
    gsize left = attempt ? attempt->left[made] : tokeru_halving_state_get_numbers(state).count;
    g_autofree char *halve_label = tokeru_halving_name_move(state->rules, TOKERU_HALVE);
    gtk_button_set_label(GTK_BUTTON(self->halve), halve_label);
    gtk_widget_set_sensitive(self->halve, left > 0 && made < TOKERU_HALVING_LONGEST_ATTEMPT);
    gtk_widget_set_sensitive(self->remove, left > 0 && made < TOKERU_HALVING_LONGEST_ATTEMPT);
    gtk_widget_set_sensitive(self->take_back, made > 0);
    gtk_widget_set_sensitive(self->restart, made > 0);
    gtk_widget_set_sensitive(self->hint, left > 0);
    guint cases = tokeru_halving_cases_count(state->cases);
    gtk_widget_set_visible(self->next_case, cases > 1);
    gtk_widget_set_sensitive(self->next_case, state->selected + 1 < cases);

    self->hinting &= !(parts & TOKERU_PART_STATE);
    tokeru_halving_play_view_show(TOKERU_HALVING_PLAY_VIEW(self->play), state, attempt, best);
    gtk_widget_set_visible(self->play, made > 0 || left > 0);
    show_verdict(self, (int)made, left);
}

static gboolean on_key(GtkWidget *button, GVariant *arguments, void *data)
{
    g_signal_emit_by_name(button, "clicked");
    return TRUE;
}

/* A field that has the focus takes its keys first, and a button that is off takes none. */
static GtkWidget *with_key(GtkWidget *button, guint key)
{
    GtkEventController *keys =
        g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, "scope", GTK_SHORTCUT_SCOPE_GLOBAL, NULL);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(key, 0),
                         gtk_callback_action_new(on_key, NULL, NULL)));
    gtk_widget_add_controller(button, keys);
    return button;
}

static GtkWidget *build_moves(AttemptView *self)
{
    self->halve = tokeru_main_button_new(_("Halve"), TOKERU_HANDLER(halve), self);
    self->remove = tokeru_main_button_new(_("Remove"), TOKERU_HANDLER(remove_multiples), self);
    self->hint = tokeru_button_new(_("Hint"), TOKERU_HANDLER(give_hint), self);
    self->take_back = tokeru_icon_button_new("edit-undo-symbolic", _("Take Back"),
                                             TOKERU_HANDLER(take_back), self);
    self->restart = tokeru_icon_button_new("view-refresh-symbolic", _("Start Again"),
                                           TOKERU_HANDLER(restart), self);
    return tokeru_toolbar_new(
        with_key(self->halve, GDK_KEY_h), with_key(self->remove, GDK_KEY_r),
        with_key(self->hint, GDK_KEY_t),
        tokeru_linked_new(with_key(self->take_back, GDK_KEY_BackSpace), self->restart, NULL), NULL);
}

static GtkWidget *build(void *data)
{
    AttemptView *self = data;
    self->verdict = tokeru_label_new(NULL, NULL);
    self->play = tokeru_halving_play_view_new(_("Your play"), true);
    self->next_case = tokeru_button_new(_("Next Case"), TOKERU_HANDLER(go_to_next_case), self);
    GtkWidget *making = tokeru_row_new(
        tokeru_button_new(_("New Puzzle"), TOKERU_HANDLER(tokeru_halving_start_new_puzzle),
                          self->panel.page),
        gtk_label_new(_("Moves")), tokeru_setting_row_add(NULL, self->panel.model, "new_moves"),
        NULL);
    return tokeru_column_new(build_moves(self), self->verdict, self->play,
                             tokeru_toolbar_new(with_key(self->next_case, GDK_KEY_n), making, NULL),
                             NULL);
}

static TokeruPicture *create_picture(void *data)
{
    AttemptView *self = data;
    TokeruPicture *picture =
        tokeru_halving_play_view_create_picture(TOKERU_HALVING_PLAY_VIEW(self->play));
    bool begun = tokeru_halving_panel_state(self)->attempt[0];
    if (begun)
        tokeru_picture_set_title(picture, _("Your play"),
                                 gtk_label_get_text(GTK_LABEL(self->verdict)));
    return picture;
}

const TokeruPanelKind tokeru_halving_attempt_view = {
    .size = sizeof(AttemptView),
    .build = build,
    .refresh = refresh,
    .name = "attempt",
    .title = N_("Try It Yourself"),
    .create_export = tokeru_halving_panel_export_cases,
    .create_copy = tokeru_halving_panel_copy_best,
    .export_title = N_("Export Cases as CSV…"),
    .copy_title = N_("Copy Best Play as H and R"),
    .create_picture = create_picture,
};
