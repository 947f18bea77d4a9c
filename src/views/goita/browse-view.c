/* The listing of patterns: whole for one hand, and a page from any index for more. */
#include "formats/goita/pieces.h"
#include "formats/number.h"
#include "models/goita/browse.h"
#include "views/goita/hands.h"
#include "views/goita/panels.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

/* Four hands, a nine-digit index and the probability must fit the window at its first size. */
#define TILE_HEIGHT 23
#define USUAL_EXPORT_ROWS "1000000"

typedef struct {
    TokeruPanel panel;
    TokeruTable *table; /* kept by `list` */
    TokeruTableView *list;
    GtkWidget *filter_bar, *previous, *next, *play;
    GtkWidget *index, *hands, *export_rows;
    guint serial;
    bool typing;
} BrowseView;

static const TokeruGoitaListing *page_of(BrowseView *self)
{
    const TokeruRows *rows = tokeru_goita_panel_result(self, TOKERU_GOITA_LISTING)->value;
    return rows ? tokeru_rows_get_data(rows) : NULL;
}

static const TokeruGoitaPattern *selected_pattern(BrowseView *self)
{
    const TokeruGoitaListing *page = page_of(self);
    int64_t row = tokeru_table_view_get_selected(self->list);
    return page && row >= 0 && (uint64_t)row < page->range.length ? &page->patterns[row] : NULL;
}

static void on_index_typed(BrowseView *self)
{
    g_autoptr(GError) error = NULL;
    const char *text = tokeru_option_get_text(self->index);
    TokeruGoitaIndex index;
    self->typing = true;
    if (*text && tokeru_goita_index_read(text, &index, &error))
        tokeru_goita_browse(self->panel.model, &index);
    self->typing = false;
    tokeru_option_set_error(self->index, error ? error->message : NULL);
}

static void on_hands_typed(BrowseView *self)
{
    g_autoptr(GError) error = NULL;
    const char *text = tokeru_option_get_text(self->hands);
    TokeruGoitaPattern pattern;
    if (*text &&
        tokeru_goita_parse_pattern(text, &tokeru_goita_panel_state(self)->deck, &pattern, &error))
        tokeru_goita_model_locate(self->panel.model, &pattern);
    tokeru_option_set_error(self->hands, error ? error->message : NULL);
}

/* 0 where the field holds no such number. */
static uint64_t read_export_rows(BrowseView *self)
{
    const char *text = tokeru_option_get_text(self->export_rows);
    TokeruGoitaIndex rows;
    if (!*text)
        return G_MAXINT64;
    if (!tokeru_goita_index_read(text, &rows, NULL))
        return 0;
    return (uint64_t)g_ascii_strtoll(rows.digits, NULL, 10);
}

static void on_export_rows_typed(BrowseView *self)
{
    tokeru_option_set_error(
        self->export_rows,
        read_export_rows(self) ? NULL : _("Type a number of rows, or nothing for all."));
}

static void move_by(BrowseView *self, int64_t rows)
{
    TokeruGoitaIndex index = tokeru_goita_index_move(&tokeru_goita_panel_state(self)->index, rows);
    tokeru_goita_browse(self->panel.model, &index);
}

static void on_previous(BrowseView *self)
{
    move_by(self, -TOKERU_GOITA_PAGE_ROWS);
}

static void on_next(BrowseView *self)
{
    move_by(self, TOKERU_GOITA_PAGE_ROWS);
}

static void on_random(BrowseView *self)
{
    tokeru_goita_model_locate(self->panel.model, NULL);
}

/* Three hands of the standard deck leave the fourth no choice. */
static bool can_be_played(const TokeruGoitaDeck *deck)
{
    TokeruGoitaDeck standard = tokeru_goita_standard_deck(deck->players);
    return deck->players >= TOKERU_GOITA_SEATS - 1 && memcmp(deck, &standard, sizeof standard) == 0;
}

