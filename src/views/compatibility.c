#include "views/compatibility.h"

#include "config.h"

#include <glib/gi18n.h>

typedef struct {
    union {
        TokeruFilesChosen chosen;
        TokeruConfirmed confirmed;
    };
    void *data;
} Callback;

static GtkWindow *window_of(GtkWidget *widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

static Callback *callback_new(Callback callback)
{
    return g_memdup2(&callback, sizeof callback);
}

/* Takes `callback`, and `files`, which may be NULL. */
static void report_files(Callback *callback, GListModel *files)
{
    g_autoptr(GListModel) list = files ? files : G_LIST_MODEL(g_list_store_new(G_TYPE_FILE));
    callback->chosen(list, callback->data);
    g_free(callback);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void report_file(Callback *callback, GFile *file)
{
    GListStore *files = g_list_store_new(G_TYPE_FILE);
    if (file)
        g_list_store_append(files, file);
    report_files(callback, G_LIST_MODEL(files));
}

static void on_several_chosen(GObject *dialog, GAsyncResult *result, void *callback)
{
    report_files(callback,
                 gtk_file_dialog_open_multiple_finish(GTK_FILE_DIALOG(dialog), result, NULL));
}

static void on_one_chosen(GObject *dialog, GAsyncResult *result, void *callback)
{
    g_autoptr(GFile) file = gtk_file_dialog_open_finish(GTK_FILE_DIALOG(dialog), result, NULL);
    report_file(callback, file);
}

static void on_target_chosen(GObject *dialog, GAsyncResult *result, void *callback)
{
    g_autoptr(GFile) file = gtk_file_dialog_save_finish(GTK_FILE_DIALOG(dialog), result, NULL);
    report_file(callback, file);
}

void tokeru_choose_files(GtkWidget *parent, GListModel *filters, bool several,
                         TokeruFilesChosen chosen, void *data)
{
    g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
    Callback *callback = callback_new((Callback){.chosen = chosen, .data = data});
    gtk_file_dialog_set_title(dialog, _("Open File"));
    gtk_file_dialog_set_filters(dialog, filters);
    if (several)
        gtk_file_dialog_open_multiple(dialog, window_of(parent), NULL, on_several_chosen, callback);
    else
        gtk_file_dialog_open(dialog, window_of(parent), NULL, on_one_chosen, callback);
}

void tokeru_choose_target(GtkWidget *parent, const char *suggested_name, TokeruFilesChosen chosen,
                          void *data)
{
    g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
    gtk_file_dialog_set_title(dialog, _("Save File"));
    gtk_file_dialog_set_initial_name(dialog, suggested_name);
    gtk_file_dialog_save(dialog, window_of(parent), NULL, on_target_chosen,
                         callback_new((Callback){.chosen = chosen, .data = data}));
}

GdkRGBA tokeru_get_text_color(GtkWidget *widget)
{
    GdkRGBA color;
    gtk_widget_get_color(widget, &color);
    return color;
}

#else

static void on_chooser_response(GtkFileChooser *chooser, int response, Callback *callback)
{
    bool accepted = response == GTK_RESPONSE_ACCEPT;
    report_files(callback, accepted ? gtk_file_chooser_get_files(chooser) : NULL);
    g_object_unref(chooser);
}

static GtkFileChooser *chooser_new(GtkWidget *parent, const char *title,
                                   GtkFileChooserAction action, Callback callback)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, window_of(parent), action, NULL, NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    g_signal_connect(chooser, "response", G_CALLBACK(on_chooser_response), callback_new(callback));
    return GTK_FILE_CHOOSER(chooser);
}

void tokeru_choose_files(GtkWidget *parent, GListModel *filters, bool several,
                         TokeruFilesChosen chosen, void *data)
{
    GtkFileChooser *chooser = chooser_new(parent, _("Open File"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                          (Callback){.chosen = chosen, .data = data});
    for (guint i = 0; i < g_list_model_get_n_items(filters); i++) {
        g_autoptr(GtkFileFilter) filter = g_list_model_get_item(filters, i);
        gtk_file_chooser_add_filter(chooser, filter);
    }
    gtk_file_chooser_set_select_multiple(chooser, several);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void tokeru_choose_target(GtkWidget *parent, const char *suggested_name, TokeruFilesChosen chosen,
                          void *data)
{
    GtkFileChooser *chooser = chooser_new(parent, _("Save File"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                          (Callback){.chosen = chosen, .data = data});
    gtk_file_chooser_set_current_name(chooser, suggested_name);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

GdkRGBA tokeru_get_text_color(GtkWidget *widget)
{
    GdkRGBA color;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
    return color;
}

#endif

GdkRGBA tokeru_get_named_color(GtkWidget *widget, const char *name)
{
    /* Deprecated since 4.10, with nothing in its place. */
    GdkRGBA color;
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    bool found = gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &color);
    G_GNUC_END_IGNORE_DEPRECATIONS
    if (!found)
        return tokeru_get_text_color(widget);
    /* Later themes work their colours out in Oklab, and some fall just outside sRGB. */
    return (GdkRGBA){CLAMP(color.red, 0, 1), CLAMP(color.green, 0, 1), CLAMP(color.blue, 0, 1),
                     color.alpha};
}

void tokeru_announce(GtkWidget *widget, const char *message)
{
#if GTK_CHECK_VERSION(4, 14, 0)
    gtk_accessible_announce(GTK_ACCESSIBLE(widget), message,
                            GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
    /* Screen readers speak a change in the description of the widget that has the focus. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   message, -1);
#endif
}

void tokeru_prepare_to_close(AdwViewSwitcher *switcher)
{
#if !GTK_CHECK_VERSION(4, 10, 0)
    /* GTK 4.8 can lose a weak reference while it frees a button that has been clicked, and warns.
     * The program is ending, so the buttons are simply kept. */
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(switcher)); button;
         button = gtk_widget_get_next_sibling(button))
        g_object_ref(button);
#endif
}

void tokeru_close_dialogs(AdwApplicationWindow *window)
{
#if ADW_CHECK_VERSION(1, 5, 0)
    for (AdwDialog *dialog, *last = NULL;
         (dialog = adw_application_window_get_visible_dialog(window)) && dialog != last;
         last = dialog)
        adw_dialog_force_close(dialog);
#endif
}

static void on_confirm_response(GObject *dialog, const char *response, Callback *callback)
{
    g_signal_handlers_disconnect_by_data(dialog, callback);
    callback->confirmed(g_str_equal(response, "accept"), callback->data);
    g_free(callback);
}

static void ask(GtkWidget *parent, const char *heading, const char *body, GtkWidget *extra,
                const char *accept_label, bool loses, Callback callback)
{
    AdwResponseAppearance look = loses ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED;
#if ADW_CHECK_VERSION(1, 5, 0)
    AdwAlertDialog *dialog = ADW_ALERT_DIALOG(adw_alert_dialog_new(heading, body));
    adw_alert_dialog_add_responses(dialog, "cancel", _("_Cancel"), "accept", accept_label, NULL);
    adw_alert_dialog_set_response_appearance(dialog, "accept", look);
#else
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(parent), heading, body));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "accept", accept_label, NULL);
    adw_message_dialog_set_response_appearance(dialog, "accept", look);
#endif
    g_object_set(dialog, "default-response", loses ? "cancel" : "accept", "extra-child", extra,
                 NULL);
    g_signal_connect(dialog, "response", G_CALLBACK(on_confirm_response), callback_new(callback));
#if ADW_CHECK_VERSION(1, 5, 0)
    adw_dialog_present(ADW_DIALOG(dialog), parent);
#else
    gtk_window_present(GTK_WINDOW(dialog));
#endif
}

