/* The actions that count and list patterns. */
#include "cli/goita/actions.h"

#include "formats/goita/pieces.h"
#include "formats/json.h"
#include "models/goita/counts.h"
#include "models/goita/fraction.h"
#include "models/goita/range.h"

#include <glib/gi18n-lib.h>

static void write_count_text(const void *answer, TokeruWriter *writer)
{
    const TokeruGoitaCounts *counts = answer;
    const TokeruGoitaCount *count = counts->of_hands[counts->deck.players];
    g_autofree char *patterns = tokeru_big_format(count->patterns);
    g_autofree char *deals = tokeru_big_format(count->deals);
    g_string_append_printf(writer->text, _("Patterns: %s\nDeals: %s\n"), patterns, deals);
    tokeru_cli_write_line(writer, "%s", _("Patterns by し in the first hand:"));
    for (int pawns = 0; pawns <= tokeru_goita_most_pawns(&counts->deck); pawns++) {
        g_autofree char *part = tokeru_big_format(count->patterns_by_pawns[pawns]);
        tokeru_cli_write_line(writer, "%3d  %*s", pawns, (int)strlen(patterns), part);
    }
}

static void write_count_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGoitaCounts *counts = answer;
    const TokeruGoitaCount *count = counts->of_hands[counts->deck.players];
    tokeru_json_big(writer, "patterns", count->patterns);
    tokeru_json_big(writer, "deals", count->deals);
    tokeru_json_begin_object(writer, "by_shi");
    for (int pawns = 0; pawns <= counts->deck.hand_size; pawns++) {
        g_autofree char *key = g_strdup_printf("%d", pawns);
        if (mpz_sgn(count->patterns_by_pawns[pawns]) > 0)
            tokeru_json_big(writer, key, count->patterns_by_pawns[pawns]);
    }
    tokeru_json_end_object(writer);
}

bool tokeru_goita_cli_count(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_count_text, write_count_json,
                                             TOKERU_CLI_ROWS(tokeru_goita_counts_rows)};
    TokeruGoitaDeck deck;
    if (!tokeru_goita_cli_get_deck(cli, &deck, error))
        return false;
    g_autoptr(TokeruGoitaCounts) counts = tokeru_goita_counts_new(&deck, cli->progress, error);
    return counts && tokeru_cli_print(cli, &printer, counts, error);
}

static void write_check_text(const void *answer, TokeruWriter *writer)
{
    g_autofree char *sentence = tokeru_goita_describe_check(answer);
    tokeru_cli_write_line(writer, "%s", sentence);
}

static void write_check_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGoitaCheck *check = answer;
    tokeru_json_string(writer, "patterns", check->counted);
    tokeru_json_count(writer, "visited", check->enumeration.patterns);
    tokeru_json_boolean(writer, "agree", check->agrees);
    tokeru_json_boolean(writer, "proven", check->enumeration.complete);
}

bool tokeru_goita_cli_check(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_check_text, write_check_json,
                                             TOKERU_CLI_ROWS(tokeru_goita_check_rows)};
    TokeruGoitaDeck deck;
    if (!tokeru_goita_cli_get_deck(cli, &deck, error))
        return false;
    g_autoptr(TokeruGoitaCheck) check = tokeru_goita_check_new(&deck, cli->progress, error);
    if (check && !check->enumeration.complete)
        tokeru_cli_mark_unfinished(cli, NULL);
    return check && tokeru_cli_print(cli, &printer, check, error);
}

/* One hand has a field a piece, and several have a field a hand. */
static void write_listed_text(const TokeruGoitaRange *range, const TokeruGoitaListed *listed,
                              TokeruWriter *writer)
{
    for (size_t width = strlen(listed->index); width < strlen(range->last.digits); width++)
        g_string_append_c(writer->text, '0');
    g_string_append(writer->text, listed->index);
    for (int seat = 0; seat < range->deck.players; seat++) {
        uint8_t kinds[TOKERU_GOITA_LARGEST_HAND];
        int size = tokeru_goita_hand_spread(&listed->pattern->hands[seat], kinds);
        for (int i = size - 1; i >= 0; i--) {
            if (i == size - 1 || range->deck.players == 1)
                g_string_append_c(writer->text, ',');
            g_string_append(writer->text,
                            kinds[i] == TOKERU_GOITA_PAWN ? "歩" : tokeru_goita_glyph(kinds[i]));
        }
    }
    g_string_append_c(writer->text, '\n');
}

