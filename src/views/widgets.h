/* Small makers for the widgets that every page needs. Texts are given translated, as plain text. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

/* What a control calls when the user works it. Cast a `void f(MyPage *self)` with this macro. */
typedef void (*TokeruHandler)(void *owner);
#define TOKERU_HANDLER(function) ((TokeruHandler)(function))

void tokeru_set_accessible_name(GtkWidget *widget, const char *name);

/* For a widget that is out of sight but not hidden, which GTK 4.8 still shows to screen readers. */
void tokeru_set_accessible_hidden(GtkWidget *widget, bool hidden);

/* Wraps, starts at the left. `classes` is style classes with spaces between them, or NULL. */
GtkWidget *tokeru_label_new(const char *text, const char *classes);

/* Sets the text, and hides the label while there is none. */
void tokeru_label_show(GtkWidget *label, const char *text);

GtkWidget *tokeru_button_new(const char *label, TokeruHandler clicked, void *owner);

/* The one action of a view that stands out. */
GtkWidget *tokeru_main_button_new(const char *label, TokeruHandler clicked, void *owner);

/* `name` is its tooltip and its accessible name. */
GtkWidget *tokeru_icon_button_new(const char *icon, const char *name, TokeruHandler clicked,
                                  void *owner);

/* The same for an action, such as "win.undo", which also decides whether it can be pressed. */
GtkWidget *tokeru_action_button_new(const char *icon, const char *name, const char *action);

/* Boxes of the children up to a NULL, with the usual spacing. */
GtkWidget *tokeru_row_new(GtkWidget *first, ...) G_GNUC_NULL_TERMINATED;
GtkWidget *tokeru_column_new(GtkWidget *first, ...) G_GNUC_NULL_TERMINATED;

/* Buttons joined into one bar. */
GtkWidget *tokeru_linked_new(GtkWidget *first, ...) G_GNUC_NULL_TERMINATED;

/* A row of controls that breaks into more lines where the window is narrow. */
GtkWidget *tokeru_toolbar_new(GtkWidget *first, ...) G_GNUC_NULL_TERMINATED;

/* Takes the spare room, and scrolls up and down. */
GtkWidget *tokeru_scroller_new(GtkWidget *child);

void tokeru_set_class(GtkWidget *widget, const char *style_class, bool present);

/* The first widget of that type in `widget` that is not hidden, or NULL. */
GtkWidget *tokeru_find_widget(GtkWidget *widget, GType type);

/* Gives `controller` to `widget`, and returns it. `handler` gets the widget first. */
GtkEventController *tokeru_add_controller(void *widget, void *controller, const char *signal,
                                          GCallback handler);
