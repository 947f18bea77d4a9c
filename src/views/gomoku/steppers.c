#include "views/gomoku/steppers.h"

#include "views/widgets.h"

#include <glib/gi18n.h>

struct _TokeruGomokuSteppers {
    GtkBox parent_instance;
    TokeruGomokuModel *model;
    bool follows_trial;
    GSimpleActionGroup *actions;
    GtkWidget *place;
};

G_DEFINE_FINAL_TYPE(TokeruGomokuSteppers, tokeru_gomoku_steppers, GTK_TYPE_BOX)

static const struct {
    const char *action, *name, *icon;
    guint key; /* with Alt */
    int steps, branches;
} movements[] = {
    {"start", N_("To the Start (Alt+Home)"), "go-first-symbolic", GDK_KEY_Home,
     -TOKERU_GOMOKU_MOST_NODES},
    {"back", N_("Back (Alt+Left)"), "go-previous-symbolic", GDK_KEY_Left, -1},
    {"forward", N_("Forward (Alt+Right)"), "go-next-symbolic", GDK_KEY_Right, 1},
    {"end", N_("To the End (Alt+End)"), "go-last-symbolic", GDK_KEY_End, TOKERU_GOMOKU_MOST_NODES},
    {"previous", N_("Previous Variation (Alt+Up)"), "go-up-symbolic", GDK_KEY_Up, 0, -1},
    {"next", N_("Next Variation (Alt+Down)"), "go-down-symbolic", GDK_KEY_Down, 0, 1},
};

static void pass(TokeruModel *model)
{
    tokeru_gomoku_play(model, TOKERU_GOMOKU_NO_POINT);
}

static bool can_pass(const TokeruGomokuState *state)
{
    return tokeru_gomoku_state_is_open(state) && !tokeru_gomoku_state_awaits_computer(state);
}

static bool can_promote(const TokeruGomokuState *state)
{
    return !state->study->on_main_line;
}

static bool can_delete(const TokeruGomokuState *state)
{
    return state->study->depth > 0;
}

static const struct {
    const char *action, *title;
    void (*run)(TokeruModel *model);
    bool (*is_possible)(const TokeruGomokuState *state);
} edits[] = {
    {"pass", NC_("gomoku", "Pass"), pass, can_pass},
    {"resign", NC_("gomoku", "Resign"), tokeru_gomoku_resign, tokeru_gomoku_can_resign},
    {"promote", NC_("gomoku", "Make This the Main Line"), tokeru_gomoku_promote, can_promote},
    {"delete", NC_("gomoku", "Delete This Move and All After It"), tokeru_gomoku_delete,
     can_delete},
    {"rotate", NC_("gomoku", "Rotate Clockwise"), tokeru_gomoku_rotate},
    {"reflect", NC_("gomoku", "Reflect Left to Right"), tokeru_gomoku_reflect},
};

static const TokeruGomokuTrial *get_trial(TokeruGomokuSteppers *self)
{
    return self->follows_trial ? tokeru_gomoku_model_get_trial(self->model) : NULL;
}

static void move(TokeruGomokuSteppers *self, int steps, int branches)
{
    TokeruModel *model = TOKERU_MODEL(self->model);
    const TokeruGomokuTrial *trial = get_trial(self);
    int depth = (int)tokeru_gomoku_model_get_state(self->model)->study->depth;
    if (branches)
        tokeru_gomoku_switch_branch(model, branches);
    else if (trial && (steps > 0 || trial->shown > 0))
        tokeru_gomoku_model_go_to(self->model, trial->shown + steps);
    else
        tokeru_gomoku_go_to(model, MAX(depth + steps, 0));
}

static void on_action(TokeruGomokuSteppers *self, GVariant *parameter, GAction *action)
{
    for (gsize i = 0; i < G_N_ELEMENTS(movements); i++)
        if (g_str_equal(g_action_get_name(action), movements[i].action))
            move(self, movements[i].steps, movements[i].branches);
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++)
        if (g_str_equal(g_action_get_name(action), edits[i].action))
            edits[i].run(TOKERU_MODEL(self->model));
}

static void enable(TokeruGomokuSteppers *self, const char *name, bool enabled)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

