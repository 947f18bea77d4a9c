#include "models/goita/counts.h"

#include "formats/error.h"
#include "formats/goita/pieces.h"
#include "formats/number.h"
#include "models/goita/fraction.h"
#include "solvers/goita/game.h"

#include <glib/gi18n-lib.h>

TokeruGoitaCounts *tokeru_goita_counts_new(const TokeruGoitaDeck *deck, TokeruProgress *progress,
                                           GError **error)
{
    if (!tokeru_goita_check_deck(deck, error))
        return NULL;
    g_autoptr(TokeruGoitaCounts) counts = g_new0(TokeruGoitaCounts, 1);
    counts->deck = *deck;
    for (TokeruGoitaDeck fewer = *deck; fewer.players > 0; fewer.players--) {
        counts->of_hands[fewer.players] = tokeru_goita_count(&fewer, progress);
        if (!counts->of_hands[fewer.players])
            return tokeru_fail_stopped(error);
    }
    return g_steal_pointer(&counts);
}

void tokeru_goita_counts_free(TokeruGoitaCounts *counts)
{
    for (int hands = 1; hands <= TOKERU_GOITA_SEATS; hands++)
        tokeru_goita_count_free(counts->of_hands[hands]);
    g_free(counts);
}

int tokeru_goita_most_pawns(const TokeruGoitaDeck *deck)
{
    return MIN(deck->pieces.count[TOKERU_GOITA_PAWN], deck->hand_size);
}

/* Negative `pawns` stands for any number. */
static void add_count_row(TokeruRowsBuilder *builder, int hands, const TokeruGoitaCount *count,
                          int pawns)
{
    mpz_srcptr deals = pawns < 0 ? count->deals : count->deals_by_pawns[pawns];
    tokeru_rows_add_integer(builder, hands);
    if (pawns < 0)
        tokeru_rows_add_blank(builder);
    else
        tokeru_rows_add_integer(builder, pawns);
    tokeru_rows_add_big(builder, pawns < 0 ? count->patterns : count->patterns_by_pawns[pawns]);
    tokeru_rows_add_big(builder, deals);
    mpq_t probability;
    mpq_init(probability);
    tokeru_goita_set_fraction(probability, deals, count->deals);
    tokeru_goita_add_probability(builder, probability);
    mpq_clear(probability);
}

TokeruRows *tokeru_goita_counts_rows(const TokeruGoitaCounts *counts)
{
    static const TokeruColumn columns[] = {
        {"players", N_("Hands"), TOKERU_COLUMN_INTEGER},
        {"shi", N_("し"), TOKERU_COLUMN_INTEGER},
        {"patterns", N_("Patterns"), TOKERU_COLUMN_DIGITS},
        {"deals", N_("Deals"), TOKERU_COLUMN_DIGITS},
        TOKERU_GOITA_PROBABILITY_COLUMNS,
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int hands = 1; hands <= counts->deck.players; hands++)
        for (int pawns = -1; pawns <= tokeru_goita_most_pawns(&counts->deck); pawns++)
            add_count_row(builder, hands, counts->of_hands[hands], pawns);
    return tokeru_rows_builder_end(builder);
}

TokeruRows *tokeru_goita_pawn_rows(const TokeruGoitaCounts *counts)
{
    static const TokeruColumn columns[] = {
        {"shi", N_("し in the hand"), TOKERU_COLUMN_INTEGER},
        {"share", N_("Share of patterns"), TOKERU_COLUMN_SHARE},
        {"probability", N_("Probability"), TOKERU_COLUMN_SHARE},
        {NULL},
    };
    const TokeruGoitaCount *count = counts->of_hands[1];
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int pawns = 0; pawns <= tokeru_goita_most_pawns(&counts->deck); pawns++) {
        tokeru_rows_add_integer(builder, pawns);
        tokeru_rows_add_share(builder,
                              tokeru_big_share(count->patterns_by_pawns[pawns], count->patterns));
        tokeru_rows_add_share(builder,
                              tokeru_big_share(count->deals_by_pawns[pawns], count->deals));
    }
    return tokeru_rows_builder_end(builder);
}

char *tokeru_goita_describe_many_pawns(const TokeruGoitaCounts *counts)
{
    const TokeruGoitaCount *count = counts->of_hands[1];
    g_autoptr(GString) parts = g_string_new(NULL);
    uint64_t patterns = 0;
    double deals = 0;
    for (int pawns = TOKERU_GOITA_PAWNS_TO_DECLARE; pawns <= tokeru_goita_most_pawns(&counts->deck);
         pawns++) {
        g_autofree char *part = tokeru_big_format(count->patterns_by_pawns[pawns]);
        if (parts->len > 0)
            g_string_append(parts, C_("between the items of a list", ", "));
        g_string_append_printf(parts, _("%s with %d"), part, pawns);
        patterns += mpz_get_ui(count->patterns_by_pawns[pawns]);
        deals += mpz_get_d(count->deals_by_pawns[pawns]);
    }
    if (patterns == 0)
        return NULL;
    g_autofree char *total = tokeru_format_count(patterns);
    g_autofree char *share = tokeru_format_percent((double)patterns / mpz_get_d(count->patterns));
    g_autofree char *probability = tokeru_format_percent(deals / mpz_get_d(count->deals));
    return g_strdup_printf(
        _("Patterns of one hand with five or more し: %s (%s). That is %s of the patterns, and such a hand comes %s of the time."),
        total, parts->str, share, probability);
}

TokeruGoitaCheck *tokeru_goita_check_new(const TokeruGoitaDeck *deck, TokeruProgress *progress,
                                         GError **error)
{
    if (!tokeru_goita_check_deck(deck, error))
        return NULL;
    g_autoptr(TokeruGoitaCount) count = tokeru_goita_count(deck, progress);
    if (!count)
        return tokeru_fail_stopped(error);
    tokeru_progress_set_fraction(progress, 0);
    TokeruGoitaCheck *check = g_new(TokeruGoitaCheck, 1);
    check->counted = tokeru_big_digits(count->patterns);
    check->enumeration = tokeru_goita_enumerate(deck, progress);
    g_autoptr(GString) visited = g_string_new(NULL);
    tokeru_append_unsigned(visited, check->enumeration.patterns);
    check->agrees = g_str_equal(visited->str, check->counted);
    return check;
}

void tokeru_goita_check_free(TokeruGoitaCheck *check)
{
    g_free(check->counted);
    g_free(check);
}

char *tokeru_goita_describe_check(const TokeruGoitaCheck *check)
{
    g_autofree char *visited = tokeru_format_count(check->enumeration.patterns);
    g_autofree char *counted = tokeru_format_digits(check->counted);
    if (!check->enumeration.complete)
        return g_strdup_printf(_("Stopped: visited %s of %s."), visited, counted);
    if (check->agrees)
        return g_strdup_printf(_("The counts agree: visited %s, and the formula gives %s."),
                               visited, counted);
    return g_strdup_printf(_("The counts disagree: visited %s, but the formula gives %s."), visited,
                           counted);
}

TokeruRows *tokeru_goita_check_rows(const TokeruGoitaCheck *check)
{
    static const TokeruColumn columns[] = {
        {"patterns", NULL, TOKERU_COLUMN_DIGITS},
        {"visited", NULL, TOKERU_COLUMN_INTEGER},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    tokeru_rows_add_text(builder, check->counted);
    tokeru_rows_add_integer(builder, (int64_t)check->enumeration.patterns);
    return tokeru_rows_builder_end(builder);
}
