/* The options that say which chain is wanted. */
#include "views/shiritori/picker.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruShiritoriPart part;
    GtkWidget *aim, *measure;
    TokeruShiritoriPicker first, last;
} GoalGroup;

static void on_chosen(GoalGroup *self)
{
    TokeruShiritoriState *state = tokeru_shiritori_part_begin_edit(self);
    state->aim = tokeru_option_get(self->aim);
    state->settings[TOKERU_SHIRITORI_SETTING_BY] = tokeru_option_get(self->measure);
    tokeru_shiritori_part_commit(self, state);
}

static GtkWidget *build(void *part)
{
    static const char *const aims[] = {N_("Longest chain"), N_("Longest loop"),
                                       N_("Shortest chain"), NULL};
    static const char *const measures[] = {N_("Words"), N_("Characters"), NULL};
    GoalGroup *self = part;
    GtkWidget *group = tokeru_page_add_group(self->part.page, _("Goal"));
    self->aim = tokeru_option_add_choice(group, _("Find"), aims, TOKERU_HANDLER(on_chosen), self);
    self->measure =
        tokeru_option_add_choice(group, _("Measure in"), measures, TOKERU_HANDLER(on_chosen), self);
    tokeru_shiritori_picker_add(&self->first, part, group, TOKERU_SHIRITORI_FIRST, _("First word"));
    tokeru_shiritori_picker_add(&self->last, part, group, TOKERU_SHIRITORI_LAST, _("Last word"));
    return NULL;
}

static void refresh(void *part, guint changes)
{
    GoalGroup *self = part;
    const TokeruShiritoriState *state = tokeru_shiritori_part_state(self);
    tokeru_option_set(self->aim, state->aim);
    tokeru_option_set(self->measure, state->settings[TOKERU_SHIRITORI_SETTING_BY]);
    tokeru_shiritori_picker_refresh(&self->first, changes);
    tokeru_shiritori_picker_refresh(&self->last, changes);
}

const TokeruShiritoriPartKind tokeru_shiritori_goal_group = {
    .size = sizeof(GoalGroup),
    .build = build,
    .refresh = refresh,
};
