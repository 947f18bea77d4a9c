#include "views/window.h"

#include "views/drawing.h"
#include "views/help.h"
#include "views/menus.h"
#include "views/opening.h"
#include "views/placement.h"
#include "views/shortcuts.h"

#include <glib/gi18n.h>

/* In units of the text's size: below this the options fold away and the tabs go to the bottom. */
#define NARROW_WIDTH 52

struct _TokeruWindow {
    AdwApplicationWindow parent_instance;
    AdwHeaderBar *header;
    AdwViewStack *stack;
    AdwBin *bottom_bar;
    GtkWidget *switcher, *options_button, *help_button, *warning, *warning_label;
    GtkMenuButton *export_button, *main_button;
    GMenu *page_section;
    TokeruTabs *tabs; /* NULL once closed */
    bool narrow;
    guint arranging;
    bool saving_to_quit;
    bool quitting; /* and asks nothing more */
};

G_DEFINE_FINAL_TYPE(TokeruWindow, tokeru_window, ADW_TYPE_APPLICATION_WINDOW)

static TokeruPage *page_of(GtkWidget *window)
{
    return tokeru_tabs_get_page(TOKERU_WINDOW(window)->tabs);
}

static TokeruModel *model_of(GtkWidget *window)
{
    return tokeru_page_get_model(page_of(window));
}

static void arrange_page(TokeruWindow *self)
{
    bool asked = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->options_button));
    tokeru_page_arrange(page_of(GTK_WIDGET(self)), self->narrow, asked);
}

static void arrange(void *window)
{
    TokeruWindow *self = window;
    self->arranging = 0;
    gtk_widget_set_visible(self->options_button, self->narrow);
    gtk_widget_set_visible(self->help_button, !self->narrow);
    gtk_widget_set_visible(GTK_WIDGET(self->bottom_bar), self->narrow);
    g_autoptr(GtkWidget) switcher = g_object_ref(self->switcher);
    adw_bin_set_child(self->bottom_bar, NULL);
    adw_header_bar_set_title_widget(self->header, self->narrow ? NULL : switcher);
    adw_bin_set_child(self->bottom_bar, self->narrow ? switcher : NULL);
    arrange_page(self);
}

static bool is_narrow(GtkWidget *window, int width)
{
    return width < NARROW_WIDTH * tokeru_text_size(window);
}

/* No widget may be shown or hidden while the window is being laid out. */
static void size_allocate(GtkWidget *window, int width, int height, int baseline)
{
    TokeruWindow *self = TOKERU_WINDOW(window);
    GTK_WIDGET_CLASS(tokeru_window_parent_class)->size_allocate(window, width, height, baseline);
    if (!self->tabs || is_narrow(window, width) == self->narrow)
        return;
    self->narrow = !self->narrow;
    if (!self->arranging)
        self->arranging = g_idle_add_once(arrange, self);
}

static void toggle_options(GtkWidget *window, const char *action, GVariant *parameter)
{
    GtkToggleButton *button = GTK_TOGGLE_BUTTON(TOKERU_WINDOW(window)->options_button);
    if (!TOKERU_WINDOW(window)->narrow)
        return;
    gtk_toggle_button_set_active(button, !gtk_toggle_button_get_active(button));
    tokeru_page_take_focus(page_of(window));
}

static void fill_export_menu(GtkMenuButton *button, void *window)
{
    g_autoptr(GMenuModel) menu = tokeru_menus_create_export(page_of(window));
    gtk_menu_button_set_menu_model(button, menu);
}

static void fill_main_menu(GtkMenuButton *button, void *window)
{
    tokeru_menus_fill_main(page_of(window), TOKERU_WINDOW(window)->page_section);
}

void tokeru_window_open(TokeruWindow *self, GListModel *files)
{
    tokeru_tabs_open_files(self->tabs, files, false);
}

static void start_new(GtkWidget *window, const char *action, GVariant *parameter)
{
    const TokeruPageKind *kind = tokeru_page_get_kind(page_of(window));
    if (kind->start_new)
        kind->start_new(page_of(window));
}

static void open_files(GtkWidget *window, const char *action, GVariant *parameter)
{
    tokeru_opening_choose_files(TOKERU_WINDOW(window)->tabs);
}

static void paste(GtkWidget *window, const char *action, GVariant *parameter)
{
    tokeru_opening_paste(TOKERU_WINDOW(window)->tabs);
}

static void export_picture(GtkWidget *window, const char *action, GVariant *ending)
{
    TokeruPage *page = page_of(window);
    g_autofree char *name = g_strconcat(tokeru_page_get_shown_view(page)->name, ".",
                                        ending ? g_variant_get_string(ending, NULL) : "png", NULL);
    tokeru_page_export_picture(page, tokeru_page_create_picture(page), name);
}

static void export(GtkWidget *window, const char *action, GVariant *parameter)
{
    TokeruPage *page = page_of(window);
    if (!tokeru_page_get_shown_view(page)->create_export && tokeru_page_has_picture(page))
        export_picture(window, action, NULL);
    else
        tokeru_page_export(page, tokeru_page_create_export(page));
}

static void copy(GtkWidget *window, const char *action, GVariant *parameter)
{
    tokeru_page_copy(page_of(window), tokeru_page_create_copy(page_of(window)));
}

static void copy_picture(GtkWidget *window, const char *action, GVariant *parameter)
{
    tokeru_page_copy_picture(page_of(window), tokeru_page_create_picture(page_of(window)));
}

