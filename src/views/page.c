#include "views/page.h"

#include "views/exporter.h"
#include "views/grid.h"
#include "views/job-bar.h"
#include "views/panel-set.h"

#include <glib/gi18n.h>

struct _TokeruPage {
    AdwBin parent_instance;
    AdwToastOverlay *toasts;
    GtkBox *options;
    TokeruAnswerView *answer;
    GtkRevealer *error_revealer;
    GtkLabel *error_label;
    GtkWidget *switcher;
    GtkStack *views;
    TokeruJobBar *job_bar;
    AdwToast *toast; /* weak */
    const TokeruPageKind *kind;
    TokeruModel *model;
    TokeruPanelSet *panels;
    bool alive; /* between the making of the panels and dispose */
};

G_DEFINE_FINAL_TYPE(TokeruPage, tokeru_page, ADW_TYPE_BIN)

const TokeruPageKind *tokeru_page_get_kind(TokeruPage *self)
{
    return self->kind;
}

void *tokeru_page_get_model(TokeruPage *self)
{
    return self->model;
}

void *tokeru_page_get_panel(TokeruPage *self, const TokeruPanelKind *kind)
{
    return tokeru_panel_set_get(self->panels, kind);
}

bool tokeru_page_shows(TokeruPage *self, const char *name)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->views), name) == 0;
}

void tokeru_page_show_view(TokeruPage *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->views, name);
}

void tokeru_page_offer_view(TokeruPage *self, const char *name, bool offered)
{
    GtkWidget *view = gtk_stack_get_child_by_name(self->views, name);
    gtk_stack_page_set_visible(gtk_stack_get_page(self->views, view), offered);
}

TokeruExport *tokeru_page_create_export(TokeruPage *self)
{
    const TokeruPanelKind *view = tokeru_panel_set_get_shown_view(self->panels);
    return view->create_export(tokeru_page_get_panel(self, view));
}

char *tokeru_page_create_copy(TokeruPage *self)
{
    const TokeruPanelKind *view = tokeru_panel_set_get_shown_view(self->panels);
    return view->create_copy(tokeru_page_get_panel(self, view));
}

void tokeru_page_set_answer(TokeruPage *self, const char *headline, const char *detail,
                            TokeruCertainty certainty, const char *badge)
{
    tokeru_answer_view_show(self->answer, headline, detail, certainty, badge);
}

void tokeru_page_set_working(TokeruPage *self)
{
    tokeru_page_set_answer(self, "…", NULL, TOKERU_ANSWER_WORKING, NULL);
}

void tokeru_page_show_error(TokeruPage *self, const char *message)
{
    gtk_label_set_text(self->error_label, message);
    gtk_revealer_set_reveal_child(self->error_revealer, TRUE);
}

static void dismiss_error(TokeruPage *self)
{
    gtk_revealer_set_reveal_child(self->error_revealer, FALSE);
}

static void forget_toast(TokeruPage *self)
{
    g_clear_weak_pointer(&self->toast);
}

void tokeru_page_show_notice(TokeruPage *self, const char *message)
{
    if (self->toast)
        adw_toast_dismiss(self->toast);
    g_autofree char *markup = g_markup_escape_text(message, -1);
    AdwToast *toast = adw_toast_new(markup);
    g_set_weak_pointer(&self->toast, toast);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_toast), self, G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->toasts, self->toast);
}

void tokeru_page_export(TokeruPage *self, TokeruExport *export)
{
    if (export)
        tokeru_exporter_run(GTK_WIDGET(self), self->model, export);
    else
        tokeru_page_show_notice(self, _("There is nothing to export yet"));
}

void tokeru_page_copy(TokeruPage *self, char *text)
{
    if (text)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    tokeru_page_show_notice(self, text ? _("Copied") : _("There is nothing to copy yet"));
    g_free(text);
}

static void refresh(TokeruPage *self, guint parts)
{
    if (!self->alive)
        return;
    if (parts & TOKERU_PART_STATE)
        dismiss_error(self);
    tokeru_panel_set_refresh(self->panels, parts);
    tokeru_answer_view_offer_retry(self->answer, tokeru_model_can_retry(self->model));
}

static bool focus_board(GtkWidget *widget)
{
    if (TOKERU_IS_GRID(widget))
        return gtk_widget_grab_focus(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (gtk_widget_get_mapped(child) && focus_board(child))
            return true;
    return false;
}

void tokeru_page_take_focus(TokeruPage *self)
{
    if (focus_board(gtk_stack_get_visible_child(self->views)))
        return;
    for (GtkWidget *button = gtk_widget_get_first_child(self->switcher); button;
         button = gtk_widget_get_next_sibling(button))
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
            gtk_widget_grab_focus(button);
}

/* GTK would pass the focus of a hidden view to whatever comes next, such as a notice, which then
 * stays. */
static void on_view_chosen(TokeruPage *self)
{
    refresh(self, TOKERU_PART_VIEW);
    GtkWidget *focused_view =
        self->alive ? gtk_widget_get_focus_child(GTK_WIDGET(self->views)) : NULL;
    if (focused_view && focused_view != gtk_stack_get_visible_child(self->views))
        tokeru_page_take_focus(self);
}

TokeruPage *tokeru_page_new(const TokeruPageKind *kind)
{
    TokeruPage *self = g_object_new(TOKERU_TYPE_PAGE, NULL);
    self->kind = kind;
    self->model = tokeru_model_new(kind->get_model_type());
    tokeru_job_bar_watch(self->job_bar, self->model);
    g_object_connect(self->model, "swapped-signal::changed", refresh, self,
                     "swapped-signal::failed", tokeru_page_show_error, self,
                     "swapped-signal::notice", tokeru_page_show_notice, self, NULL);
    TokeruPanel whole = {self, self->model, GTK_WIDGET(self->options)};
    self->panels = tokeru_panel_set_new(whole, kind->panels, self->views, kind->title_context);
    self->alive = true;
    refresh(self, TOKERU_PART_ALL);
    return self;
}

static void dispose(GObject *object)
{
    TokeruPage *self = TOKERU_PAGE(object);
    self->alive = false;
    forget_toast(self);
    if (self->model) {
        g_signal_handlers_disconnect_by_data(self->model, object);
        tokeru_model_close(self->model);
    }
    G_OBJECT_CLASS(tokeru_page_parent_class)->dispose(object);
}

/* The panels and the model outlast the widgets, which may read them until they are gone. */
static void finalize(GObject *object)
{
    TokeruPage *self = TOKERU_PAGE(object);
    g_clear_pointer(&self->panels, tokeru_panel_set_free);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(tokeru_page_parent_class)->finalize(object);
}

static void tokeru_page_class_init(TokeruPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;

    g_type_ensure(TOKERU_TYPE_ANSWER_VIEW);
    g_type_ensure(TOKERU_TYPE_JOB_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/tokeru/Tokeru/page.ui");
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, toasts);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, options);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, answer);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, error_revealer);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, error_label);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, switcher);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, views);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, job_bar);
    gtk_widget_class_bind_template_callback(widget_class, dismiss_error);
    gtk_widget_class_bind_template_callback(widget_class, on_view_chosen);
}

static void tokeru_page_init(TokeruPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
