/* The options that say which chain is wanted. */
#include "models/shiritori/pick-edits.h"
#include "views/setting-rows.h"
#include "views/shiritori/picker.h"

#include <glib/gi18n.h>

#define ENTRY_KEY "tokeru-entry"

typedef struct {
    TokeruPanel panel;
    TokeruShiritoriPicker first, last, include;
    GtkWidget *include_row, *included_row, *included;
} GoalGroup;

static void on_removed(GtkWidget *button, GoalGroup *self)
{
    guint32 entry = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), ENTRY_KEY));
    gtk_widget_grab_focus(self->include.button);
    tokeru_shiritori_include_word(self->panel.model, entry, false);
}

static GtkWidget *included_word_new(GoalGroup *self, const TokeruShiritoriLexicon *lexicon,
                                    guint32 entry)
{
    const char *name = tokeru_shiritori_lexicon_entry(lexicon, entry).name;
    g_autofree char *purpose = g_strdup_printf(_("No longer require “%s”"), name);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                     "has-frame", FALSE, "tooltip-text", purpose, NULL);
    tokeru_set_accessible_name(button, purpose);
    g_object_set_data(G_OBJECT(button), ENTRY_KEY, GUINT_TO_POINTER(entry));
    g_signal_connect(button, "clicked", G_CALLBACK(on_removed), self);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                    "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    return tokeru_row_new(label, button, NULL);
}

static void show_included(GoalGroup *self, const TokeruShiritoriLexicon *lexicon)
{
    const GArray *entries =
        tokeru_shiritori_panel_list(self)->picks.rows[TOKERU_SHIRITORI_INCLUDED];
    for (GtkWidget *child; (child = gtk_widget_get_first_child(self->included));)
        gtk_box_remove(GTK_BOX(self->included), child);
    for (guint i = 0; entries && i < entries->len; i++)
        if (g_array_index(entries, guint32, i) < lexicon->entry_count)
            gtk_box_append(GTK_BOX(self->included),
                           included_word_new(self, lexicon, g_array_index(entries, guint32, i)));
    bool matters = tokeru_shiritori_panel_state(self)->aim != TOKERU_SHIRITORI_AIM_SHORTEST;
    gtk_widget_set_visible(self->include_row, matters);
    gtk_widget_set_visible(self->included_row, matters && entries && entries->len > 0);
}

static GtkWidget *build(void *panel)
{
    GoalGroup *self = panel;
    GtkWidget *group = tokeru_panel_add_group(self, _("Goal"));
    tokeru_setting_rows_add(group, self->panel.model, TOKERU_SHIRITORI_GOAL);
    tokeru_shiritori_picker_add(&self->first, panel, group, TOKERU_SHIRITORI_FIRST,
                                _("First word"));
    tokeru_shiritori_picker_add(&self->last, panel, group, TOKERU_SHIRITORI_LAST, _("Last word"));
    tokeru_shiritori_picker_add(&self->include, panel, group, TOKERU_SHIRITORI_PICKS_INCLUDED,
                                _("Must include"));
    self->include_row = gtk_widget_get_ancestor(self->include.button, GTK_TYPE_LIST_BOX_ROW);
    self->included = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->included_row = tokeru_option_add_widget(group, NULL, self->included);
    gtk_widget_set_visible(self->included_row, FALSE);
    return NULL;
}

static void refresh(void *panel, guint parts)
{
    GoalGroup *self = panel;
    tokeru_shiritori_picker_refresh(&self->first, parts);
    tokeru_shiritori_picker_refresh(&self->last, parts);
    tokeru_shiritori_picker_refresh(&self->include, parts);
    const TokeruShiritoriWords *words = tokeru_shiritori_panel_results(self)->words;
    if (words && parts & (TOKERU_PART_STATE | TOKERU_SHIRITORI_PART_WORDS))
        show_included(self, words->lexicon);
}

const TokeruPanelKind tokeru_shiritori_goal_group = {
    .size = sizeof(GoalGroup),
    .build = build,
    .refresh = refresh,
    .views = (const char *const[]){"chain", "words", "chains", "counts", "letters", NULL},
};
