/* The deck that Counts, Browse and Odds work on. */
#include "formats/goita/pieces.h"
#include "views/goita/panels.h"
#include "views/setting-rows.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *group, *players, *players_row, *hand_size, *reset;
    GtkWidget *counts[TOKERU_GOITA_KINDS];
} DeckOptions;

static void on_changed(DeckOptions *self)
{
    TokeruGoitaDeck deck = tokeru_goita_panel_state(self)->deck;
    deck.players = tokeru_option_get(self->players) + 1;
    for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++)
        deck.pieces.count[kind] = tokeru_option_get(self->counts[kind]);
    tokeru_goita_set_deck(self->panel.model, &deck);
}

static void on_reset(DeckOptions *self)
{
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(tokeru_goita_panel_state(self)->deck.players);
    tokeru_goita_set_deck(self->panel.model, &deck);
}

static GtkWidget *build(void *data)
{
    static const char *const numbers[] = {"1", "2", "3", "4", NULL};
    DeckOptions *self = data;
    TokeruHandler changed = TOKERU_HANDLER(on_changed);
    GtkWidget *group = self->group = tokeru_panel_add_group(self, _("Deck"));
    self->players = tokeru_option_new_segments(_("Players"), numbers, changed, self);
    gtk_box_set_homogeneous(GTK_BOX(self->players), TRUE);
    self->players_row = tokeru_option_add_widget(group, _("Players"), self->players);
    self->hand_size = tokeru_setting_row_add(group, self->panel.model, "hand_size");
    GtkWidget *fold = tokeru_option_add_fold(group, _("Pieces of each kind"));
    for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++)
        self->counts[kind] = tokeru_option_add_number(fold, tokeru_goita_glyph(kind), 0,
                                                      TOKERU_GOITA_MOST_PIECES, changed, self);
    self->reset = tokeru_option_add_button(group, _("Back to the Standard Deck"),
                                           "edit-undo-symbolic", TOKERU_HANDLER(on_reset), self);
    return NULL;
}

static void refresh(void *data, guint parts)
{
    DeckOptions *self = data;
    if (!(parts & (TOKERU_PART_STATE | TOKERU_PART_VIEW)))
        return;
    TokeruGoitaDeck deck = tokeru_goita_panel_state(self)->deck;
    TokeruGoitaDeck standard = tokeru_goita_standard_deck(deck.players);
    tokeru_option_set(self->players, deck.players - 1);
    for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++)
        tokeru_option_set(self->counts[kind], deck.pieces.count[kind]);
    gtk_widget_set_visible(self->reset, memcmp(&deck, &standard, sizeof deck) != 0);

    /* Odds are always for four seats. */
    bool for_odds = tokeru_page_shows(self->panel.page, "odds");
    gtk_widget_set_visible(self->players_row, !for_odds);
    gtk_widget_set_visible(
        self->group,
        !for_odds || !tokeru_goita_state_get_question(tokeru_goita_panel_state(self)).is_in_play);
    deck.players = for_odds ? TOKERU_GOITA_SEATS : deck.players;
    g_autoptr(GError) error = NULL;
    tokeru_goita_check_deck(&deck, &error);
    tokeru_option_set_error(self->hand_size, error ? error->message : NULL);
}

const TokeruPanelKind tokeru_goita_deck_options = {
    .size = sizeof(DeckOptions),
    .build = build,
    .refresh = refresh,
    .views = (const char *const[]){"counts", "browse", "odds", NULL},
};
