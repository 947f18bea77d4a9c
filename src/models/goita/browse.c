#include "models/goita/browse.h"

#include "formats/goita/pieces.h"
#include "models/goita/fraction.h"

#include <glib/gi18n-lib.h>

/* After the index and the hands. */
enum {
    COLUMN_PROBABILITY,
    COLUMN_NUMERATOR,
    COLUMN_DENOMINATOR,
    COLUMN_FRACTION
};

static void get_probability(const TokeruGoitaListing *page, uint64_t row, int column,
                            TokeruCell *cell)
{
    mpq_t probability;
    mpq_init(probability);
    tokeru_goita_pattern_probability(&page->range.deck, &page->patterns[row], probability);
    cell->share = mpq_get_d(probability);
    g_autofree char *text = NULL;
    if (column == COLUMN_PROBABILITY)
        text = tokeru_goita_format_one_in(cell->share);
    else if (column == COLUMN_FRACTION)
        text = tokeru_goita_fraction_text(probability);
    else
        text = tokeru_big_digits(column == COLUMN_NUMERATOR ? mpq_numref(probability)
                                                            : mpq_denref(probability));
    g_string_append(column == COLUMN_PROBABILITY ? cell->label : cell->text, text);
    mpq_clear(probability);
}

static void get_cell(const void *data, uint64_t row, int column, TokeruCell *cell)
{
    const TokeruGoitaListing *page = data;
    int players = page->range.deck.players;
    if (column == 0) {
        g_string_append(cell->text,
                        tokeru_goita_index_move(&page->range.from, (int64_t)row).digits);
    } else if (column <= players) {
        tokeru_goita_append_digits(cell->text, &page->patterns[row].hands[column - 1]);
    } else if (column == players + 1) {
        for (int seat = 0; seat < players; seat++) {
            g_string_append(cell->text, seat > 0 ? " " : "");
            tokeru_goita_append_glyphs(cell->text, &page->patterns[row].hands[seat]);
        }
    } else {
        get_probability(page, row, column - players - 2, cell);
    }
}

static bool holds_pieces(const void *data, uint64_t row, const char *key)
{
    const TokeruGoitaListing *page = data;
    TokeruGoitaHand wanted;
    if (!page->is_whole)
        return true;
    if (!tokeru_goita_parse_pieces(key, &page->range.deck, &wanted, NULL))
        return false;
    for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++)
        if (page->patterns[row].hands[0].count[kind] < wanted.count[kind])
            return false;
    return true;
}

static int compare_places(const void *data, uint64_t first_row, uint64_t second_row)
{
    return (first_row > second_row) - (first_row < second_row);
}

static void list_columns(TokeruGoitaListing *page)
{
    static const char *const keys[] = {"hand1", "hand2", "hand3", "hand4"};
    TokeruColumn probabilities[] = {TOKERU_GOITA_PROBABILITY_COLUMNS};
    /* The decimal would add over a third to an export of millions of rows. */
    probabilities[COLUMN_PROBABILITY].flags = TOKERU_COLUMN_WINDOW_ONLY;
    int players = page->range.deck.players, length = 0;
    page->columns[length++] =
        (TokeruColumn){"index", N_("Index"), TOKERU_COLUMN_DIGITS, .compare = compare_places};
    for (int seat = 0; seat < players; seat++)
        page->columns[length++] = (TokeruColumn){keys[seat], .flags = TOKERU_COLUMN_CSV_ONLY};
    page->columns[length++] =
        (TokeruColumn){"hands", players > 1 ? N_("Hands") : N_("Hand"), TOKERU_COLUMN_TEXT,
                       TOKERU_COLUMN_WINDOW_ONLY, compare_places};
    for (size_t i = 0; i < G_N_ELEMENTS(probabilities); i++)
        page->columns[length++] = probabilities[i];
    if (players == 1)
        page->columns[length++] =
            (TokeruColumn){"fraction", N_("Exactly"), TOKERU_COLUMN_TEXT,
                           TOKERU_COLUMN_WINDOW_ONLY | TOKERU_COLUMN_UNSORTED | TOKERU_COLUMN_WIDE};
    /* Sorting one page would pass for sorting the listing. */
    for (int i = 0; !page->is_whole && i < length; i++)
        page->columns[i].flags |= TOKERU_COLUMN_UNSORTED;
}

static void free_page(void *data)
{
    TokeruGoitaListing *page = data;
    g_free(page->patterns);
    g_free(page);
}

TokeruRows *tokeru_goita_listing_rows(const TokeruGoitaDeck *deck, const TokeruGoitaIndex *wanted,
                                      TokeruProgress *progress, GError **error)
{
    TokeruGoitaRange range;
    if (!tokeru_goita_range_find(&range, deck, wanted, TOKERU_GOITA_PAGE_ROWS, progress, error))
        return NULL;
    TokeruGoitaListing *page = g_new0(TokeruGoitaListing, 1);
    uint64_t patterns = g_ascii_strtoull(range.last.digits, NULL, 10);
    page->is_whole = deck->players == 1 && patterns <= TOKERU_GOITA_WHOLE_ROWS;
    if (page->is_whole) {
        page->wanted_row = g_ascii_strtoull(wanted->digits, NULL, 10) - 1;
        range = (TokeruGoitaRange){
            *deck, {"1"}, range.last, tokeru_goita_first_pattern(deck), patterns};
    }
    page->range = range;
    page->patterns = g_new(TokeruGoitaPattern, range.length);
    TokeruGoitaPattern pattern = range.first;
    for (uint64_t row = 0; row < range.length; row++) {
        page->patterns[row] = pattern;
        tokeru_goita_next_pattern(deck, &pattern);
    }
    list_columns(page);
    TokeruRowsKind kind = {page->columns, get_cell, free_page, holds_pieces};
    return tokeru_rows_new(&kind, page, range.length);
}