void tokeru_confirm(GtkWidget *parent, const char *heading, const char *body, GtkWidget *extra,
                    const char *accept_label, TokeruConfirmed confirmed, void *data)
{
    ask(parent, heading, body, extra, accept_label, false,
        (Callback){.confirmed = confirmed, .data = data});
}

void tokeru_confirm_loss(GtkWidget *parent, const char *heading, const char *body,
                         const char *accept_label, TokeruConfirmed confirmed, void *data)
{
    ask(parent, heading, body, NULL, accept_label, true,
        (Callback){.confirmed = confirmed, .data = data});
}

GtkWidget *tokeru_show_dialog(GtkWidget *parent, const char *title, GtkWidget *content, int width,
                              int height)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), adw_header_bar_new());
    gtk_box_append(GTK_BOX(box), content);
#if ADW_CHECK_VERSION(1, 5, 0)
    GtkWidget *dialog = g_object_new(ADW_TYPE_DIALOG, "title", title, "child", box, "content-width",
                                     width, "content-height", height, NULL);
    adw_dialog_present(ADW_DIALOG(dialog), parent);
#else
    GtkWidget *window = GTK_WIDGET(window_of(parent));
    GtkWidget *dialog = g_object_new(
        ADW_TYPE_WINDOW, "title", title, "content", box, "modal", TRUE, "transient-for", window,
        "destroy-with-parent", TRUE, "default-width", MIN(width, gtk_widget_get_width(window)),
        "default-height", MIN(height, gtk_widget_get_height(window)), NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(dialog, keys);
    gtk_window_present(GTK_WINDOW(dialog));
#endif
    return dialog;
}

