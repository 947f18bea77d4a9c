/* The parts of the Goita page: its five views, and the groups of options that views share. Each
 * part's struct starts with a TokeruGoitaPanel, and lives as long as the page. */
#pragma once

#include "models/goita/model.h"
#include "views/page.h"

typedef struct {
    TokeruPage *page;
    TokeruGoitaModel *model;
    GtkWidget *content; /* of a view */
    GtkWidget *options; /* a group in the options pane, or NULL */
} TokeruGoitaPanel;

/* The functions take the part's struct. */
typedef struct TokeruGoitaPanelKind {
    gsize size;
    void (*build)(void *self);
    void (*refresh)(void *self, guint parts); /* only while it shows */

    /* For a view. */
    const char *name, *title; /* the title is marked with NC_("goita view", ...) */
    guint topics;             /* a bit for each TokeruGoitaTopic that it shows */
    const struct TokeruGoitaPanelKind *shared_options;
    TokeruExport *(*create_export)(void *self);
    char *(*create_copy)(void *self);
} TokeruGoitaPanelKind;

extern const TokeruGoitaPanelKind tokeru_goita_deck_options, tokeru_goita_game_options,
    tokeru_goita_counts_view, tokeru_goita_browse_view, tokeru_goita_odds_view,
    tokeru_goita_play_view, tokeru_goita_review_view;

const TokeruGoitaState *tokeru_goita_panel_state(const void *panel);
const TokeruGoitaResult *tokeru_goita_panel_result(const void *panel, TokeruGoitaTopic topic);

/* A copy of the state to change, and the edit that takes it. `activity` may be NULL. */
TokeruGoitaState *tokeru_goita_panel_begin_edit(const void *panel);
void tokeru_goita_panel_end_edit(const void *panel, TokeruGoitaState *state, const char *activity);

/* Shows the position after so many moves of the round, which is no step to undo. */
void tokeru_goita_panel_go_to_move(const void *panel, int moves);

/* The topic's value. Where it has none, the page's answer says that it is coming or why not. */
const void *tokeru_goita_panel_await(const void *panel, TokeruGoitaTopic topic);
