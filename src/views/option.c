#include "views/option.h"

#include <glib/gi18n.h>

#define OPTION_KEY "tokeru-option"

typedef struct {
    GtkWidget *control; /* the row itself, where that holds the value */
    TokeruHandler changed;
    void *owner;
    GtkWidget *error_row; /* below a row of text */
    const char *gloss;
    bool setting;
} Option;

static Option *option_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), OPTION_KEY);
}

static void on_changed(Option *option)
{
    /* A window that closes empties its drop-downs, and that is no choice of the user's. */
    if (!option->setting && option->changed && gtk_widget_get_root(option->control))
        option->changed(option->owner);
}

static GtkWidget *add_row(GtkWidget *parent, GtkWidget *row)
{
    if (ADW_IS_EXPANDER_ROW(parent))
        adw_expander_row_add_row(ADW_EXPANDER_ROW(parent), row);
    else
        adw_preferences_group_add(ADW_PREFERENCES_GROUP(parent), row);
    return row;
}

/* Titles and values are plain text, since some are the user's. */
static GtkWidget *new_row(GType type, const char *title)
{
    GtkWidget *row = g_object_new(type, "use-markup", FALSE, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    return row;
}

static GtkWidget *add_action_row(GtkWidget *parent, const char *title, GtkWidget *control)
{
    AdwActionRow *row = ADW_ACTION_ROW(new_row(ADW_TYPE_ACTION_ROW, title));
    adw_action_row_add_suffix(row, control);
    if (!GTK_IS_SPIN_BUTTON(control))
        adw_action_row_set_activatable_widget(row, control);
    /* The control takes the focus itself, which saves a press of Tab in each row. */
    gtk_widget_set_focusable(GTK_WIDGET(row), FALSE);
    return add_row(parent, GTK_WIDGET(row));
}

GtkWidget *tokeru_option_add_widget(GtkWidget *parent, const char *title, GtkWidget *widget)
{
    if (title) {
        widget = tokeru_column_new(tokeru_label_new(title, NULL), widget, NULL);
        gtk_box_set_spacing(GTK_BOX(widget), 4);
    }
    GtkWidget *row = g_object_new(ADW_TYPE_PREFERENCES_ROW, "activatable", FALSE, "focusable",
                                  FALSE, "child", widget, NULL);
    gtk_widget_add_css_class(row, "option");
    return add_row(parent, row);
}

static GtkWidget *finish_option(GtkWidget *parent, const char *title, const char *signal,
                                Option values)
{
    Option *option = g_memdup2(&values, sizeof values);
    GtkWidget *widget = option->control;
    if (signal)
        g_signal_connect_swapped(widget, signal, G_CALLBACK(on_changed), option);
    if (ADW_IS_PREFERENCES_ROW(widget)) {
        add_row(parent, widget);
    } else {
        gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
        tokeru_set_accessible_name(widget, title);
        widget = parent ? add_action_row(parent, title, widget) : widget;
    }
    g_object_set_data_full(G_OBJECT(widget), OPTION_KEY, option, g_free);
    return widget;
}

GtkWidget *tokeru_option_add_fold(GtkWidget *parent, const char *title)
{
    return add_row(parent, new_row(ADW_TYPE_EXPANDER_ROW, title));
}

GtkWidget *tokeru_option_add_choice(GtkWidget *parent, const char *title, const char *const *labels,
                                    TokeruHandler changed, void *owner)
{
    g_autoptr(GtkStringList) list = gtk_string_list_new(NULL);
    for (; labels && *labels; labels++)
        gtk_string_list_append(list, _(*labels));
    GtkWidget *control =
        parent ? new_row(ADW_TYPE_COMBO_ROW, title) : gtk_drop_down_new(NULL, NULL);
    /* The pane is too narrow for a title and a value side by side. */
    if (parent)
        adw_combo_row_set_use_subtitle(ADW_COMBO_ROW(control), TRUE);
    g_object_set(control, "model", list, NULL);
    /* Later versions of GTK name a drop-down after its value, which hides what the value is of. */
    if (!parent)
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    return finish_option(parent, title, "notify::selected",
                         (Option){.control = control, .changed = changed, .owner = owner});
}

static void on_segment_toggled(GtkToggleButton *button, Option *option)
{
    if (gtk_toggle_button_get_active(button))
        on_changed(option);
}

GtkWidget *tokeru_option_new_segments(const char *title, const char *const *labels,
                                      TokeruHandler changed, void *owner)
{
    GtkWidget *bar = tokeru_linked_new(NULL, NULL);
    finish_option(NULL, title, NULL, (Option){.control = bar, .changed = changed, .owner = owner});
    for (; *labels; labels++) {
        GtkWidget *first = gtk_widget_get_first_child(bar);
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(*labels), "group",
                                         first, "active", !first, NULL);
        g_signal_connect(button, "toggled", G_CALLBACK(on_segment_toggled), option_of(bar));
        gtk_box_append(GTK_BOX(bar), button);
    }
    return bar;
}

GtkWidget *tokeru_option_add_number(GtkWidget *parent, const char *title, int least, int most,
                                    TokeruHandler changed, void *owner)
{
    GtkWidget *control = gtk_spin_button_new_with_range(least, most, 1);
    gtk_editable_set_width_chars(GTK_EDITABLE(control), most > 99 ? 4 : 2);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(control), most > 9999 ? 7 : 2);
    return finish_option(parent, title, "value-changed",
                         (Option){.control = control, .changed = changed, .owner = owner});
}

