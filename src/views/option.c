#include "views/option.h"

#include <glib/gi18n.h>

#define OPTION_KEY "tokeru-option"
#define CHOICE_CHARACTERS 28

typedef struct {
    GtkWidget *control;
    GtkWidget *error_label; /* NULL for a bare control */
    TokeruHandler changed;
    void *owner;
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

static GtkWidget *add_plain_row(GtkWidget *parent, GtkWidget *content)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  4, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(box), content);
    /* The control takes the focus itself, which saves a press of Tab in each row. */
    GtkWidget *row = g_object_new(ADW_TYPE_PREFERENCES_ROW, "activatable", FALSE, "focusable",
                                  FALSE, "child", box, NULL);
    gtk_widget_add_css_class(row, "option");
    return add_row(parent, row);
}

static GtkWidget *append_to_row(GtkWidget *row, GtkWidget *widget)
{
    gtk_box_append(GTK_BOX(gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(row))), widget);
    return widget;
}

GtkWidget *tokeru_option_add_widget(GtkWidget *parent, const char *title, GtkWidget *widget)
{
    if (!title)
        return add_plain_row(parent, widget);
    GtkWidget *row = add_plain_row(parent, tokeru_label_new(title, NULL));
    append_to_row(row, widget);
    return row;
}

static GtkWidget *add_titled_row(GtkWidget *parent, const char *title, GtkWidget *control)
{
    if (GTK_IS_ENTRY(control))
        return tokeru_option_add_widget(parent, title, control);
    GtkWidget *label = tokeru_label_new(title, NULL);
    gtk_widget_set_hexpand(label, TRUE);
    /* A long title and a wide drop-down go on two lines rather than squeeze each other. */
    return add_plain_row(parent, GTK_IS_DROP_DOWN(control)
                                     ? tokeru_toolbar_new(label, control, NULL)
                                     : tokeru_row_new(label, control, NULL));
}

static GtkWidget *finish_option(GtkWidget *parent, const char *title, const char *signal,
                                Option values)
{
    Option *option = g_memdup2(&values, sizeof values);
    GtkWidget *widget = option->control;
    gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
    tokeru_set_accessible_name(widget, title);
    if (signal)
        g_signal_connect_swapped(widget, signal, G_CALLBACK(on_changed), option);
    if (parent) {
        widget = add_titled_row(parent, title, option->control);
        option->error_label = append_to_row(widget, tokeru_label_new(NULL, "error caption"));
        gtk_widget_set_visible(option->error_label, FALSE);
    }
    g_object_set_data_full(G_OBJECT(widget), OPTION_KEY, option, g_free);
    return widget;
}

GtkWidget *tokeru_option_add_fold(GtkWidget *parent, const char *title)
{
    g_autofree char *markup = g_markup_escape_text(title, -1);
    return add_row(parent, g_object_new(ADW_TYPE_EXPANDER_ROW, "title", markup, NULL));
}

static void set_up_short_label(GtkListItemFactory *factory, GtkListItem *item, void *data)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "max-width-chars", GPOINTER_TO_INT(data), NULL);
    gtk_list_item_set_child(item, label);
}

static void bind_short_label(GtkListItemFactory *factory, GtkListItem *item, void *data)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

/* A user's long list name must not widen the pane. */
static void shorten_labels(GtkWidget *drop_down, const char *property, int characters)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_short_label), GINT_TO_POINTER(characters));
    g_signal_connect(factory, "bind", G_CALLBACK(bind_short_label), NULL);
    g_object_set(drop_down, property, factory, NULL);
}

/* Later versions of GTK name a drop-down after its value, which hides what the value is of. */
static void keep_own_name(GtkAccessible *drop_down)
{
    gtk_accessible_reset_relation(drop_down, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

GtkWidget *tokeru_option_add_choice(GtkWidget *parent, const char *title, const char *const *labels,
                                    TokeruHandler changed, void *owner)
{
    GtkStringList *list = gtk_string_list_new(NULL);
    for (; labels && *labels; labels++)
        gtk_string_list_append(list, _(*labels));
    GtkWidget *control = gtk_drop_down_new(G_LIST_MODEL(list), NULL);
    GtkListItemFactory *whole = gtk_drop_down_get_factory(GTK_DROP_DOWN(control));
    gtk_drop_down_set_list_factory(GTK_DROP_DOWN(control), whole);
    keep_own_name(GTK_ACCESSIBLE(control));
    shorten_labels(control, "factory", CHOICE_CHARACTERS);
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
    GtkWidget *control =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", placeholder, "width-chars", 6, NULL);
    return finish_option(parent, title, "changed",
                         (Option){.control = control, .changed = changed, .owner = owner});
}

GtkWidget *tokeru_option_add_button(GtkWidget *parent, const char *title, const char *icon,
                                    TokeruHandler pressed, void *owner)
{
    GtkWidget *label = tokeru_label_new(title, NULL);
    gtk_widget_set_hexpand(label, TRUE);
    GtkWidget *button = tokeru_button_new("", pressed, owner);
    gtk_button_set_child(GTK_BUTTON(button),
                         tokeru_row_new(label, gtk_image_new_from_icon_name(icon), NULL));
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    tokeru_set_accessible_name(button, title);
    gtk_widget_add_css_class(button, "flat");
    GtkWidget *row = add_plain_row(parent, button);
    gtk_widget_add_css_class(row, "pressable");
    return row;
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
    if (GTK_IS_DROP_DOWN(control))
        return (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(control));
    if (GTK_IS_SPIN_BUTTON(control))
        return gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(control));
    if (GTK_IS_BOX(control))
        return find_active_segment(control);
    gboolean active = FALSE;
    g_object_get(control, "active", &active, NULL);
    return active;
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
    if (GTK_IS_DROP_DOWN(control))
        gtk_drop_down_set_selected(GTK_DROP_DOWN(control), value);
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
    GListModel *list = gtk_drop_down_get_model(GTK_DROP_DOWN(begin_setting(option)));
    if (!holds_labels(GTK_STRING_LIST(list), labels))
        gtk_string_list_splice(GTK_STRING_LIST(list), 0, g_list_model_get_n_items(list), labels);
    end_setting(option);
}

void tokeru_option_set_range(GtkWidget *option, int least, int most)
{
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(begin_setting(option)), least, most);
    end_setting(option);
}

void tokeru_option_set_error(GtkWidget *option, const char *message)
{
    tokeru_set_class(option_of(option)->control, "error", message != NULL);
    if (option_of(option)->error_label)
        tokeru_label_show(option_of(option)->error_label, message);
}
