/* The options that say which chain is wanted. */
#include "views/setting-rows.h"
#include "views/shiritori/picker.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    TokeruShiritoriPicker first, last;
} GoalGroup;

static GtkWidget *build(void *panel)
{
    GoalGroup *self = panel;
    GtkWidget *group = tokeru_panel_add_group(self, _("Goal"));
    tokeru_setting_rows_add(group, self->panel.model, TOKERU_SHIRITORI_GOAL);
    tokeru_shiritori_picker_add(&self->first, panel, group, TOKERU_SHIRITORI_FIRST,
                                _("First word"));
    tokeru_shiritori_picker_add(&self->last, panel, group, TOKERU_SHIRITORI_LAST, _("Last word"));
    return NULL;
}

static void refresh(void *panel, guint parts)
{
    GoalGroup *self = panel;
    tokeru_shiritori_picker_refresh(&self->first, parts);
    tokeru_shiritori_picker_refresh(&self->last, parts);
}

const TokeruPanelKind tokeru_shiritori_goal_group = {
    .size = sizeof(GoalGroup),
    .build = build,
    .refresh = refresh,
    .views = (const char *const[]){"chain", "words", "chains", "counts", "letters", NULL},
};
