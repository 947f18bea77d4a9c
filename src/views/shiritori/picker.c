#include "views/shiritori/picker.h"

#include "models/shiritori/pick-edits.h"

#include <glib/gi18n.h>

#define ENTRY_KEY "tokeru-entry"
#define LIST_WIDTH 280
#define LIST_HEIGHT 260
#define BUTTON_CHARACTERS 12

static bool is_for_an_end(const TokeruShiritoriPicker *self)
{
    return self->end != TOKERU_SHIRITORI_PICKS_INCLUDED;
}

static void choose(TokeruShiritoriPicker *self, GtkListBoxRow *row)
{
    guint32 entry = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(row), ENTRY_KEY));
    gtk_popover_popdown(GTK_POPOVER(self->popover));
    if (is_for_an_end(self))
        tokeru_shiritori_fix_end(self->panel.model, self->end, entry);
    else
        tokeru_shiritori_include_word(self->panel.model, entry, true);
}

static void search(TokeruShiritoriPicker *self)
{
    self->searching = true;
    tokeru_shiritori_model_search(self->panel.model,
                                  gtk_editable_get_text(GTK_EDITABLE(self->search)));
}

static void on_opened(TokeruShiritoriPicker *self)
{
    self->takes_first_match = false;
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    gtk_widget_grab_focus(self->search);
    search(self);
}

static void on_entered(TokeruShiritoriPicker *self)
{
    GtkListBoxRow *first = gtk_list_box_get_row_at_index(GTK_LIST_BOX(self->matches), 0);
    self->takes_first_match = self->searching;
    if (first && !self->searching)
        choose(self, first);
}

static GtkWidget *short_label_new(const char *text, int characters)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                        PANGO_ELLIPSIZE_END, "max-width-chars", characters, NULL);
}

static void add_match(TokeruShiritoriPicker *self, guint32 entry, const char *name,
                      const char *reading)
{
    GtkWidget *beside = short_label_new(g_str_equal(name, reading) ? "" : reading, -1);
    gtk_widget_add_css_class(beside, "dim-label");
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child",
                                  tokeru_row_new(short_label_new(name, -1), beside, NULL), NULL);
    tokeru_set_accessible_name(row, name);
    g_object_set_data(G_OBJECT(row), ENTRY_KEY, GUINT_TO_POINTER(entry));
    gtk_list_box_append(GTK_LIST_BOX(self->matches), row);
}

static void show_matches(TokeruShiritoriPicker *self, const TokeruShiritoriResults *results)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(self->matches), 0));)
        gtk_list_box_remove(GTK_LIST_BOX(self->matches), GTK_WIDGET(row));
    if (!results->matches)
        return;
    if (is_for_an_end(self) && !*gtk_editable_get_text(GTK_EDITABLE(self->search)))
        add_match(self, TOKERU_SHIRITORI_NO_ENTRY, _("Any word"), "");
    for (guint i = 0; i < results->matches->len; i++) {
        const TokeruShiritoriWord *word =
            &results->words->lexicon->list->words[g_array_index(results->matches, guint32, i)];
        add_match(self, word->entry, word->name, word->reading);
    }
    self->searching = false;
    if (self->takes_first_match)
        on_entered(self);
}

static GtkWidget *build_popover(TokeruShiritoriPicker *self)
{
    self->search =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Word or reading"), NULL);
    tokeru_set_accessible_name(self->search, _("Search for a word"));
    self->matches = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(self->matches, "navigation-sidebar");
    tokeru_set_accessible_name(self->matches, _("Matching words"));
    GtkWidget *nothing = gtk_label_new(_("No such word"));
    gtk_widget_add_css_class(nothing, "dim-label");
    gtk_list_box_set_placeholder(GTK_LIST_BOX(self->matches), nothing);
    GtkWidget *scroller = tokeru_scroller_new(self->matches);
    gtk_widget_set_size_request(scroller, LIST_WIDTH, LIST_HEIGHT);

    self->popover = g_object_new(GTK_TYPE_POPOVER, "child",
                                 tokeru_column_new(self->search, scroller, NULL), NULL);
    g_signal_connect_swapped(self->popover, "map", G_CALLBACK(on_opened), self);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(search), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_entered), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(gtk_popover_popdown),
                             self->popover);
    g_signal_connect_swapped(self->matches, "row-activated", G_CALLBACK(choose), self);
    return self->popover;
}

void tokeru_shiritori_picker_add(TokeruShiritoriPicker *picker, const TokeruPanel *panel,
                                 GtkWidget *group, int end, const char *title)
{
    *picker = (TokeruShiritoriPicker){*panel, end};
    picker->label =
        short_label_new(is_for_an_end(picker) ? _("Any word") : _("Add"), BUTTON_CHARACTERS);
    picker->button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", picker->label, "always-show-arrow",
                                  TRUE, "popover", build_popover(picker), "vexpand", FALSE, NULL);
    tokeru_set_accessible_name(picker->button, title);
    tokeru_set_accessible_name(gtk_widget_get_first_child(picker->button), title);
    GtkWidget *label = tokeru_label_new(title, NULL);
    gtk_widget_set_hexpand(label, TRUE);
    tokeru_option_add_widget(group, NULL, tokeru_row_new(label, picker->button, NULL));
}

static void show_choice(TokeruShiritoriPicker *self, const TokeruShiritoriLexicon *lexicon)
{
    guint32 entry =
        tokeru_shiritori_state_list(tokeru_shiritori_panel_state(self))->ends[self->end];
    guint32 word = tokeru_shiritori_lexicon_word(lexicon, entry);
    const char *name =
        word == TOKERU_SHIRITORI_NO_WORD ? _("Any word") : lexicon->list->words[word].name;
    gtk_label_set_text(GTK_LABEL(self->label), name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(self->button)),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
}

void tokeru_shiritori_picker_refresh(TokeruShiritoriPicker *picker, guint parts)
{
    const TokeruShiritoriResults *results = tokeru_shiritori_panel_results(picker);
    bool open = gtk_widget_get_visible(picker->popover);
    if (parts & TOKERU_SHIRITORI_PART_MATCHES && open)
        show_matches(picker, results);
    if (parts & TOKERU_SHIRITORI_PART_WORDS && results->words) {
        if (is_for_an_end(picker))
            show_choice(picker, results->words->lexicon);
        if (open)
            search(picker);
    }
}
