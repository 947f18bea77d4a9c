#include "views/toasts.h"

#include "views/compatibility.h"
#include "views/widgets.h"

#define WIDEST_LINE_CHARACTERS 64
#define MOST_LINES 6

static void forget(AdwToast **kept)
{
    if (*kept)
        g_signal_handlers_disconnect_by_func(*kept, forget, kept);
    g_clear_weak_pointer(kept);
}

static void dismiss(AdwToast **kept)
{
    if (*kept)
        adw_toast_dismiss(*kept);
}

/* A toast's own title is one line, cut short, and a message must be read to its end. */
static GtkWidget *wrap_message(const char *message)
{
    GtkWidget *label = tokeru_label_new(message, "toast-message");
    g_object_set(label, "max-width-chars", WIDEST_LINE_CHARACTERS, "lines", MOST_LINES, "ellipsize",
                 PANGO_ELLIPSIZE_END, NULL);
    return label;
}

static void show(TokeruToasts *toasts, AdwToast **kept, AdwToast *toast, const char *message)
{
    g_set_weak_pointer(kept, toast);
    g_signal_connect_swapped(toast, "dismissed", G_CALLBACK(forget), kept);
    adw_toast_overlay_add_toast(toasts->overlay, toast);
    tokeru_announce(GTK_WIDGET(toasts->overlay), message);
}

void tokeru_toasts_show_notice(TokeruToasts *toasts, const char *message)
{
    dismiss(&toasts->notice);
    show(toasts, &toasts->notice,
         g_object_new(ADW_TYPE_TOAST, "custom-title", wrap_message(message), "priority",
                      ADW_TOAST_PRIORITY_HIGH, NULL),
         message);
}

void tokeru_toasts_show_error(TokeruToasts *toasts, const char *message)
{
    dismiss(&toasts->error);
    dismiss(&toasts->notice);
    GtkWidget *title = tokeru_row_new(gtk_image_new_from_icon_name("dialog-error-symbolic"),
                                      wrap_message(message), NULL);
    gtk_widget_add_css_class(title, "toast-error");
    show(toasts, &toasts->error,
         g_object_new(ADW_TYPE_TOAST, "custom-title", title, "timeout", 0, NULL), message);
}

void tokeru_toasts_dismiss_error(TokeruToasts *toasts)
{
    dismiss(&toasts->error);
}

void tokeru_toasts_clear(TokeruToasts *toasts)
{
    forget(&toasts->notice);
    forget(&toasts->error);
}
