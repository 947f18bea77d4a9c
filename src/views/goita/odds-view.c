/* A hand, what the other seats may hold, and any question about the deal. */
#include "formats/goita/pieces.h"
#include "formats/number.h"
#include "models/goita/fraction.h"
#include "views/goita/event-list.h"
#include "views/goita/hand-picker.h"
#include "views/goita/holdings-table.h"
#include "views/setting-rows.h"

#include <glib/gi18n.h>

#define PICTURE_GAP 24

typedef struct {
    TokeruPanel panel;
    TokeruGoitaHandPicker picker;
    TokeruGoitaEventList events, conditions;
    GtkWidget *flow, *tables[TOKERU_GOITA_HOLDERS];
    GtkWidget *usual, *nobody_declared, *hand, *subject, *given_group, *rules_group;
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

static void on_hand_changed(void *self, TokeruGoitaHand hand, bool typed)
{
    tokeru_goita_set_hand(((OddsView *)self)->panel.model, hand, typed ? "typing" : NULL);
}

static TokeruExport *export_answer(void *self)
{
    const TokeruGoitaOdds *odds = tokeru_goita_panel_result(self, TOKERU_GOITA_ODDS)->value;
    return tokeru_export_new_for_rows("odds.csv", odds ? tokeru_goita_odds_rows(odds) : NULL);
}

static GtkWidget *build_choices(OddsView *self)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    for (const TokeruGoitaUsualQuestion *usual = tokeru_goita_usual_questions; usual->title;
         usual++)
        g_ptr_array_add(titles, (void *)usual->title);
    g_ptr_array_add(titles, (void *)N_("Your own question"));
    g_ptr_array_add(titles, NULL);
    self->usual = tokeru_option_add_choice(NULL, _("Question"), (const char *const *)titles->pdata,
                                           TOKERU_HANDLER(on_usual_chosen), self);
    self->given_group = tokeru_panel_add_group(self, _("Given that"));
    self->rules_group = tokeru_panel_add_group(self, _("Rules"));
    tokeru_setting_rows_add(self->rules_group, self->panel.model, TOKERU_GOITA_RULES_GROUP);
    self->nobody_declared =
        tokeru_option_add_switch(self->given_group, _("Nobody has declared five\u00A0し"),
                                 TOKERU_HANDLER(on_nobody_declared), self);
    GtkWidget *subject = tokeru_setting_row_add(NULL, self->panel.model, "odds_about");
    return tokeru_toolbar_new(tokeru_row_new(tokeru_label_new(_("Odds for"), NULL), subject, NULL),
                              self->usual, NULL);
}

static GtkWidget *build(void *data)
{
    OddsView *self = data;
    self->flow = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                              "homogeneous", TRUE, "vexpand", TRUE, "can-focus", FALSE, NULL);
    for (int holder = 0; holder < TOKERU_GOITA_HOLDERS; holder++) {
        self->tables[holder] = tokeru_goita_holdings_table_new();
        gtk_flow_box_append(GTK_FLOW_BOX(self->flow), self->tables[holder]);
    }
    GtkWidget *holdings = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(holdings),
                   tokeru_label_new(_("The chance, in percent, of holding so many of each kind"),
                                    "caption detail"));
    gtk_box_append(GTK_BOX(holdings), self->flow);
    self->picker = (TokeruGoitaHandPicker){on_hand_changed, self};
    self->hand = tokeru_goita_hand_picker_build(&self->picker, _("Your hand"));
    self->subject = tokeru_label_new(NULL, NULL);
    return tokeru_scroller_new(tokeru_column_new(
        build_choices(self), tokeru_goita_event_list_build(&self->events, &self->panel, false),
        tokeru_goita_event_list_build(&self->conditions, &self->panel, true), self->hand,
        self->subject, holdings, NULL));
}

