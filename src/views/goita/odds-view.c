/* A hand, what the other seats may hold, and any question about the deal. */
#include "formats/number.h"
#include "models/goita/fraction.h"
#include "views/goita/event-list.h"
#include "views/goita/hand-picker.h"
#include "views/goita/holdings-table.h"
#include "views/wrap-box.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    TokeruGoitaHandPicker picker;
    TokeruGoitaEventList events, conditions;
    GtkWidget *tables[TOKERU_GOITA_HOLDERS];
    GtkWidget *usual, *nobody_declared;
    bool opponents_differ;
} OddsView;

/* The number of usual questions where it is none of them. */
static int find_usual(const TokeruGoitaEvents *events)
{
    int i = 0;
    for (const TokeruGoitaUsualQuestion *usual = tokeru_goita_usual_questions; usual->title;
         usual++, i++)
        if (usual->length == events->length &&
            memcmp(usual->events, events->events, usual->length * sizeof *usual->events) == 0)
            break;
    return i;
}

static void on_usual_chosen(OddsView *self)
{
    tokeru_goita_ask_usual(self->panel.model,
                           &tokeru_goita_usual_questions[tokeru_option_get(self->usual)]);
}

static void on_nobody_declared(OddsView *self)
{
    tokeru_goita_assume_nobody_declared(self->panel.model,
                                        tokeru_option_get(self->nobody_declared));
}

static void on_export_answer(OddsView *self)
{
    const TokeruGoitaOdds *odds = tokeru_goita_panel_result(self, TOKERU_GOITA_ODDS)->value;
    tokeru_page_export(
        self->panel.page,
        tokeru_export_new_for_rows("odds.csv", odds ? tokeru_goita_odds_rows(odds) : NULL));
}

static void build_options(OddsView *self)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    for (const TokeruGoitaUsualQuestion *usual = tokeru_goita_usual_questions; usual->title;
         usual++)
        g_ptr_array_add(titles, (void *)usual->title);
    g_ptr_array_add(titles, (void *)N_("Your own question"));
    g_ptr_array_add(titles, NULL);
    GtkWidget *group = tokeru_panel_add_group(self, _("Question"));
    self->usual =
        tokeru_option_add_choice(group, _("Ready-made"), (const char *const *)titles->pdata,
                                 TOKERU_HANDLER(on_usual_chosen), self);
    self->nobody_declared = tokeru_option_add_switch(group, _("Nobody has declared five\u00A0し"),
                                                     TOKERU_HANDLER(on_nobody_declared), self);
    tokeru_option_add_button(group, _("Export the Answer…"), "document-save-symbolic",
                             TOKERU_HANDLER(on_export_answer), self);
}

static GtkWidget *build(void *data)
{
    OddsView *self = data;
    GtkWidget *tables = tokeru_wrap_box_new();
    for (int holder = 0; holder < TOKERU_GOITA_HOLDERS; holder++) {
        self->tables[holder] = tokeru_goita_holdings_table_new();
        tokeru_wrap_box_append(TOKERU_WRAP_BOX(tables), self->tables[holder]);
    }
    GtkWidget *holdings = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(holdings), tables);
    gtk_box_append(GTK_BOX(holdings),
                   tokeru_label_new(_("The chance, in percent, of holding so many of each kind"),
                                    "caption detail"));
    GtkWidget *column = tokeru_column_new(
        tokeru_goita_hand_picker_build(&self->picker, &self->panel), holdings,
        tokeru_goita_event_list_build(&self->events, &self->panel, false),
        tokeru_goita_event_list_build(&self->conditions, &self->panel, true), NULL);
    build_options(self);
    return tokeru_scroller_new(column);
}

static void show_holdings(OddsView *self)
{
    const TokeruGoitaHoldings *holdings =
        tokeru_goita_panel_result(self, TOKERU_GOITA_HOLDINGS)->value;
    if (holdings)
        self->opponents_differ = !tokeru_goita_opponents_are_alike(holdings);
    const char *titles[TOKERU_GOITA_HOLDERS] = {
        _("My partner"), self->opponents_differ ? _("Next opponent") : _("Each opponent"),
        _("Previous opponent"), _("Opposing pair")};
    for (int holder = 0; holder < TOKERU_GOITA_HOLDERS; holder++) {
        tokeru_goita_holdings_table_show(TOKERU_GOITA_HOLDINGS_TABLE(self->tables[holder]),
                                         titles[holder], holdings, holder);
        gtk_widget_set_visible(self->tables[holder],
                               self->opponents_differ ||
                                   tokeru_goita_holders[holder] != TOKERU_GOITA_PREVIOUS);
    }
}

static void show_answer(OddsView *self, const TokeruGoitaOdds *odds)
{
    const TokeruGoitaEvents *events = &tokeru_goita_panel_state(self)->events;
    if (events->length == 0) {
        tokeru_page_set_answer(self->panel.page, _("Your own question"),
                               _("Add an event below the tables."), TOKERU_ANSWER_PLAIN, NULL);
        return;
    }
    const char *title = tokeru_goita_usual_questions[find_usual(events)].title;
    g_autofree char *percent = tokeru_format_percent(mpq_get_d(odds->probability));
    g_autofree char *one_in = tokeru_goita_format_one_in(mpq_get_d(odds->probability));
    g_autofree char *fraction = tokeru_goita_fraction_text(odds->probability);
    g_autofree char *headline =
        g_strdup_printf(C_("percentage and 1 in N", "%s (%s)"), percent, one_in);
    /* Translators: "My partner has a king" and "13/23". */
    g_autofree char *detail =
        g_strdup_printf(_("%s: exactly %s"), title ? _(title) : _("Your own question"), fraction);
    tokeru_page_set_answer(self->panel.page, headline, detail, TOKERU_ANSWER_PROVED, _("Exact"));
}

static void refresh(void *data, guint parts)
{
    OddsView *self = data;
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    if (parts & TOKERU_PART_STATE) {
        tokeru_goita_hand_picker_refresh(&self->picker);
        tokeru_goita_event_list_refresh(&self->events);
        tokeru_goita_event_list_refresh(&self->conditions);
        tokeru_option_set(self->usual, find_usual(&state->events));
        tokeru_option_set(self->nobody_declared, tokeru_goita_assumes_nobody_declared(state));
    }
    const TokeruGoitaOdds *odds = tokeru_goita_panel_await(self, TOKERU_GOITA_ODDS);
    if (odds)
        show_answer(self, odds);
    show_holdings(self);
}

static TokeruExport *create_export(void *self)
{
    const TokeruGoitaHoldings *holdings =
        tokeru_goita_panel_result(self, TOKERU_GOITA_HOLDINGS)->value;
    return tokeru_export_new_for_rows("holdings.csv",
                                      holdings ? tokeru_goita_holdings_rows(holdings) : NULL);
}

static char *create_copy(void *self)
{
    const TokeruGoitaOdds *odds = tokeru_goita_panel_result(self, TOKERU_GOITA_ODDS)->value;
    return odds ? tokeru_goita_fraction_text(odds->probability) : NULL;
}

const TokeruPanelKind tokeru_goita_odds_view = {
    .size = sizeof(OddsView),
    .build = build,
    .refresh = refresh,
    .name = "odds",
    .title = NC_("goita view", "Odds"),
    .wants = 1 << TOKERU_GOITA_ODDS | 1 << TOKERU_GOITA_HOLDINGS,
    .create_export = create_export,
    .create_copy = create_copy,
};
