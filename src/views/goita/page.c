/* The Goita tab. It shows one view at a time, with the options that belong to it. */
#include "views/goita/panel.h"

#include <glib/gi18n.h>

#define TOKERU_TYPE_GOITA_PAGE (tokeru_goita_page_get_type())
G_DECLARE_FINAL_TYPE(TokeruGoitaPage, tokeru_goita_page, TOKERU, GOITA_PAGE, TokeruPage)

/* In the order of the options pane. */
static const TokeruGoitaPanelKind *const kinds[] = {
    &tokeru_goita_counts_view,  &tokeru_goita_browse_view,  &tokeru_goita_odds_view,
    &tokeru_goita_deck_options, &tokeru_goita_game_options, &tokeru_goita_play_view,
    &tokeru_goita_review_view,
};

struct _TokeruGoitaPage {
    TokeruPage parent_instance;
    TokeruGoitaPanel *panels[G_N_ELEMENTS(kinds)];
    guint openings; /* that the page has answered by showing the table */
    int wanted_view;
};

G_DEFINE_FINAL_TYPE(TokeruGoitaPage, tokeru_goita_page, TOKERU_TYPE_PAGE)

static int find_view(TokeruPage *page)
{
    int view = 0;
    while (!tokeru_page_shows(page, kinds[view]->name))
        view++;
    return view;
}

static void build(TokeruPage *page)
{
    TokeruGoitaPage *self = TOKERU_GOITA_PAGE(page);
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        TokeruGoitaPanel *panel = self->panels[i] = g_malloc0(kinds[i]->size);
        *panel = (TokeruGoitaPanel){page, tokeru_page_get_model(page)};
        kinds[i]->build(panel);
        if (panel->content)
            tokeru_page_add_view(page, kinds[i]->name,
                                 g_dpgettext2(GETTEXT_PACKAGE, "goita view", kinds[i]->title),
                                 panel->content);
    }
}

/* The list of rounds marks every damaged one; the first is also named at once. */
static void show_opened(TokeruPage *page, const TokeruGoitaRecord *record)
{
    if (!tokeru_page_shows(page, "review"))
        tokeru_page_show_view(page, "table");
    for (guint i = 0; record && i < record->rounds->len; i++) {
        const char *damage = tokeru_goita_record_get(record, i)->error;
        if (damage) {
            tokeru_page_show_error(page, damage);
            return;
        }
    }
}

static void refresh(TokeruPage *page, guint parts)
{
    TokeruGoitaPage *self = TOKERU_GOITA_PAGE(page);
    TokeruGoitaModel *model = tokeru_page_get_model(page);
    guint answered = self->openings;
    self->openings = tokeru_goita_model_get_state(model)->openings;
    if (self->openings > answered)
        show_opened(page, tokeru_goita_model_get_state(model)->record);

    int view = find_view(page);
    if (view != self->wanted_view) {
        self->wanted_view = view;
        tokeru_model_want(TOKERU_MODEL(model), kinds[view]->topics);
        parts = TOKERU_PART_ALL;
    }
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        bool shows = kinds[i] == kinds[view] || kinds[i] == kinds[view]->shared_options;
        if (self->panels[i]->options)
            gtk_widget_set_visible(self->panels[i]->options, shows);
        if (shows)
            kinds[i]->refresh(self->panels[i], parts);
    }
}

static TokeruExport *create_export(TokeruPage *page)
{
    int view = find_view(page);
    return kinds[view]->create_export(TOKERU_GOITA_PAGE(page)->panels[view]);
}

static char *create_copy(TokeruPage *page)
{
    int view = find_view(page);
    return kinds[view]->create_copy(TOKERU_GOITA_PAGE(page)->panels[view]);
}

static void finalize(GObject *object)
{
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
        g_free(TOKERU_GOITA_PAGE(object)->panels[i]);
    G_OBJECT_CLASS(tokeru_goita_page_parent_class)->finalize(object);
}

static void tokeru_goita_page_class_init(TokeruGoitaPageClass *class)
{
    TokeruPageClass *page_class = TOKERU_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    page_class->model_type = TOKERU_TYPE_GOITA_MODEL;
    page_class->title = N_("Goita");
    page_class->rules = N_(
        "Four players get 8 of 32 pieces each: ten し (10 points), four each of 香 and 馬 (20) and of "
        "銀 and 金 (30), and two each of 角 and 飛 (40) and 王 (50). Seats 1 and 3 play against 2 "
        "and 4.\n\n"
        "<b>Play.</b> The leader lays one piece face down and attacks with another. In turn, the "
        "others pass, or stop the attack and make their own. A piece stops its own kind, and 王 "
        "stops all but し and 香. After three passes the attacker leads again. 王 may attack only "
        "once the other has been shown, from a player who was dealt both, or as the last piece.\n\n"
        "<b>Scoring.</b> The first to lay all eight pieces scores the last one, twice over when "
        "leading with a pair. 150 points win the game.\n\n"
        "<b>Many し.</b> With 5, the partner may ask for a new deal. 6 score the higher of the other "
        "two pieces, doubled for a pair; 7 score twice the other piece; 8 score 100. Partners with "
        "5 each win the game.\n\n"
        "<b>At the table.</b> Click two pieces to make a move, or double-click a move in the list. "
        "On the board, the keys 1 to 8 choose pieces, P passes, and the arrow keys step.");
    page_class->file_kind = N_("Goita records");
    page_class->file_endings = "yaml yml txt";
    page_class->build = build;
    page_class->refresh = refresh;
    page_class->create_export = create_export;
    page_class->create_copy = create_copy;
}

static void tokeru_goita_page_init(TokeruGoitaPage *self)
{
    self->wanted_view = -1;
}