/* Seats whose chances are the same share one table. */
static void show_holdings(OddsView *self)
{
    const TokeruGoitaHoldings *holdings =
        tokeru_goita_panel_result(self, TOKERU_GOITA_HOLDINGS)->value;
    bool opponents_alike = !holdings || tokeru_goita_holders_are_alike(holdings, 1, 2);
    bool all_alike =
        opponents_alike && (!holdings || tokeru_goita_holders_are_alike(holdings, 0, 1));
    const char *titles[TOKERU_GOITA_HOLDERS] = {
        all_alike ? _("Each other player") : _("My partner"),
        all_alike         ? NULL
        : opponents_alike ? _("Each opponent")
                          : _("Next opponent"),
        opponents_alike ? NULL : _("Previous opponent"), _("Opposing pair")};
    for (int holder = 0; holder < TOKERU_GOITA_HOLDERS; holder++) {
        tokeru_goita_holdings_table_show(TOKERU_GOITA_HOLDINGS_TABLE(self->tables[holder]),
                                         titles[holder] ? titles[holder] : "", holdings, holder);
        gtk_widget_set_visible(gtk_widget_get_parent(self->tables[holder]), titles[holder] != NULL);
    }
    gtk_flow_box_set_max_children_per_line(GTK_FLOW_BOX(self->flow),
                                           TOKERU_GOITA_HOLDERS - all_alike - opponents_alike);
}

static void show_answer(OddsView *self, const TokeruGoitaOdds *odds)
{
    const TokeruGoitaEvents *events = &tokeru_goita_panel_state(self)->events;
    if (events->length == 0) {
        tokeru_page_set_answer(self->panel.page, _("Your own question"),
                               _("Add an event to ask about."), TOKERU_ANSWER_PLAIN, NULL);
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

static void show_subject(OddsView *self, const TokeruGoitaState *state)
{
    TokeruGoitaQuestion question = tokeru_goita_state_get_question(state);
    g_autoptr(GString) hand = g_string_new(NULL);
    tokeru_goita_append_glyphs(hand, &question.hand);
    g_autofree char *in_play = g_strdup_printf(
        _("You hold %s. The odds are about the pieces still in hand, and read nothing into passes."),
        hand->len ? hand->str : "–");
    tokeru_label_show(self->subject, question.is_in_play ? in_play : NULL);
    gtk_widget_set_visible(self->rules_group, question.is_in_play);
    gtk_widget_set_visible(self->given_group,
                           !question.is_in_play || tokeru_goita_assumes_nobody_declared(state));
}

static void refresh(void *data, guint parts)
{
    OddsView *self = data;
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    if (parts & TOKERU_PART_STATE) {
        tokeru_goita_hand_picker_show(&self->picker, &state->hand, state->deck);
        gtk_widget_set_visible(self->hand, state->subject == TOKERU_GOITA_ABOUT_HAND);
        show_subject(self, state);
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

/* Side by side; without `cr` they are only measured. */
static TokeruGoitaExtent paint_tables(const OddsView *self, cairo_t *cr)
{
    TokeruGoitaExtent all = {-PICTURE_GAP};
    for (int holder = 0; holder < TOKERU_GOITA_HOLDERS; holder++) {
        TokeruGoitaHoldingsTable *table = TOKERU_GOITA_HOLDINGS_TABLE(self->tables[holder]);
        if (!gtk_widget_get_visible(gtk_widget_get_parent(self->tables[holder])))
            continue;
        TokeruGoitaExtent extent = tokeru_goita_holdings_table_measure(table, NULL);
        all = (TokeruGoitaExtent){all.width + PICTURE_GAP + extent.width, extent.height};
        if (cr) {
            tokeru_goita_holdings_table_paint(table, NULL, cr);
            cairo_translate(cr, extent.width + PICTURE_GAP, 0);
        }
    }
    return all;
}

static void paint_picture(const void *self, cairo_t *cr, int page)
{
    paint_tables(self, cr);
}

static TokeruPicture *create_picture(void *self)
{
    if (!tokeru_goita_panel_result(self, TOKERU_GOITA_HOLDINGS)->value)
        return NULL;
    TokeruGoitaExtent extent = paint_tables(self, NULL);
    TokeruPicture *picture =
        tokeru_picture_record(extent.width, extent.height, paint_picture, self);
    TokeruGoitaQuestion question = tokeru_goita_state_get_question(tokeru_goita_panel_state(self));
    g_autoptr(GString) hand = g_string_new(NULL);
    tokeru_goita_append_glyphs(hand, &question.hand);
    g_autofree char *holding =
        g_strdup_printf(_("What the others hold, when you have %s"), hand->str);
    tokeru_picture_set_title(picture, hand->len ? holding : _("Any deal"),
                             _("The chance, in percent, of holding so many of each kind"));
    return picture;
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
    .export_title = N_("Export Tables as CSV…"),
    .copy_title = N_("Copy Fraction"),
    .create_picture = create_picture,
    .commands = (const TokeruCommand[]){{N_("Export Answer as CSV…"), export_answer}, {NULL}},
};
