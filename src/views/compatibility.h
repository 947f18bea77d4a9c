/* Everything that differs between GTK 4.8 with libadwaita 1.2 and their later versions. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

/* These callbacks are called exactly once: with no files, or false, when the user declines. */
typedef void (*TokeruFilesChosen)(GListModel *files, void *data);
typedef void (*TokeruConfirmed)(bool confirmed, void *data);

/* `filters` holds GtkFileFilters. */
void tokeru_choose_files(GtkWidget *parent, GListModel *filters, bool several,
                         TokeruFilesChosen chosen, void *data);
void tokeru_choose_target(GtkWidget *parent, const char *suggested_name, TokeruFilesChosen chosen,
                          void *data);

/* `heading` and `body` are plain text. `extra` is a widget to show below them, or NULL. */
void tokeru_confirm(GtkWidget *parent, const char *heading, const char *body, GtkWidget *extra,
                    const char *accept_label, TokeruConfirmed confirmed, void *data);

/* A dialog with a header bar around `content`, no larger than its window. It is freed when it
 * closes, which Escape does too. */
GtkWidget *tokeru_show_dialog(GtkWidget *parent, const char *title, GtkWidget *content, int width,
                              int height);
void tokeru_close_dialog(GtkWidget *dialog);

/* The same as tokeru_confirm(), where accepting loses something and Enter declines. */
void tokeru_confirm_loss(GtkWidget *parent, const char *heading, const char *body,
                         const char *accept_label, TokeruConfirmed confirmed, void *data);

void tokeru_show_about(GtkWidget *parent);

typedef struct {
    const char *section; /* starts a section where not NULL */
    const char *title;
    const char *accelerator;
    const char *action; /* NULL for keys that are bound elsewhere */
} TokeruShortcut;

/* Texts are marked with N_(), and the list ends with {NULL}. */
void tokeru_show_shortcuts(GtkWidget *parent, const TokeruShortcut *shortcuts);

GdkRGBA tokeru_get_text_color(GtkWidget *widget);

/* One of libadwaita's named colours, such as "accent_color". */
GdkRGBA tokeru_get_named_color(GtkWidget *widget, const char *name);

/* Has a screen reader say `message`. */
void tokeru_announce(GtkWidget *widget, const char *message);

/* Call it when the window that holds `switcher` is about to close. */
void tokeru_prepare_to_close(AdwViewSwitcher *switcher);

/* Later versions show dialogs inside the window, which then refuses to close. */
void tokeru_close_dialogs(AdwApplicationWindow *window);
