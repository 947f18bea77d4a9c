#include "views/page.h"

#include "views/exporter.h"
#include "views/job-bar.h"

#include <glib/gi18n.h>

typedef struct {
    AdwToastOverlay *toasts;
    GtkBox *options;
    TokeruAnswerView *answer;
    GtkRevealer *error_revealer;
    GtkLabel *error_label;
    GtkWidget *switcher;
    GtkStack *views;
    TokeruJobBar *job_bar;
    AdwToast *toast; /* weak */
    TokeruModel *model;
    bool built;
} TokeruPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TokeruPage, tokeru_page, ADW_TYPE_BIN)

static TokeruPagePrivate *private_of(TokeruPage *self)
{
    return tokeru_page_get_instance_private(self);
}

void *tokeru_page_get_model(TokeruPage *self)
{
    return private_of(self)->model;
}

GtkWidget *tokeru_page_add_group(TokeruPage *self, const char *title)
{
    g_autofree char *markup = g_markup_escape_text(title ? title : "", -1);
    GtkWidget *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);
    gtk_box_append(private_of(self)->options, group);
    return group;
}

void tokeru_page_add_view(TokeruPage *self, const char *name, const char *title, GtkWidget *view)
{
    TokeruPagePrivate *private = private_of(self);
    gtk_widget_set_visible(private->switcher, gtk_stack_get_visible_child(private->views) != NULL);
    gtk_stack_add_titled(private->views, view, name, title);
}

bool tokeru_page_shows(TokeruPage *self, const char *name)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(private_of(self)->views), name) == 0;
}

void tokeru_page_show_view(TokeruPage *self, const char *name)
{
    gtk_stack_set_visible_child_name(private_of(self)->views, name);
}

void tokeru_page_set_answer(TokeruPage *self, const char *headline, const char *detail,
                            TokeruCertainty certainty, const char *badge)
{
    tokeru_answer_view_show(private_of(self)->answer, headline, detail, certainty, badge);
}

void tokeru_page_show_error(TokeruPage *self, const char *message)
{
    gtk_label_set_text(private_of(self)->error_label, message);
    gtk_revealer_set_reveal_child(private_of(self)->error_revealer, TRUE);
}

static void dismiss_error(TokeruPage *self)
{
    gtk_revealer_set_reveal_child(private_of(self)->error_revealer, FALSE);
}

static void forget_toast(TokeruPage *self)
{
    g_clear_weak_pointer(&private_of(self)->toast);
}

void tokeru_page_show_notice(TokeruPage *self, const char *message)
{
    TokeruPagePrivate *private = private_of(self);
    if (private->toast)
        adw_toast_dismiss(private->toast);
    g_autofree char *markup = g_markup_escape_text(message, -1);
    AdwToast *toast = adw_toast_new(markup);
    g_set_weak_pointer(&private->toast, toast);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_toast), self, G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(private->toasts, private->toast);
}

void tokeru_page_export(TokeruPage *self, TokeruExport *export)
{
    if (export)
        tokeru_exporter_run(GTK_WIDGET(self), private_of(self)->model, export);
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
    if (!private_of(self)->built)
        return;
    if (parts & TOKERU_PART_STATE)
        dismiss_error(self);
    TOKERU_PAGE_GET_CLASS(self)->refresh(self, parts);
}

static void on_view_chosen(TokeruPage *self)
{
    refresh(self, TOKERU_PART_VIEW);
}

TokeruPage *tokeru_page_new(GType type)
{
    TokeruPage *self = g_object_new(type, NULL);
    TokeruPagePrivate *private = private_of(self);
    private->model = tokeru_model_new(TOKERU_PAGE_GET_CLASS(self)->model_type);
    tokeru_job_bar_watch(private->job_bar, private->model);
    g_object_connect(private->model, "swapped-signal::changed", refresh, self,
                     "swapped-signal::failed", tokeru_page_show_error, self,
                     "swapped-signal::notice", tokeru_page_show_notice, self, NULL);
    TOKERU_PAGE_GET_CLASS(self)->build(self);
    private->built = true;
    refresh(self, TOKERU_PART_ALL);
    return self;
}

static void dispose(GObject *object)
{
    TokeruPagePrivate *private = private_of(TOKERU_PAGE(object));
    private->built = false;
    forget_toast(TOKERU_PAGE(object));
    if (private->model) {
        g_signal_handlers_disconnect_by_data(private->model, object);
        tokeru_model_close(private->model);
    }
    G_OBJECT_CLASS(tokeru_page_parent_class)->dispose(object);
}

/* The model outlasts the widgets, which may read it until they are gone. */
static void finalize(GObject *object)
{
    g_clear_object(&private_of(TOKERU_PAGE(object))->model);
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
    gtk_widget_class_bind_template_child_private(widget_class, TokeruPage, toasts);
    gtk_widget_class_bind_template_child_private(widget_class, TokeruPage, options);
    gtk_widget_class_bind_template_child_private(widget_class, TokeruPage, answer);
    gtk_widget_class_bind_template_child_private(widget_class, TokeruPage, error_revealer);
    gtk_widget_class_bind_template_child_private(widget_class, TokeruPage, error_label);
    gtk_widget_class_bind_template_child_private(widget_class, TokeruPage, switcher);
    gtk_widget_class_bind_template_child_private(widget_class, TokeruPage, views);
    gtk_widget_class_bind_template_child_private(widget_class, TokeruPage, job_bar);
    gtk_widget_class_bind_template_callback(widget_class, dismiss_error);
    gtk_widget_class_bind_template_callback(widget_class, on_view_chosen);
}

static void tokeru_page_init(TokeruPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