void tokeru_close_dialog(GtkWidget *dialog)
{
#if ADW_CHECK_VERSION(1, 5, 0)
    adw_dialog_close(ADW_DIALOG(dialog));
#else
    gtk_window_close(GTK_WINDOW(dialog));
#endif
}

void tokeru_show_about(GtkWidget *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
    adw_show_about_dialog(parent,
#else
    adw_show_about_window(window_of(parent),
#endif
                          "application-name", "Tokeru", "application-icon", APPLICATION_ID,
                          "version", PACKAGE_VERSION, "developer-name", _("The Tokeru developers"),
                          "comments", _("Exact answers to five puzzles."), "license-type",
                          GTK_LICENSE_MIT_X11, NULL);
}

#if ADW_CHECK_VERSION(1, 8, 0)

void tokeru_show_shortcuts(GtkWidget *parent, const TokeruShortcut *shortcuts)
{
    AdwDialog *dialog = adw_shortcuts_dialog_new();
    AdwShortcutsSection *section = NULL;
    for (const TokeruShortcut *shortcut = shortcuts; shortcut->title; shortcut++) {
        if (shortcut->section) {
            section = adw_shortcuts_section_new(_(shortcut->section));
            adw_shortcuts_dialog_add(ADW_SHORTCUTS_DIALOG(dialog), section);
        }
        adw_shortcuts_section_add(
            section, adw_shortcuts_item_new(_(shortcut->title), shortcut->accelerator));
    }
    adw_dialog_present(dialog, parent);
}

#else

#define SHORTCUTS_WIDTH 560
#define SHORTCUTS_HEIGHT 640

/* GtkShortcutsWindow shuffles its groups once they need two pages, and fits no narrow window. */
void tokeru_show_shortcuts(GtkWidget *parent, const TokeruShortcut *shortcuts)
{
    GtkWidget *page = adw_preferences_page_new();
    AdwPreferencesGroup *group = NULL;
    gtk_widget_set_vexpand(page, TRUE);
    for (const TokeruShortcut *shortcut = shortcuts; shortcut->title; shortcut++) {
        if (shortcut->section) {
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(shortcut->section), NULL);
            adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), group);
        }
        AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(shortcut->title), NULL);
        adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                                    shortcut->accelerator, "valign",
                                                    GTK_ALIGN_CENTER, NULL));
        adw_preferences_group_add(group, GTK_WIDGET(row));
    }
    tokeru_show_dialog(parent, _("Keyboard Shortcuts"), page, SHORTCUTS_WIDTH, SHORTCUTS_HEIGHT);
}

#endif