static void write_list_text(const void *range, TokeruWriter *writer)
{
    tokeru_goita_range_write(range, write_listed_text, writer);
}

static void write_listed_json(const TokeruGoitaRange *range, const TokeruGoitaListed *listed,
                              TokeruWriter *writer)
{
    tokeru_json_begin_object(writer, NULL);
    tokeru_json_string(writer, "index", listed->index);
    tokeru_json_begin_array(writer, "hands");
    for (int seat = 0; seat < range->deck.players; seat++) {
        g_autofree char *digits = tokeru_goita_hand_digits(&listed->pattern->hands[seat]);
        tokeru_json_string(writer, NULL, digits);
    }
    tokeru_json_end_array(writer);
    g_autofree char *fraction = g_strconcat(listed->numerator, "/", listed->denominator, NULL);
    tokeru_json_string(writer, "probability", fraction);
    tokeru_json_end_object(writer);
}

static void write_list_json(const void *range, TokeruWriter *writer)
{
    tokeru_json_begin_array(writer, "rows");
    tokeru_goita_range_write(range, write_listed_json, writer);
    tokeru_json_end_array(writer);
}

static bool print_range(TokeruCli *cli, const TokeruGoitaDeck *deck, const TokeruGoitaIndex *from,
                        uint64_t limit, GError **error)
{
    static const TokeruCliPrinter printer = {write_list_text, write_list_json,
                                             .csv = tokeru_goita_range_write_csv, .streams = true};
    TokeruGoitaRange range;
    return tokeru_goita_range_find(&range, deck, from, limit, cli->progress, error) &&
           tokeru_cli_print(cli, &printer, &range, error);
}

bool tokeru_goita_cli_list(TokeruCli *cli, GError **error)
{
    TokeruGoitaDeck deck;
    TokeruGoitaIndex from = {"1"};
    uint64_t limit = UINT64_MAX;
    const char *index = tokeru_cli_get_text(cli, "from");
    if (index && !tokeru_goita_index_read(index, &from, error))
        return tokeru_cli_blame("from", error);
    return tokeru_goita_cli_get_deck(cli, &deck, error) &&
           tokeru_cli_get_count(cli, "limit", 0, UINT64_MAX, &limit, error) &&
           print_range(cli, &deck, &from, limit, error);
}

static bool print_pattern(TokeruCli *cli, const TokeruGoitaDeck *deck,
                          const TokeruGoitaPattern *pattern, GError **error)
{
    TokeruGoitaIndex index;
    return tokeru_goita_index_find(deck, pattern, &index, cli->progress, error) &&
           print_range(cli, deck, &index, 1, error);
}

bool tokeru_goita_cli_index(TokeruCli *cli, GError **error)
{
    TokeruGoitaDeck deck;
    TokeruGoitaPattern pattern;
    const char *hands = tokeru_cli_get_input(cli, error);
    return hands && tokeru_goita_cli_get_deck(cli, &deck, error) &&
           tokeru_goita_parse_pattern(hands, &deck, &pattern, error) &&
           print_pattern(cli, &deck, &pattern, error);
}

bool tokeru_goita_cli_deal(TokeruCli *cli, GError **error)
{
    TokeruGoitaDeck deck;
    uint32_t seed = g_random_int();
    if (!tokeru_goita_cli_get_deck(cli, &deck, error) || !tokeru_cli_get_seed(cli, &seed, error))
        return false;
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    TokeruGoitaPattern pattern = tokeru_goita_random_deal(&deck, random);
    return print_pattern(cli, &deck, &pattern, error);
}
