/* The actions that give probabilities. */
#include "cli/goita/actions.h"

#include "formats/error.h"
#include "formats/goita/event.h"
#include "formats/goita/history.h"
#include "formats/goita/pieces.h"
#include "formats/json.h"
#include "formats/number.h"
#include "models/goita/chances.h"
#include "models/goita/fraction.h"

#include <glib/gi18n-lib.h>

static bool add_events(const char *const *texts, TokeruGoitaEvents *events, GError **error)
{
    for (; *texts; texts++)
        if (!tokeru_goita_parse_event(*texts, events, error))
            return false;
    return true;
}

static bool ask_in_play(const TokeruCli *cli, TokeruGoitaQuestion *question, GError **error)
{
    if (tokeru_cli_has(cli, "hand") || tokeru_cli_has(cli, "deck") ||
        tokeru_cli_has(cli, "hand-size"))
        return tokeru_fail(
            error, TOKERU_ERROR_INVALID,
            _("--history gives the hand and the deck, so leave out --hand, --deck and --hand-size."));
    TokeruGoitaSeen seen = {.strict_king = tokeru_cli_has(cli, "strict-king")};
    if (!tokeru_goita_parse_seen(tokeru_cli_get_text(cli, "history"), &seen, error))
        return tokeru_cli_blame("history", error);
    tokeru_goita_ask_in_play(question, &seen);
    return true;
}

static bool get_question(const TokeruCli *cli, TokeruGoitaQuestion *question, GError **error)
{
    *question = (TokeruGoitaQuestion){0};
    if (tokeru_cli_has(cli, "history") ? !ask_in_play(cli, question, error)
                                       : !tokeru_goita_cli_get_deck(cli, &question->deck, error))
        return false;
    const char *hand = tokeru_cli_get_text(cli, "hand");
    if (hand && !tokeru_goita_parse_hand(hand, &question->deck, &question->hand, error))
        return tokeru_cli_blame("hand", error);
    return add_events(tokeru_cli_get_all(cli, "event"), &question->events, error) &&
           add_events(tokeru_cli_get_all(cli, "given"), &question->given, error);
}

static void write_odds_text(const void *answer, TokeruWriter *writer)
{
    const TokeruGoitaOdds *odds = answer;
    g_autofree char *fraction = tokeru_goita_fraction_text(odds->probability);
    g_autofree char *percent = tokeru_format_percent(mpq_get_d(odds->probability));
    g_autofree char *one_in = tokeru_goita_format_one_in(mpq_get_d(odds->probability));
    tokeru_cli_write_line(writer, "%s = %s (%s)", fraction, percent, one_in);
}

static void write_odds_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGoitaOdds *odds = answer;
    g_autofree char *fraction = tokeru_goita_fraction_text(odds->probability);
    tokeru_json_string(writer, "probability", fraction);
}

bool tokeru_goita_cli_odds(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_odds_text, write_odds_json,
                                             TOKERU_CLI_ROWS(tokeru_goita_odds_rows)};
    TokeruGoitaQuestion question;
    if (!tokeru_cli_require(cli, "event", error) || !get_question(cli, &question, error))
        return false;
    g_autoptr(TokeruGoitaOdds) odds = tokeru_goita_odds_new(&question, cli->progress, error);
    return odds && tokeru_cli_print(cli, &printer, odds, error);
}

static void write_holdings_text(const void *answer, TokeruWriter *writer)
{
    const TokeruGoitaHoldings *holdings = answer;
    for (int holder = 0; holder < TOKERU_GOITA_HOLDERS; holder++) {
        tokeru_cli_write_line(writer, "%s", tokeru_goita_who_word(tokeru_goita_holders[holder]));
        for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++) {
            g_string_append_printf(writer->text, "  %s", tokeru_goita_glyph(kind));
            for (int count = 0; count <= holdings->most[kind]; count++) {
                double chance = mpq_get_d(holdings->chances[kind].of[holder][count]);
                g_autofree char *percent = tokeru_format_percent(chance);
                g_string_append_printf(writer->text, "  %d: %6s", count, percent);
            }
            g_string_append_c(writer->text, '\n');
        }
    }
}

static void write_holdings_json(const void *answer, TokeruWriter *writer)
{
    const TokeruGoitaHoldings *holdings = answer;
    for (int holder = 0; holder < TOKERU_GOITA_HOLDERS; holder++) {
        tokeru_json_begin_object(writer, tokeru_goita_who_word(tokeru_goita_holders[holder]));
        for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++) {
            tokeru_json_begin_array(writer, (char[]){(char)('1' + kind), '\0'});
            for (int count = 0; count <= holdings->most[kind]; count++) {
                g_autofree char *chance =
                    tokeru_goita_fraction_text(holdings->chances[kind].of[holder][count]);
                tokeru_json_string(writer, NULL, chance);
            }
            tokeru_json_end_array(writer);
        }
        tokeru_json_end_object(writer);
    }
}

bool tokeru_goita_cli_holdings(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_holdings_text, write_holdings_json,
                                             TOKERU_CLI_ROWS(tokeru_goita_holdings_rows)};
    TokeruGoitaQuestion question;
    if (!get_question(cli, &question, error))
        return false;
    g_autoptr(TokeruGoitaHoldings) holdings =
        tokeru_goita_holdings_new(&question, cli->progress, error);
    return holdings && tokeru_cli_print(cli, &printer, holdings, error);
}