static void print(GtkWidget *window, const char *action, GVariant *parameter)
{
    tokeru_page_print(page_of(window), tokeru_page_create_picture(page_of(window)));
}

static void run_command(GtkWidget *window, const char *action, GVariant *title)
{
    tokeru_page_run_command(page_of(window), g_variant_get_string(title, NULL));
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

static void show_help(GtkWidget *window, const char *action, GVariant *parameter)
{
    tokeru_help_show(window, tokeru_page_get_kind(page_of(window)));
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

static void quit_if_saved(TokeruWindow *self)
{
    if (!self->saving_to_quit || tokeru_tabs_is_saving(self->tabs))
        return;
    self->saving_to_quit = false;
    const char *trouble = tokeru_tabs_get_save_trouble(self->tabs);
    if (trouble)
        tokeru_confirm_loss(GTK_WIDGET(self), _("Quit Without Saving?"), trouble, _("_Quit"),
                            on_quit_answered, g_object_ref(self));
    else
        on_quit_answered(true, g_object_ref(self));
}

static void save_and_quit(bool confirmed, void *window)
{
    g_autoptr(TokeruWindow) self = window;
    if (!confirmed || !self->tabs)
        return;
    tokeru_tabs_save_now(self->tabs);
    self->saving_to_quit = true;
    quit_if_saved(self);
}

static gboolean close_request(GtkWindow *window)
{
    TokeruWindow *self = TOKERU_WINDOW(window);
    if (GTK_WINDOW_CLASS(tokeru_window_parent_class)->close_request(window))
        return TRUE;
    if (!self->quitting && tokeru_tabs_is_exporting(self->tabs)) {
        tokeru_confirm_loss(
            GTK_WIDGET(self), _("Quit During the Export?"),
            _("An export is still running. If you quit now, its file is not written."), _("_Quit"),
            save_and_quit, g_object_ref(self));
    } else if (!self->quitting) {
        save_and_quit(true, g_object_ref(self));
    } else {
        g_clear_handle_id(&self->arranging, g_source_remove);
        tokeru_placement_save(window, self->stack);
        g_signal_handlers_disconnect_by_data(self->tabs, self);
        tokeru_tabs_close(self->tabs);
        g_clear_object(&self->tabs);
        tokeru_prepare_to_close(ADW_VIEW_SWITCHER(self->switcher));
    }
    return !self->quitting;
}

static void show_save_trouble(TokeruWindow *self)
{
    const char *trouble = tokeru_tabs_get_save_trouble(self->tabs);
    if (trouble && !gtk_widget_get_visible(self->warning))
        tokeru_announce(GTK_WIDGET(self), trouble);
    tokeru_label_show(self->warning_label, trouble);
    gtk_widget_set_visible(self->warning, trouble != NULL);
}

static void on_tabs_changed(TokeruWindow *self)
{
    GtkWidget *window = GTK_WIDGET(self);
    arrange_page(self);
    gtk_widget_action_set_enabled(window, "win.undo",
                                  tokeru_model_can_travel(model_of(window), -1));
    gtk_widget_action_set_enabled(window, "win.redo", tokeru_model_can_travel(model_of(window), 1));
    show_save_trouble(self);
    quit_if_saved(self);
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
        {"win.new", NULL, start_new},
        {"win.open", NULL, open_files},
        {"win.export", NULL, export},
        {"win.export-picture", "s", export_picture},
        {"win.copy", NULL, copy},
        {"win.copy-picture", NULL, copy_picture},
        {"win.print", NULL, print},
        {"win.command", "s", run_command},
        {"win.options", NULL, toggle_options},
        {"win.paste", NULL, paste},
        {"win.undo", NULL, travel},
        {"win.redo", NULL, travel},
        {"win.stop", NULL, stop},
        {"win.retry", NULL, retry},
        {"win.tab", "i", show_tab},
        {"win.help", NULL, show_help},
        {"win.shortcuts", NULL, show_shortcuts},
        {"win.about", NULL, show_about},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    widget_class->size_allocate = size_allocate;
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i].name, actions[i].parameter,
                                        actions[i].activate);
    tokeru_shortcuts_bind(widget_class);

    gtk_widget_class_set_template_from_resource(widget_class, "/app/tokeru/Tokeru/window.ui");
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, stack);
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, switcher);
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, header);
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, bottom_bar);
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, options_button);
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, help_button);
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, export_button);
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, main_button);
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, page_section);
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, warning);
    gtk_widget_class_bind_template_child(widget_class, TokeruWindow, warning_label);
    gtk_widget_class_bind_template_callback(widget_class, arrange_page);
}

static void tokeru_window_init(TokeruWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->tabs = tokeru_tabs_new(self->stack);
    tokeru_placement_restore(GTK_WINDOW(self), self->stack);
    int width = 0, height = 0;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    self->narrow = is_narrow(GTK_WIDGET(self), width);
    arrange(self);
    gtk_menu_button_set_create_popup_func(self->export_button, fill_export_menu, self, NULL);
    gtk_menu_button_set_create_popup_func(self->main_button, fill_main_menu, self, NULL);
    g_signal_connect_swapped(self->tabs, "changed", G_CALLBACK(on_tabs_changed), self);
    on_tabs_changed(self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::high-contrast",
                            G_CALLBACK(follow_contrast), self, G_CONNECT_SWAPPED);
    follow_contrast(GTK_WIDGET(self));
    tokeru_opening_accept_drops(self->tabs, GTK_WIDGET(self));
}
