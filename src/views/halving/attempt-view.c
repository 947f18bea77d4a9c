#include "views/halving/attempt-view.h"

#include "formats/number.h"
#include "views/halving/play-view.h"
#include "views/widgets.h"

#include <glib/gi18n.h>

struct _TokeruAttemptView {
    GtkBox parent_instance;
    TokeruHalvingModel *model;
    GtkWidget *halve, *remove, *take_back, *restart, *verdict, *play;
};

G_DEFINE_FINAL_TYPE(TokeruAttemptView, tokeru_attempt_view, GTK_TYPE_BOX)

static const TokeruHalvingState *state_of(TokeruAttemptView *self)
{
    return tokeru_model_get_state(TOKERU_MODEL(self->model));
}

static void halve(TokeruAttemptView *self)
{
    tokeru_halving_try_move(TOKERU_MODEL(self->model), TOKERU_HALVE);
}

static void remove_multiples(TokeruAttemptView *self)
{
    tokeru_halving_try_move(TOKERU_MODEL(self->model), TOKERU_REMOVE);
}

static void take_back(TokeruAttemptView *self)
{
    tokeru_halving_keep_moves(TOKERU_MODEL(self->model), strlen(state_of(self)->attempt) - 1);
}

static void restart(TokeruAttemptView *self)
{
    tokeru_halving_keep_moves(TOKERU_MODEL(self->model), 0);
}

/* Takes `text`. `mood` is a style class, or NULL. */
static void say(TokeruAttemptView *self, char *text, const char *mood)
{
    gtk_label_set_text(GTK_LABEL(self->verdict), text);
    gtk_widget_set_css_classes(self->verdict, (const char *[]){"remark", mood, NULL});
    g_free(text);
}

/* Either search may have been stopped, so each verdict rests on the bound that proves it. */
static void judge(TokeruAttemptView *self, const TokeruHalvingPlay *attempt,
                  TokeruHalvingAnswer best)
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

void tokeru_attempt_view_refresh(TokeruAttemptView *self)
{
    const TokeruHalvingState *state = state_of(self);
    const TokeruHalvingPlay *attempt = tokeru_halving_model_get_attempt(self->model);
    const TokeruHalvingPlay *best = tokeru_halving_model_get_best(self->model);
    gsize made = strlen(state->attempt);
    gsize left = attempt ? attempt->left[made] : tokeru_halving_state_get_numbers(state).count;
    g_autofree char *halve_label = tokeru_halving_name_move(state->rules, TOKERU_HALVE);
    gtk_button_set_label(GTK_BUTTON(self->halve), halve_label);
    gtk_widget_set_sensitive(self->halve, left > 0 && made < TOKERU_HALVING_LONGEST_ATTEMPT);
    gtk_widget_set_sensitive(self->remove, left > 0 && made < TOKERU_HALVING_LONGEST_ATTEMPT);
    gtk_widget_set_sensitive(self->take_back, made > 0);
    gtk_widget_set_sensitive(self->restart, made > 0);

    tokeru_play_view_show(TOKERU_PLAY_VIEW(self->play), state, attempt);
    if (made == 0)
        say(self, g_strdup(_("Can you match the best? The numbers in bold can be removed.")), NULL);
    else if (attempt && best)
        judge(self, attempt, best->answer);
    else
        say(self, g_strdup(_("Working…")), NULL);
}

GtkWidget *tokeru_attempt_view_new(TokeruHalvingModel *model)
{
    TokeruAttemptView *self = g_object_new(TOKERU_TYPE_ATTEMPT_VIEW, "orientation",
                                           GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
    self->model = model;
    return GTK_WIDGET(self);
}

static void tokeru_attempt_view_class_init(TokeruAttemptViewClass *class)
{
}

static void tokeru_attempt_view_init(TokeruAttemptView *self)
{
    self->halve = tokeru_button_new(_("Halve"), TOKERU_HANDLER(halve), self);
    self->remove = tokeru_button_new(_("Remove"), TOKERU_HANDLER(remove_multiples), self);
    gtk_widget_add_css_class(self->halve, "suggested-action");
    gtk_widget_add_css_class(self->remove, "suggested-action");
    self->take_back = tokeru_button_new(_("Take Back"), TOKERU_HANDLER(take_back), self);
    self->restart = tokeru_button_new(_("Start Again"), TOKERU_HANDLER(restart), self);
    self->verdict = tokeru_label_new(NULL, NULL);
    self->play = tokeru_play_view_new(_("Your play"), true);
    gtk_box_append(GTK_BOX(self), tokeru_toolbar_new(self->halve, self->remove, self->take_back,
                                                     self->restart, NULL));
    gtk_box_append(GTK_BOX(self), self->verdict);
    gtk_box_append(GTK_BOX(self), self->play);
}
