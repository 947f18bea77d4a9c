/* How many patterns and deals there are, and the check by enumeration. */
#include "formats/number.h"
#include "models/goita/counts.h"
#include "models/goita/fraction.h"
#include "views/chart.h"
#include "views/goita/panels.h"

#include <glib/gi18n.h>

#define CHART_HEIGHT 180

enum {
    COLUMN_HANDS,
    COLUMN_PATTERNS,
    COLUMN_DEALS,
    COLUMNS
};

typedef struct {
    TokeruPanel panel;
    GtkWidget *cells[TOKERU_GOITA_SEATS + 1][COLUMNS]; /* the header, then by the number of hands */
    GtkWidget *many_pawns, *chart, *check_button, *verdict;
} CountsView;

static void on_check(CountsView *self)
{
    tokeru_model_run(self->panel.model, TOKERU_GOITA_CHECK);
}

static GtkWidget *build_totals(CountsView *self)
{
    const char *headers[COLUMNS] = {_("Players"), _("Patterns"), _("Deals")};
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 24, NULL);
    g_autoptr(PangoAttrList) no_hyphens = pango_attr_list_new();
    pango_attr_list_insert(no_hyphens, pango_attr_insert_hyphens_new(FALSE));
    for (int row = 0; row <= TOKERU_GOITA_SEATS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            GtkWidget *cell = row == 0 ? tokeru_label_new(headers[column], "heading")
                                       : tokeru_label_new(NULL, "numeric");
            gtk_label_set_xalign(GTK_LABEL(cell), column == COLUMN_HANDS ? 0 : 1);
            gtk_label_set_wrap(GTK_LABEL(cell), row > 0 && column != COLUMN_HANDS);
            gtk_label_set_justify(GTK_LABEL(cell), GTK_JUSTIFY_RIGHT);
            /* A hyphen in a long number would read as a sign. */
            gtk_label_set_attributes(GTK_LABEL(cell), no_hyphens);
            gtk_grid_attach(GTK_GRID(grid), cell, column, row, 1, 1);
            self->cells[row][column] = cell;
        }
    }
    return grid;
}

static GtkWidget *build(void *data)
{
    static const char *const series[] = {"share", "probability", NULL};
    CountsView *self = data;
    GtkWidget *difference = tokeru_label_new(
        _("A pattern tells hands apart by kinds only, and a deal tells every piece apart. All deals are equally likely, but patterns are not."),
        NULL);
    self->many_pawns = tokeru_label_new(NULL, NULL);
    self->chart = tokeru_chart_new(_("Hands by their number of し"), "shi", series);
    g_object_set(self->chart, "vexpand", TRUE, "content-height", CHART_HEIGHT, NULL);
    self->check_button =
        tokeru_button_new(_("Check by Enumeration"), TOKERU_HANDLER(on_check), self);
    self->verdict = tokeru_label_new(NULL, NULL);
    gtk_widget_set_hexpand(self->verdict, TRUE);
    GtkWidget *figures =
        tokeru_column_new(build_totals(self), difference, self->many_pawns, self->chart, NULL);
    return tokeru_column_new(tokeru_scroller_new(figures),
                             tokeru_toolbar_new(self->check_button, self->verdict, NULL), NULL);
}

/* A number that is too long for its line breaks after a comma, and not within a group. */
static char *format_total(const mpz_t total)
{
    g_autofree char *grouped = tokeru_big_format(total);
    GString *text = g_string_new(grouped);
    g_string_replace(text, ",", ",\u200B", 0);
    return g_string_free(text, FALSE);
}

