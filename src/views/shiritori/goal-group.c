/* The options that say which chain is wanted. */
#include "views/shiritori/picker.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *aim, *measure;
    TokeruShiritoriPicker first, last;
} GoalGroup;

static void on_aim_chosen(GoalGroup *self)
{
    tokeru_shiritori_set_aim(self->panel.model, tokeru_option_get(self->aim));
}

static void on_measure_chosen(GoalGroup *self)
{
    tokeru_shiritori_set_measure(self->panel.model, tokeru_option_get(self->measure));
}

static GtkWidget *build(void *panel)
{
    static const char *const aims[] = {N_("Longest chain"), N_("Longest loop"),
                                       N_("Shortest chain"), NULL};
    static const char *const measures[] = {N_("Words"), N_("Characters"), NULL};
    GoalGroup *self = panel;
    GtkWidget *group = tokeru_panel_add_group(self, _("Goal"));
    self->aim =
        tokeru_option_add_choice(group, _("Find"), aims, TOKERU_HANDLER(on_aim_chosen), self);
    self->measure = tokeru_option_add_choice(group, _("Measure in"), measures,
                                             TOKERU_HANDLER(on_measure_chosen), self);
    tokeru_shiritori_picker_add(&self->first, panel, group, TOKERU_SHIRITORI_FIRST,
                                _("First word"));
    tokeru_shiritori_picker_add(&self->last, panel, group, TOKERU_SHIRITORI_LAST, _("Last word"));
    return NULL;
}

static void refresh(void *panel, guint parts)
{
    GoalGroup *self = panel;
    const TokeruShiritoriState *state = tokeru_shiritori_panel_state(self);
    tokeru_option_set(self->aim, state->aim);
    tokeru_option_set(self->measure, state->settings[TOKERU_SHIRITORI_SETTING_BY]);
    tokeru_shiritori_picker_refresh(&self->first, parts);
    tokeru_shiritori_picker_refresh(&self->last, parts);
}

const TokeruPanelKind tokeru_shiritori_goal_group = {
    .size = sizeof(GoalGroup),
    .build = build,
    .refresh = refresh,
};
