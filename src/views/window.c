#include "views/window.h"

#include "views/compatibility.h"
#include "views/placement.h"
#include "views/shortcuts.h"
#include "views/tabs.h"

#include <glib/gi18n.h>

struct _TokeruWindow {
    AdwApplicationWindow parent_instance;
    AdwViewStack *stack;
    AdwViewSwitcher *switcher;
    GtkLabel *rules;
    GtkMenuButton *rules_button;
    TokeruTabs *tabs; /* NULL once closed */
    bool quitting;    /* and asks nothing more */
};

G_DEFINE_FINAL_TYPE(TokeruWindow, tokeru_window, ADW_TYPE_APPLICATION_WINDOW)

static TokeruPage *page_of(void *window)
{
    return tokeru_tabs_get_page(TOKERU_WINDOW(window)->tabs);
}

static TokeruModel *model_of(void *window)
{
    return tokeru_page_get_model(page_of(window));
}

static void on_tabs_changed(TokeruWindow *self)
{
    gtk_label_set_markup(self->rules, _(tokeru_page_get_kind(page_of(self))->rules));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "win.undo",
                                  tokeru_model_can_travel(model_of(self), -1));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "win.redo",
                                  tokeru_model_can_travel(model_of(self), 1));
}

void tokeru_window_open(TokeruWindow *self, GListModel *files)
{
    tokeru_tabs_open_files(self->tabs, files, false);
}

static void on_files_chosen(GListModel *files, void *window)
{
    g_autoptr(TokeruWindow) self = window;
    if (self->tabs)
        tokeru_tabs_open_files(self->tabs, files, true);
}

static void add_filter(GListStore *filters, const char *name, const char *endings)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    g_auto(GStrv) suffixes = g_strsplit(endings, " ", -1);
    for (char **suffix = suffixes; *suffix; suffix++)
        gtk_file_filter_add_suffix(filter, *suffix);
    if (!suffixes[0])
        gtk_file_filter_add_pattern(filter, "*");
    g_list_store_append(filters, filter);
}

static void open_files(GtkWidget *window, const char *action, GVariant *parameter)
{
    const TokeruPageKind *kind = tokeru_page_get_kind(page_of(window));
    g_autoptr(GListStore) filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
    add_filter(filters, _(kind->file_kind), kind->file_endings);
    add_filter(filters, _("All files"), "");
    tokeru_choose_files(window, G_LIST_MODEL(filters), kind->opens_several, on_files_chosen,
                        g_object_ref(window));
}

static void export(GtkWidget *window, const char *action, GVariant *parameter)
{
    TokeruPage *page = page_of(window);
    tokeru_page_export(page, tokeru_page_create_export(page));
}

static void copy(GtkWidget *window, const char *action, GVariant *parameter)
{
    TokeruPage *page = page_of(window);
    tokeru_page_copy(page, tokeru_page_create_copy(page));
}

static void open_value(TokeruWindow *self, const GValue *value, bool aimed)
{
    if (!G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST)) {
        const char *text = g_value_get_string(value);
        tokeru_tabs_open_text(self->tabs, text ? text : "", aimed);
        return;
    }
    g_autoptr(GListStore) files = g_list_store_new(G_TYPE_FILE);
    for (GSList *file = g_value_get_boxed(value); file; file = file->next)
        g_list_store_append(files, file->data);
    tokeru_tabs_open_files(self->tabs, G_LIST_MODEL(files), aimed);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, void *window)
{
    g_autoptr(TokeruWindow) self = window;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (self->tabs && value)
        open_value(self, value, true);
    else if (self->tabs)
        tokeru_page_show_notice(page_of(self), _("There is no text to paste"));
}

static void paste(GtkWidget *window, const char *action, GVariant *parameter)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(window);
    bool has_files = gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard),
                                                           "text/uri-list");
    gdk_clipboard_read_value_async(clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                   G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref(window));
}

static gboolean on_drop(TokeruWindow *self, const GValue *value)
{
    open_value(self, value, false);
    return TRUE;
}

static void travel(GtkWidget *window, const char *action, GVariant *parameter)
{
    tokeru_model_travel(model_of(window), g_str_equal(action, "win.undo") ? -1 : 1);
}

static void stop(GtkWidget *window, const char *action, GVariant *parameter)
{
    tokeru_model_stop(model_of(window));
}