GtkWidget *tokeru_option_add_switch(GtkWidget *parent, const char *title, TokeruHandler changed,
                                    void *owner)
{
    GtkWidget *control = parent ? gtk_switch_new() : gtk_toggle_button_new_with_label(title);
    return finish_option(parent, title, "notify::active",
                         (Option){.control = control, .changed = changed, .owner = owner});
}

GtkWidget *tokeru_option_add_text(GtkWidget *parent, const char *title, const char *placeholder,
                                  TokeruHandler changed, void *owner)
{
    GtkWidget *control = parent ? new_row(ADW_TYPE_ENTRY_ROW, title) : gtk_entry_new();
    GtkEditable *text = gtk_editable_get_delegate(GTK_EDITABLE(control));
    g_object_set(text, "placeholder-text", placeholder, "width-chars", 6, NULL);
    tokeru_set_accessible_name(parent ? GTK_WIDGET(text) : control, title);
    finish_option(parent, title, "changed",
                  (Option){.control = control, .changed = changed, .owner = owner});
    if (parent) {
        GtkWidget *row =
            tokeru_option_add_widget(parent, NULL, tokeru_label_new(NULL, "error caption"));
        gtk_widget_set_visible(row, FALSE);
        option_of(control)->error_row = row;
    }
    return control;
}

GtkWidget *tokeru_option_add_button(GtkWidget *parent, const char *title, const char *icon,
                                    TokeruHandler pressed, void *owner)
{
    GtkWidget *button = tokeru_icon_button_new(icon, title, pressed, owner);
    gtk_widget_add_css_class(button, "flat");
    return add_action_row(parent, title, button);
}

static bool is_choice(GtkWidget *control)
{
    return ADW_IS_COMBO_ROW(control) || GTK_IS_DROP_DOWN(control);
}

static int find_active_segment(GtkWidget *bar)
{
    int index = 0;
    for (GtkWidget *button = gtk_widget_get_first_child(bar);
         button && !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button));
         button = gtk_widget_get_next_sibling(button))
        index++;
    return index;
}

int tokeru_option_get(GtkWidget *option)
{
    GtkWidget *control = option_of(option)->control;
    if (GTK_IS_SPIN_BUTTON(control))
        return gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(control));
    if (GTK_IS_BOX(control))
        return find_active_segment(control);
    int value = 0;
    g_object_get(control, is_choice(control) ? "selected" : "active", &value, NULL);
    return value;
}

static void activate_segment(GtkWidget *bar, int index)
{
    GtkWidget *button = gtk_widget_get_first_child(bar);
    for (; index > 0; index--)
        button = gtk_widget_get_next_sibling(button);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
}

static GtkWidget *begin_setting(GtkWidget *option)
{
    option_of(option)->setting = true;
    return option_of(option)->control;
}

static void end_setting(GtkWidget *option)
{
    option_of(option)->setting = false;
}

void tokeru_option_set(GtkWidget *option, int value)
{
    if (value == tokeru_option_get(option))
        return;
    GtkWidget *control = begin_setting(option);
    if (is_choice(control))
        g_object_set(control, "selected", value, NULL);
    else if (GTK_IS_SPIN_BUTTON(control))
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(control), value);
    else if (GTK_IS_BOX(control))
        activate_segment(control, value);
    else
        g_object_set(control, "active", value != 0, NULL);
    end_setting(option);
}

const char *tokeru_option_get_text(GtkWidget *option)
{
    return gtk_editable_get_text(GTK_EDITABLE(option_of(option)->control));
}

void tokeru_option_set_text(GtkWidget *option, const char *text)
{
    text = text ? text : "";
    if (g_str_equal(text, tokeru_option_get_text(option)))
        return;
    gtk_editable_set_text(GTK_EDITABLE(begin_setting(option)), text);
    end_setting(option);
}

static bool holds_labels(GtkStringList *list, const char *const *labels)
{
    guint i = 0;
    for (; labels[i]; i++)
        if (g_strcmp0(labels[i], gtk_string_list_get_string(list, i)) != 0)
            return false;
    return i == g_list_model_get_n_items(G_LIST_MODEL(list));
}

void tokeru_option_set_labels(GtkWidget *option, const char *const *labels)
{
    g_autoptr(GListModel) list = NULL;
    g_object_get(begin_setting(option), "model", &list, NULL);
    if (!holds_labels(GTK_STRING_LIST(list), labels))
        gtk_string_list_splice(GTK_STRING_LIST(list), 0, g_list_model_get_n_items(list), labels);
    end_setting(option);
}

void tokeru_option_set_range(GtkWidget *option, int least, int most)
{
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(begin_setting(option)), least, most);
    end_setting(option);
}

/* A choice shows its value there instead. */
static bool has_free_subtitle(GtkWidget *option)
{
    return ADW_IS_ACTION_ROW(option) && !ADW_IS_COMBO_ROW(option);
}

void tokeru_option_set_gloss(GtkWidget *option, const char *gloss)
{
    option_of(option)->gloss = gloss;
    g_object_set(option, has_free_subtitle(option) ? "subtitle" : "tooltip-text", gloss, NULL);
}

void tokeru_option_set_error(GtkWidget *option, const char *message)
{
    const Option *self = option_of(option);
    tokeru_set_class(option, "error", message != NULL);
    if (self->error_row) {
        tokeru_label_show(gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(self->error_row)), message);
        gtk_widget_set_visible(self->error_row, message != NULL);
    } else if (has_free_subtitle(option)) {
        const char *gloss = self->gloss ? self->gloss : "";
        adw_action_row_set_subtitle(ADW_ACTION_ROW(option), message ? message : gloss);
    }
}