static void on_use(BrowseView *self)
{
    if (!selected_pattern(self))
        return;
    TokeruGoitaPattern deal = *selected_pattern(self);
    const TokeruGoitaDeck *deck = &tokeru_goita_panel_state(self)->deck;
    bool plays = can_be_played(deck);
    if (plays) {
        TokeruGoitaHand *last = &deal.hands[TOKERU_GOITA_SEATS - 1];
        *last = deck->pieces;
        for (int seat = 0; seat < TOKERU_GOITA_SEATS - 1; seat++)
            tokeru_goita_hand_remove(last, &deal.hands[seat]);
        tokeru_goita_deal(self->panel.model, &deal, 0);
    } else {
        tokeru_goita_set_hand(self->panel.model, deal.hands[0], NULL);
    }
    tokeru_page_show_view(self->panel.page, plays ? "table" : "odds");
}

static GtkWidget *create_hands_cell(void *owner)
{
    return tokeru_goita_hands_new(TILE_HEIGHT);
}

static void bind_hands_cell(void *owner, GtkWidget *cell, const TokeruTableRow *row)
{
    const TokeruGoitaListing *page = tokeru_rows_get_data(row->rows);
    tokeru_goita_hands_show(TOKERU_GOITA_HANDS(cell), &page->patterns[row->number],
                            page->range.deck.players);
}

static void on_table_filled(BrowseView *self)
{
    const TokeruGoitaListing *page = page_of(self);
    if (page && tokeru_table_view_get_selected(self->list) < 0)
        tokeru_table_view_select(self->list, (int64_t)page->wanted_row);
}

static void build_options(BrowseView *self)
{
    GtkWidget *group = tokeru_panel_add_group(self, _("Go to"));
    self->index =
        tokeru_option_add_text(group, _("Index"), NULL, TOKERU_HANDLER(on_index_typed), self);
    self->hands = tokeru_option_add_text(group, _("Pattern"), "11123457 11223458 …",
                                         TOKERU_HANDLER(on_hands_typed), self);
    self->export_rows = tokeru_option_add_text(group, _("How many patterns to export"), _("All"),
                                               TOKERU_HANDLER(on_export_rows_typed), self);
    tokeru_option_set_text(self->export_rows, USUAL_EXPORT_ROWS);
}

static GtkWidget *build(void *data)
{
    static const TokeruCellMaker tiles = {"hands", create_hands_cell, bind_hands_cell};
    BrowseView *self = data;
    self->list = TOKERU_TABLE_VIEW(tokeru_table_view_new_with_table(_("Patterns"), &self->table));
    tokeru_table_view_add_cell_maker(self->list, &tiles, self);
    self->filter_bar =
        tokeru_table_view_add_filter(self->list, _("Hands that hold, such as 王王し"));
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_use), self);
    g_signal_connect_swapped(self->table, "filled", G_CALLBACK(on_table_filled), self);

    self->previous = tokeru_icon_button_new("go-previous-symbolic", _("Previous page"),
                                            TOKERU_HANDLER(on_previous), self);
    self->next =
        tokeru_icon_button_new("go-next-symbolic", _("Next page"), TOKERU_HANDLER(on_next), self);
    self->play = tokeru_main_button_new("", TOKERU_HANDLER(on_use), self);
    GtkWidget *bar = tokeru_toolbar_new(
        tokeru_linked_new(self->previous, self->next, NULL),
        tokeru_button_new(_("Random Deal"), TOKERU_HANDLER(on_random), self), self->play, NULL);
    build_options(self);
    return tokeru_column_new(GTK_WIDGET(self->list), bar, NULL);
}

static char *describe_range(const TokeruGoitaListing *page)
{
    if (page->is_whole)
        return tokeru_format_plural("%s pattern", "%s patterns", page->range.length);
    g_autofree char *from = tokeru_format_digits(page->range.from.digits);
    g_autofree char *last = tokeru_format_digits(page->range.last.digits);
    return g_strdup_printf(_("From pattern %s of %s"), from, last);
}