static void retry(GtkWidget *window, const char *action, GVariant *parameter)
{
    tokeru_model_retry(model_of(window));
}

static void show_tab(GtkWidget *window, const char *action, GVariant *parameter)
{
    tokeru_tabs_show(TOKERU_WINDOW(window)->tabs, g_variant_get_int32(parameter));
    tokeru_page_take_focus(page_of(window));
}

static void show_rules(GtkWidget *window, const char *action, GVariant *parameter)
{
    gtk_menu_button_popup(TOKERU_WINDOW(window)->rules_button);
}

static void show_shortcuts(GtkWidget *window, const char *action, GVariant *parameter)
{
    tokeru_shortcuts_show(window);
}

static void show_about(GtkWidget *window, const char *action, GVariant *parameter)
{
    tokeru_show_about(window);
}

static void follow_contrast(GtkWidget *window)
{
    tokeru_set_class(window, "high-contrast",
                     adw_style_manager_get_high_contrast(adw_style_manager_get_default()));
}

void tokeru_window_quit(TokeruWindow *self)
{
    if (!self->tabs)
        return;
    if (tokeru_tabs_is_exporting(self->tabs))
        g_printerr("tokeru: %s\n", _("the export was stopped, and nothing was written"));
    self->quitting = true;
    tokeru_close_dialogs(ADW_APPLICATION_WINDOW(self));
    gtk_window_close(GTK_WINDOW(self));
}

static gboolean quit_when_idle(void *window)
{
    tokeru_window_quit(window);
    return G_SOURCE_REMOVE;
}

/* The dialog is still closing, and must not lose its window before that. */
static void on_quit_answered(bool confirmed, void *window)
{
    if (confirmed)
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, quit_when_idle, window, g_object_unref);
    else
        g_object_unref(window);
}

static gboolean close_request(GtkWindow *window)
{
    TokeruWindow *self = TOKERU_WINDOW(window);
    if (GTK_WINDOW_CLASS(tokeru_window_parent_class)->close_request(window))
        return TRUE;
    if (!self->quitting && tokeru_tabs_is_exporting(self->tabs)) {
        tokeru_confirm(GTK_WIDGET(self), _("Quit During the Export?"),
                       _("An export is still running. If you quit now, its file is not written."),
                       NULL, _("_Quit"), on_quit_answered, g_object_ref(self));
        return TRUE;
    }
    tokeru_placement_save(window, self->stack);
    tokeru_tabs_close(self->tabs);
    g_clear_object(&self->tabs);
    tokeru_prepare_to_close(self->switcher);
    return FALSE;
}

TokeruWindow *tokeru_window_new(GtkApplication *application)
{
    return g_object_new(TOKERU_TYPE_WINDOW, "application", application, NULL);
}

static void tokeru_window_class_init(TokeruWindowClass *class)
{
    static const struct {
        const char *name, *parameter;
        GtkWidgetActionActivateFunc activate;
    } actions[] = {
        {"win.open", NULL, open_files},
        {"win.export", NULL, export},
        {"win.copy", NULL, copy},
        {"win.paste", NULL, paste},
        {"win.undo", NULL, travel},
        {"win.redo", NULL, travel},
        {"win.stop", NULL, stop},
        {"win.retry", NULL, retry},
        {"win.tab", "i", show_tab},
        {"win.rules", NULL, show_rules},
        {"win.shortcuts", NULL, show_shortcuts},
        {"win.about", NULL, show_about},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i].name, actions[i].parameter,
                                        actions[i].activate);
    tokeru_shortcuts_bind(widget_class);

    gtk_widget_class_set_template_from_resource(widget_class, "/app/tokeru/Tokeru/window.ui");
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, stack);
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, switcher);
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, rules);
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, rules_button);
}

static void tokeru_window_init(TokeruWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->tabs = tokeru_tabs_new(self->stack);
    tokeru_placement_restore(GTK_WINDOW(self), self->stack);
    g_signal_connect_swapped(self->tabs, "changed", G_CALLBACK(on_tabs_changed), self);
    on_tabs_changed(self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::high-contrast",
                            G_CALLBACK(follow_contrast), self, G_CONNECT_SWAPPED);
    follow_contrast(GTK_WIDGET(self));

    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, (GType[]){GDK_TYPE_FILE_LIST, G_TYPE_STRING}, 2);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
