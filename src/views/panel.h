/* A page is made of panels: its views below the answer, its groups of options, and whatever else
 * follows the model, such as the headline. Each is a plain struct that starts with a TokeruPanel.
 * It is built when it first shows, lives as long as the page, and is refreshed only while it shows.
 */
#pragma once

#include "models/model.h"
#include "views/option.h"
#include "views/picture.h"

typedef struct _TokeruPage TokeruPage;

typedef struct {
    TokeruPage *page;
    void *model;        /* the page's */
    GtkWidget *options; /* its own part of the options pane */
} TokeruPanel;

/* An entry in the menus of the header, with one of the first three functions. Each takes the
 * panel's struct; the first two return NULL where there is nothing yet. */
typedef struct {
    const char *title; /* marked with N_(), and unlike any other that shows */
    TokeruExport *(*create_export)(void *self);
    char *(*create_copy)(void *self);
    void (*run)(void *self);

    bool (*is_offered)(void *self); /* optional */
    const char *ending;             /* "sgf": any export to a name that ends so is this one */
    bool with_exports;              /* for `run`, which is otherwise in the main menu */
} TokeruCommand;

/* The functions take the panel's struct, which starts as zeros. All are optional. */
typedef struct {
    gsize size;

    /* A view returns its content, and any other panel NULL. */
    GtkWidget *(*build)(void *self);

    /* `parts` is the TOKERU_PART_ flags of what has changed: all, if it has just come into view. */
    void (*refresh)(void *self, guint parts);
    void (*clear)(void *self);

    /* For a view. Ctrl+E and Ctrl+C take what it shows, or NULL where there is nothing yet. */
    const char *name, *title; /* the title is marked with N_() */
    guint wants;              /* for tokeru_model_want(), while it shows */
    TokeruExport *(*create_export)(void *self);
    char *(*create_copy)(void *self);
    const char *export_title, *copy_title; /* of those two in the menu, marked with N_() */

    /* Without this, the picture is that of the view's first grid, or else of its first chart. */
    TokeruPicture *(*create_picture)(void *self);

    /* For any other: the names of the views that it shows with, up to a NULL; or NULL for all. */
    const char *const *views;

    const TokeruCommand *commands; /* up to {NULL}; offered while the panel shows */
} TokeruPanelKind;

/* A group in the options pane of any panel, for views/option.h. `title` may be NULL. */
GtkWidget *tokeru_panel_add_group(const void *panel, const char *title);