static void show_page(BrowseView *self, const TokeruGoitaListing *page)
{
    const TokeruGoitaRange *range = &page->range;
    TokeruGoitaIndex end = tokeru_goita_index_move(&range->from, (int64_t)range->length - 1);
    g_autofree char *headline = describe_range(page);
    tokeru_page_set_answer(self->panel.page, headline,
                           _("In order of the highest pieces, each with the chance of being dealt"),
                           TOKERU_ANSWER_PROVED, _("Exact"));
    gtk_widget_set_visible(self->filter_bar, page->is_whole);
    gtk_widget_set_visible(self->export_rows, !page->is_whole);
    gtk_widget_set_visible(gtk_widget_get_parent(self->next), !page->is_whole);
    gtk_widget_set_sensitive(self->previous, !g_str_equal(range->from.digits, "1"));
    gtk_widget_set_sensitive(self->next, !g_str_equal(end.digits, range->last.digits));
    if (!page->is_whole)
        tokeru_table_sort(self->table, NULL, false);
}

static void refresh(void *data, guint parts)
{
    BrowseView *self = data;
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    if (parts & TOKERU_PART_STATE && !self->typing) {
        tokeru_option_set_text(self->index, state->index.digits);
        tokeru_option_set_error(self->index, NULL);
    }
    /* The pattern that was typed no longer says where the list is. */
    if (parts & TOKERU_PART_STATE && !gtk_widget_get_focus_child(self->hands)) {
        tokeru_option_set_text(self->hands, NULL);
        tokeru_option_set_error(self->hands, NULL);
    }
    gtk_button_set_label(GTK_BUTTON(self->play), can_be_played(&state->deck)
                                                     ? _("Solve with Open Hands")
                                                     : _("Odds for This Hand"));
    const TokeruResult *result = tokeru_goita_panel_result(self, TOKERU_GOITA_LISTING);
    if (tokeru_goita_panel_await(self, TOKERU_GOITA_LISTING))
        show_page(self, page_of(self));
    if (result->serial != self->serial)
        tokeru_table_take_rows(self->table,
                               result->value ? tokeru_rows_ref((TokeruRows *)result->value) : NULL);
    self->serial = result->serial;
}

static TokeruExport *create_export(void *data)
{
    BrowseView *self = data;
    const char *name = "patterns.csv";
    const TokeruGoitaListing *page = page_of(self);
    if (page && page->is_whole)
        return tokeru_export_new_for_table(name, self->table);
    if (!page || read_export_rows(self) == 0)
        return NULL;
    TokeruGoitaRange range = tokeru_goita_range_resize(&page->range, read_export_rows(self));
    TokeruExport *export = tokeru_export_new(name, tokeru_goita_range_write_csv,
                                             g_memdup2(&range, sizeof range), g_free);
    g_autofree char *rows = tokeru_format_plural("%s row", "%s rows", range.length);
    g_autofree char *from = tokeru_format_digits(range.from.digits);
    g_autofree char *size = g_format_size(tokeru_goita_range_estimate_bytes(&range));
    export->row_count = range.length;
    /* Translators: "1,000 rows", "1" and "60 kB". */
    export->question =
        g_strdup_printf(_("This writes %s from pattern %s on: about %s."), rows, from, size);
    return export;
}

static char *create_copy(void *self)
{
    const TokeruGoitaPattern *pattern = selected_pattern(self);
    if (!pattern)
        return NULL;
    GString *text = g_string_new(NULL);
    for (int seat = 0; seat < page_of(self)->range.deck.players; seat++) {
        g_string_append(text, seat > 0 ? "," : "");
        tokeru_goita_append_digits(text, &pattern->hands[seat]);
    }
    return g_string_free(text, FALSE);
}

const TokeruPanelKind tokeru_goita_browse_view = {
    .size = sizeof(BrowseView),
    .build = build,
    .refresh = refresh,
    .name = "browse",
    .title = NC_("goita view", "Browse"),
    .wants = 1 << TOKERU_GOITA_LISTING,
    .create_export = create_export,
    .create_copy = create_copy,
    .export_title = N_("Export Patterns as CSV…"),
    .copy_title = N_("Copy Pattern"),
};
