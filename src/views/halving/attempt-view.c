/* "Try it yourself": the two moves, the play so far, and whether the best is still within reach. */
#include "formats/number.h"
#include "views/halving/panels.h"
#include "views/halving/play-view.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *halve, *remove, *take_back, *restart, *verdict, *play;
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

    tokeru_halving_play_view_show(TOKERU_HALVING_PLAY_VIEW(self->play), state, attempt);
    if (made == 0)
        say(self, g_strdup(_("Can you match the best? The numbers in bold can be removed.")), NULL);
    else if (attempt && best)
        judge(self, attempt, best->answer);
    else
        say(self, g_strdup(_("Working…")), NULL);
}

static GtkWidget *build(void *data)
{
    AttemptView *self = data;
    self->halve = tokeru_button_new(_("Halve"), TOKERU_HANDLER(halve), self);
    self->remove = tokeru_button_new(_("Remove"), TOKERU_HANDLER(remove_multiples), self);
    gtk_widget_add_css_class(self->halve, "suggested-action");
    gtk_widget_add_css_class(self->remove, "suggested-action");
    self->take_back = tokeru_button_new(_("Take Back"), TOKERU_HANDLER(take_back), self);
    self->restart = tokeru_button_new(_("Start Again"), TOKERU_HANDLER(restart), self);
    self->verdict = tokeru_label_new(NULL, NULL);
    self->play = tokeru_halving_play_view_new(_("Your play"), true);
    GtkWidget *moves =
        tokeru_toolbar_new(self->halve, self->remove, self->take_back, self->restart, NULL);
    return tokeru_column_new(moves, self->verdict, self->play, NULL);
}

const TokeruPanelKind tokeru_halving_attempt_view = {
    .size = sizeof(AttemptView),
    .build = build,
    .refresh = refresh,
    .name = "attempt",
    .title = N_("Try It Yourself"),
    .create_export = tokeru_halving_panel_export_cases,
    .create_copy = tokeru_halving_panel_copy_best,
};
