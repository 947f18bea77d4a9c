#include "views/gomoku/sidebar.h"

#include "views/option.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

#define QUESTIONS (TOKERU_GOMOKU_ASK_HINT + 1)

static const struct {
    const char *name, *icon;
    guint key; /* with Alt */
    int steps;
} movements[] = {
    {N_("To the Start (Alt+Home)"), "go-first-symbolic", GDK_KEY_Home, -TOKERU_GOMOKU_MOST_MOVES},
    {N_("Back (Alt+Left)"), "go-previous-symbolic", GDK_KEY_Left, -1},
    {N_("Forward (Alt+Right)"), "go-next-symbolic", GDK_KEY_Right, 1},
    {N_("To the End (Alt+End)"), "go-last-symbolic", GDK_KEY_End, TOKERU_GOMOKU_MOST_MOVES},
};

#define MOVEMENTS G_N_ELEMENTS(movements)

struct _TokeruGomokuSidebar {
    GtkBox parent_instance;
    TokeruGomokuModel *model;
    GtkWidget *questions[QUESTIONS], *steppers[MOVEMENTS];
    GtkWidget *place, *explanation, *moves, *zoom_buttons;
};

G_DEFINE_FINAL_TYPE(TokeruGomokuSidebar, tokeru_gomoku_sidebar, GTK_TYPE_BOX)

/* The one button that disagrees with the state is the one that was pressed. */
static void on_question_toggled(TokeruGomokuSidebar *self)
{
    TokeruGomokuOptions options = tokeru_gomoku_model_get_state(self->model)->options;
    for (TokeruGomokuQuestion question = TOKERU_GOMOKU_ASK_WIN; question < QUESTIONS; question++) {
        bool asked = tokeru_option_get(self->questions[question]);
        if (asked != (question == options.question)) {
            tokeru_model_set(TOKERU_MODEL(self->model), "question",
                             asked ? question : TOKERU_GOMOKU_ASK_NOTHING);
            return;
        }
    }
}

static void on_step(TokeruGomokuSidebar *self, GtkWidget *button)
{
    for (gsize i = 0; i < MOVEMENTS; i++)
        if (button == self->steppers[i])
            tokeru_gomoku_model_step(self->model, movements[i].steps);
}

static gboolean on_step_key(GtkWidget *widget, GVariant *steps, void *data)
{
    tokeru_gomoku_model_step(TOKERU_GOMOKU_SIDEBAR(widget)->model, g_variant_get_int32(steps));
    return TRUE;
}

static void on_move_selected(TokeruGomokuSidebar *self, TokeruTableRow *row)
{
    tokeru_gomoku_go_to(TOKERU_MODEL(self->model), (int)row->number + 1);
}

void tokeru_gomoku_sidebar_explain(TokeruGomokuSidebar *self, const char *explanation)
{
    tokeru_label_show(self->explanation, explanation);
}

static void refresh_steppers(TokeruGomokuSidebar *self, const TokeruGomokuState *state)
{
    const TokeruGomokuResults *results = tokeru_gomoku_model_get_results(self->model);
    int at = results->has_trial ? results->trial.shown : state->ply;
    int end = results->has_trial ? results->trial.line.count
                                 : tokeru_gomoku_game_replay(state->record.game).ply;
    for (gsize i = 0; i < MOVEMENTS; i++) {
        bool can_go = movements[i].steps < 0 ? at > 0 || state->ply > 0 : at < end;
        gtk_widget_set_sensitive(self->steppers[i], can_go && !state->exhibit);
    }
    g_autofree char *place =
        g_strdup_printf(results->has_trial ? _("Win: step %d of %d") : _("Move %d of %d"), at, end);
    tokeru_label_show(self->place, state->exhibit ? NULL : place);
}

