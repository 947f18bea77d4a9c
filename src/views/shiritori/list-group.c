/* The options that choose a list, add, rename or delete one, and lead to the remarks on it. */
#include "formats/error.h"
#include "formats/number.h"
#include "models/shiritori/words.h"
#include "views/shiritori/prompt.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *choice, *rename, *delete;
    GtkWidget *remarks;
} ListGroup;

static void on_chosen(ListGroup *self)
{
    tokeru_shiritori_choose_list(self->panel.model, tokeru_option_get(self->choice));
}

static void rename_list(void *panel, const char *title, const char *unused)
{
    ListGroup *self = panel;
    if (*title)
        tokeru_shiritori_rename_list(self->panel.model, title);
}

static void on_rename(ListGroup *self)
{
    const char *title = tokeru_shiritori_state_list(tokeru_shiritori_panel_state(self))->title;
    tokeru_shiritori_prompt_ask(
        self,
        &(TokeruShiritoriPrompt){
            _("Rename the List"), NULL, _("_Rename"), {_("List name")}, {title}, rename_list});
}

static void on_delete(ListGroup *self)
{
    const TokeruShiritoriState *state = tokeru_shiritori_panel_state(self);
    g_autofree char *title = tokeru_excerpt(tokeru_shiritori_state_list(state)->title, -1);
    g_autofree char *notice = g_strdup_printf(_("Deleted “%s”. Undo brings it back."), title);
    tokeru_shiritori_remove_list(self->panel.model);
    tokeru_page_show_notice(self->panel.page, notice);
    gtk_widget_child_focus(self->choice, GTK_DIR_TAB_FORWARD);
}

static GtkWidget *build_add_button(void)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("Type or Paste a List…"), "win.new");
    g_menu_append(menu, _("Open a File…"), "win.open");
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", "menu-model", menu,
                     "tooltip-text", _("Add a list of your own"), NULL);
    tokeru_set_accessible_name(button, _("Add a list of your own"));
    tokeru_set_accessible_name(gtk_widget_get_first_child(button), _("Add a list of your own"));
    return button;
}

static GtkWidget *build_buttons(ListGroup *self)
{
    self->rename = tokeru_icon_button_new("document-edit-symbolic", _("Rename the list"),
                                          TOKERU_HANDLER(on_rename), self);
    self->delete = tokeru_icon_button_new("user-trash-symbolic", _("Delete the list"),
                                          TOKERU_HANDLER(on_delete), self);
    GtkWidget *buttons = tokeru_row_new(self->rename, self->delete, build_add_button(), NULL);
    for (GtkWidget *each = self->rename; each; each = gtk_widget_get_next_sibling(each))
        gtk_widget_add_css_class(each, "flat");
    return buttons;
}

static GtkWidget *build(void *panel)
{
    ListGroup *self = panel;
    GtkWidget *group = tokeru_panel_add_group(self, _("Words"));
    adw_preferences_group_set_header_suffix(ADW_PREFERENCES_GROUP(group), build_buttons(self));
    self->choice =
        tokeru_option_add_choice(group, _("List"), NULL, TOKERU_HANDLER(on_chosen), self);
    self->remarks =
        tokeru_option_add_button(group, "", "go-next-symbolic",
                                 TOKERU_HANDLER(tokeru_shiritori_show_remarks), self->panel.page);
    gtk_widget_set_visible(self->remarks, FALSE);
    return NULL;
}

static void show_lists(ListGroup *self, const TokeruShiritoriState *state)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(state->lists->len, g_free, TRUE);
    for (guint i = 0; i < state->lists->len; i++) {
        const TokeruShiritoriNameList *list =
            &g_array_index(state->lists, TokeruShiritoriNameList, i);
        g_autofree char *title = tokeru_excerpt(list->title, -1);
        g_autofree char *size = tokeru_format_count(tokeru_shiritori_name_list_count_entries(list));
        /* Translators: a list's title, and how many words it has. */
        g_ptr_array_add(labels, g_strdup_printf(_("%s (%s)"), title, size));
    }
    tokeru_option_set_labels(self->choice, (const char *const *)labels->pdata);
    tokeru_option_set(self->choice, state->current);
    gtk_widget_set_visible(self->rename, !tokeru_shiritori_state_list(state)->builtin);
    gtk_widget_set_visible(self->delete, !tokeru_shiritori_state_list(state)->builtin);
}

static void show_remarks(GtkWidget *row, const TokeruShiritoriLexicon *lexicon)
{
    g_autofree char *text = tokeru_shiritori_summarise_remarks(lexicon, "\n");
    gtk_widget_set_visible(row, text != NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), text ? text : "");
    tokeru_set_accessible_name(adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row)),
                               text ? text : "");
}

static void refresh(void *panel, guint parts)
{
    const TokeruShiritoriWords *words = tokeru_shiritori_panel_results(panel)->words;
    if (parts & TOKERU_PART_STATE)
        show_lists(panel, tokeru_shiritori_panel_state(panel));
    if (parts & TOKERU_SHIRITORI_PART_WORDS && words)
        show_remarks(((ListGroup *)panel)->remarks, words->lexicon);
}

static TokeruExport *export_list(void *panel)
{
    const TokeruShiritoriWords *words = tokeru_shiritori_panel_results(panel)->words;
    return words
               ? tokeru_export_new_for_rows("list.csv", tokeru_shiritori_list_rows(words->lexicon))
               : NULL;
}

static const TokeruCommand commands[] = {
    {N_("Export List with Readings…"), .create_export = export_list},
    {NULL},
};

const TokeruPanelKind tokeru_shiritori_list_group = {
    .size = sizeof(ListGroup),
    .build = build,
    .refresh = refresh,
    .commands = commands,
};