static void show_totals(CountsView *self, const TokeruGoitaCounts *counts)
{
    for (int hands = 1; hands <= TOKERU_GOITA_SEATS; hands++) {
        const TokeruGoitaCount *count = counts ? counts->of_hands[hands] : NULL;
        bool coming = !counts && hands <= tokeru_goita_panel_state(self)->deck.players;
        g_autofree char *number = g_strdup_printf("%d", hands);
        g_autofree char *patterns = count ? format_total(count->patterns) : g_strdup("–");
        g_autofree char *deals = count ? format_total(count->deals) : g_strdup("–");
        const char *texts[COLUMNS] = {number, patterns, deals};
        for (int column = 0; column < COLUMNS; column++)
            tokeru_label_show(self->cells[hands][column], count || coming ? texts[column] : NULL);
    }
}

static void show_answer(CountsView *self, const TokeruGoitaCounts *counts)
{
    const TokeruGoitaCount *count = counts->of_hands[counts->deck.players];
    g_autofree char *pattern_digits = tokeru_big_digits(count->patterns);
    g_autofree char *deal_digits = tokeru_big_digits(count->deals);
    g_autofree char *patterns =
        tokeru_format_big_plural("%s pattern", "%s patterns", pattern_digits);
    g_autofree char *deals = tokeru_format_big_plural("%s deal", "%s deals", deal_digits);
    /* Translators: the %s is "99 deals". */
    g_autofree char *detail =
        g_strdup_printf(ngettext("The ways to deal %d hand, by kinds of piece. They come from %s.",
                                 "The ways to deal %d hands, by kinds of piece. They come from %s.",
                                 counts->deck.players),
                        counts->deck.players, deals);
    tokeru_page_set_answer(self->panel.page, patterns, detail, TOKERU_ANSWER_PROVED, _("Exact"));
}

static void show_check(CountsView *self, bool has_counts)
{
    const TokeruResult *result = tokeru_goita_panel_result(self, TOKERU_GOITA_CHECK);
    const TokeruGoitaCheck *check = result->value;
    g_autofree char *verdict = check ? tokeru_goita_describe_check(check) : NULL;
    gtk_label_set_text(GTK_LABEL(self->verdict),
                       verdict ? verdict
                               : _("Visits every pattern one by one, without the formula."));
    tokeru_set_class(self->verdict, "success", check && check->agrees);
    tokeru_set_class(self->verdict, "detail", !check);
    gtk_widget_set_sensitive(self->check_button, has_counts);
}

static void refresh(void *data, guint parts)
{
    CountsView *self = data;
    const TokeruGoitaCounts *counts = tokeru_goita_panel_await(self, TOKERU_GOITA_COUNTS);
    g_autofree char *many_pawns = counts ? tokeru_goita_describe_many_pawns(counts) : NULL;
    g_autoptr(TokeruRows) rows = counts ? tokeru_goita_pawn_rows(counts) : NULL;
    if (counts)
        show_answer(self, counts);
    show_totals(self, counts);
    tokeru_label_show(self->many_pawns, many_pawns);
    tokeru_chart_set_rows(TOKERU_CHART(self->chart), rows, TOKERU_GOITA_LARGEST_HAND + 1);
    show_check(self, counts != NULL);
}

static TokeruExport *create_export(void *self)
{
    const TokeruGoitaCounts *counts = tokeru_goita_panel_result(self, TOKERU_GOITA_COUNTS)->value;
    return tokeru_export_new_for_rows("counts.csv",
                                      counts ? tokeru_goita_counts_rows(counts) : NULL);
}

static char *create_copy(void *self)
{
    const TokeruGoitaCounts *counts = tokeru_goita_panel_result(self, TOKERU_GOITA_COUNTS)->value;
    return counts ? tokeru_big_digits(counts->of_hands[counts->deck.players]->patterns) : NULL;
}

const TokeruPanelKind tokeru_goita_counts_view = {
    .size = sizeof(CountsView),
    .build = build,
    .refresh = refresh,
    .name = "counts",
    .title = NC_("goita view", "Counts"),
    .wants = 1 << TOKERU_GOITA_COUNTS,
    .create_export = create_export,
    .create_copy = create_copy,
    .export_title = N_("Export Counts as CSV…"),
    .copy_title = N_("Copy Count"),
};