void tokeru_gomoku_sidebar_refresh(TokeruGomokuSidebar *self)
{
    const TokeruGomokuState *state = tokeru_gomoku_model_get_state(self->model);
    for (TokeruGomokuQuestion question = TOKERU_GOMOKU_ASK_WIN; question < QUESTIONS; question++) {
        tokeru_option_set(self->questions[question], question == state->options.question);
        gtk_widget_set_sensitive(self->questions[question], !state->exhibit);
    }
    refresh_steppers(self, state);
    gtk_widget_set_visible(self->zoom_buttons, state->exhibit != NULL);
    gtk_widget_set_visible(self->moves, !state->exhibit);
    tokeru_table_view_select(TOKERU_TABLE_VIEW(self->moves), state->ply - 1);
}

static GtkWidget *add_question(TokeruGomokuSidebar *self, TokeruGomokuQuestion question,
                               const char *title, const char *tooltip)
{
    GtkWidget *button =
        tokeru_option_add_switch(NULL, title, TOKERU_HANDLER(on_question_toggled), self);
    gtk_widget_set_tooltip_text(button, tooltip);
    gtk_widget_set_hexpand(button, TRUE);
    return self->questions[question] = button;
}

static GtkWidget *build_steppers(TokeruGomokuSidebar *self)
{
    GtkWidget *bar = tokeru_linked_new(NULL, NULL);
    gtk_box_set_homogeneous(GTK_BOX(bar), TRUE);
    GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(keys), GTK_PHASE_CAPTURE);
    for (gsize i = 0; i < MOVEMENTS; i++) {
        self->steppers[i] =
            tokeru_icon_button_new(movements[i].icon, _(movements[i].name), NULL, NULL);
        g_signal_connect_swapped(self->steppers[i], "clicked", G_CALLBACK(on_step), self);
        gtk_box_append(GTK_BOX(bar), self->steppers[i]);
        gtk_shortcut_controller_add_shortcut(
            keys, gtk_shortcut_new_with_arguments(
                      gtk_keyval_trigger_new(movements[i].key, GDK_ALT_MASK),
                      gtk_callback_action_new(on_step_key, NULL, NULL), "i", movements[i].steps));
    }
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(keys));
    return bar;
}

/* It wraps to the width that the buttons give the panel, so the board never moves. */
static GtkWidget *new_narrow_label(const char *classes)
{
    GtkWidget *label = tokeru_label_new(NULL, classes);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
    return label;
}

GtkWidget *tokeru_gomoku_sidebar_new(TokeruGomokuModel *model, GtkWidget *zoom_buttons)
{
    TokeruGomokuSidebar *self =
        g_object_new(TOKERU_TYPE_GOMOKU_SIDEBAR, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                     6, "hexpand", FALSE, NULL);
    self->model = model;
    self->zoom_buttons = zoom_buttons;
    self->place = new_narrow_label("detail numeric");
    gtk_label_set_xalign(GTK_LABEL(self->place), 0.5f);
    gtk_widget_set_margin_top(self->place, 6);
    self->explanation = new_narrow_label("remark error");
    self->moves =
        tokeru_table_view_new(_("Moves"), tokeru_gomoku_model_get_results(model)->move_table);
    tokeru_table_view_set_empty_text(TOKERU_TABLE_VIEW(self->moves), _("No moves"));
    g_signal_connect_swapped(self->moves, "row-selected", G_CALLBACK(on_move_selected), self);

    GtkWidget *children[] = {
        add_question(self, TOKERU_GOMOKU_ASK_WIN, _("Find a Win"),
                     _("Prove a win by fours or by threats for the side to move")),
        tokeru_row_new(add_question(self, TOKERU_GOMOKU_ASK_DEFENCE, _("Defend"),
                                    _("Mark the moves that stop the opponent’s win by fours")),
                       add_question(self, TOKERU_GOMOKU_ASK_HINT, _("Hint"),
                                    _("Show the move that the computer would play")),
                       NULL),
        self->place,
        build_steppers(self),
        zoom_buttons,
        self->explanation,
        self->moves,
    };
    for (gsize i = 0; i < G_N_ELEMENTS(children); i++)
        gtk_box_append(GTK_BOX(self), children[i]);
    return GTK_WIDGET(self);
}

static void tokeru_gomoku_sidebar_class_init(TokeruGomokuSidebarClass *class)
{
}

static void tokeru_gomoku_sidebar_init(TokeruGomokuSidebar *self)
{
}