static void refresh(TokeruGomokuSteppers *self)
{
    const TokeruGomokuState *state = tokeru_gomoku_model_get_state(self->model);
    const TokeruGomokuStudy *study = state->study;
    const TokeruGomokuTrial *trial = get_trial(self);
    guint last = study->line->len - 1;
    bool has_before = study->depth > 0 || (trial && trial->shown > 0);
    bool has_after = trial ? trial->shown < trial->line.count : study->depth < last;
    bool has_fork = tokeru_gomoku_study_find_fork(study) > 0;
    for (gsize i = 0; i < G_N_ELEMENTS(movements); i++)
        enable(self, movements[i].action,
               !state->exhibit && (movements[i].branches    ? has_fork
                                   : movements[i].steps < 0 ? has_before
                                                            : has_after));
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++)
        enable(self, edits[i].action,
               !state->exhibit && (!edits[i].is_possible || edits[i].is_possible(state)));
    g_autofree char *place =
        trial ? g_strdup_printf(_("Win: step %d of %d"), trial->shown, trial->line.count)
              : g_strdup_printf(study->on_main_line ? _("Move %d of %d")
                                                    : _("Variation: move %d of %d"),
                                tokeru_gomoku_study_step(study, study->depth)->number,
                                tokeru_gomoku_study_step(study, last)->number);
    gtk_label_set_text(GTK_LABEL(self->place), place);
    gtk_widget_set_visible(GTK_WIDGET(self), !state->exhibit);
}

/* Returns its full name. */
static char *add_action(TokeruGomokuSteppers *self, const char *name)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
    g_signal_connect_object(action, "activate", G_CALLBACK(on_action), self, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
    return g_strconcat("game.", name, NULL);
}

static GtkWidget *build_buttons(TokeruGomokuSteppers *self)
{
    GtkWidget *bar = tokeru_linked_new(NULL, NULL);
    gtk_box_set_homogeneous(GTK_BOX(bar), TRUE);
    GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(keys), GTK_PHASE_CAPTURE);
    for (gsize i = 0; i < G_N_ELEMENTS(movements); i++) {
        g_autofree char *action = add_action(self, movements[i].action);
        gtk_box_append(GTK_BOX(bar),
                       tokeru_action_button_new(movements[i].icon, _(movements[i].name), action));
        gtk_shortcut_controller_add_shortcut(
            keys, gtk_shortcut_new(gtk_keyval_trigger_new(movements[i].key, GDK_ALT_MASK),
                                   gtk_named_action_new(action)));
    }
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(keys));
    return bar;
}

/* Its entries go in pairs. */
static GtkWidget *build_menu(TokeruGomokuSteppers *self)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (gsize pair = 0; pair < G_N_ELEMENTS(edits); pair += 2) {
        g_autoptr(GMenu) section = g_menu_new();
        for (gsize i = pair; i < pair + 2; i++) {
            g_autofree char *action = add_action(self, edits[i].action);
            g_menu_append(section, g_dpgettext2(NULL, "gomoku", edits[i].title), action);
        }
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                     "menu-model", menu, "has-frame", FALSE, NULL);
    gtk_widget_set_tooltip_text(button, _("Edit the Game"));
    tokeru_set_accessible_name(button, _("Edit the Game"));
    return button;
}

GtkWidget *tokeru_gomoku_steppers_new(TokeruGomokuModel *model, bool follows_trial)
{
    TokeruGomokuSteppers *self =
        g_object_new(TOKERU_TYPE_GOMOKU_STEPPERS, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    self->model = model;
    self->follows_trial = follows_trial;
    self->actions = actions;
    self->place = tokeru_label_new(NULL, "detail numeric");
    g_object_set(self->place, "max-width-chars", 1, "hexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(self), build_buttons(self));
    gtk_box_append(GTK_BOX(self), tokeru_row_new(self->place, build_menu(self), NULL));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "game", G_ACTION_GROUP(actions));
    g_signal_connect_object(model, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}

static void tokeru_gomoku_steppers_class_init(TokeruGomokuSteppersClass *class)
{
}

static void tokeru_gomoku_steppers_init(TokeruGomokuSteppers *self)
{
}
