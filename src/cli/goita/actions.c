#include "cli/goita/actions.h"

#include "cli/terminal.h"
#include "formats/goita/history.h"
#include "formats/goita/pieces.h"
#include "models/goita/state.h"

#include <glib/gi18n-lib.h>

#define EXAMPLE_HISTORY "12345678,12345679,11112345,11112345,s1,113,2p,3p,431,1p,2p,315"

bool tokeru_goita_cli_get_deck(const TokeruCli *cli, TokeruGoitaDeck *deck, GError **error)
{
    TokeruGoitaState options = {.deck = tokeru_goita_standard_deck(TOKERU_GOITA_SEATS)};
    const char *pieces = tokeru_cli_get_text(cli, "deck");
    if (pieces && !tokeru_goita_parse_deck(pieces, &options.deck.pieces, error))
        return tokeru_cli_blame("deck", error);
    if (!tokeru_cli_get_settings(cli, tokeru_goita_settings, &options, error))
        return false;
    *deck = options.deck;
    return tokeru_goita_check_deck(deck, error);
}

bool tokeru_goita_cli_get_history(const TokeruCli *cli, TokeruGoitaRound *round, GError **error)
{
    const char *history = tokeru_cli_get_input(cli, error);
    round->strict_king = tokeru_cli_has(cli, "strict-king");
    return history && tokeru_goita_parse_history(history, round, error);
}

TokeruGoitaRecord *tokeru_goita_cli_get_record(const TokeruCli *cli, GError **error)
{
    g_autoptr(TokeruSource) source = tokeru_cli_get_source(cli, error);
    g_autoptr(TokeruText) text =
        source ? tokeru_source_read_text(source, cli->progress, error) : NULL;
    if (!text)
        return NULL;
    TokeruGoitaRecord *record =
        tokeru_goita_read_record(text, tokeru_cli_has(cli, "strict-king"), cli->progress, error);
    if (!record)
        tokeru_source_blame(source, error);
    else if (record->notice)
        tokeru_cli_warn("%s: %s", cli->inputs[0], record->notice);
    return record;
}

static const TokeruCliOption deck_options[] = {
    {"deck", "COUNTS", N_("Pieces of each kind, from し to 王 (default: 10,4,4,4,4,2,2,2)")},
    {.settings = tokeru_goita_settings, .groups = TOKERU_GOITA_DECK_GROUP},
    {NULL},
};

static const TokeruCliOption players_option[] = {
    {.settings = tokeru_goita_settings, .groups = TOKERU_GOITA_PLAYERS_GROUP},
    {NULL},
};

static const TokeruCliOption list_options[] = {
    {"from", "INDEX", N_("Start at this pattern (default: 1)")},
    {"limit", "N", N_("List at most so many")},
    {NULL},
};

static const TokeruCliOption seed_option[] = {
    {"seed", "S", N_("The same seed gives the same deal (default: random)")},
    {NULL},
};

static const TokeruCliOption event_option[] = {
    {"event", "EVENT",
     N_("WHO:PIECE OP N, where WHO is me, next, partner, previous, us, them, anyone or everyone; repeat it for events that must all hold")},
    {NULL},
};

static const TokeruCliOption known_options[] = {
    {"hand", "PIECES", N_("Your hand, in digits or kanji")},
    {"history", "HISTORY",
     N_("A round as one seat has seen it: ask about the pieces still in hand")},
    {"given", "EVENT", N_("An event that is known to hold; may be repeated")},
    {NULL},
};

static const TokeruCliOption king_option[] = {
    {.settings = tokeru_goita_settings, .groups = TOKERU_GOITA_RULES_GROUP},
    {NULL},
};

static const TokeruCliOption solve_options[] = {
    {"value-only", NULL, N_("Prove the position's value, but not every move's")},
    {NULL},
};

static const TokeruCliOption review_options[] = {
    {"round", "N", N_("Read the input as a record file, and review this round of it")},
    {"advice", NULL, N_("Also tell mistakes from bad luck, by what each seat could see")},
    {NULL},
};

static const TokeruCliOption summary_options[] = {
    {"round", "N", N_("Sum up the match that this round belongs to (default: 1)")},
    {NULL},
};

static const TokeruCliOption advice_options[] = {
    {"level", "1..3", N_("The computer player that chooses the move (default: 3)")},
    {"samples", "N", N_("How many deals to play out (default: 6000)")},
    {"seed", "S", N_("The same seed gives the same advice (default: random)")},
    {NULL},
};

static const TokeruCliAction actions[] = {
    {"advise",
     "HISTORY",
     N_("Estimate what each move is worth, from what one seat has seen"),
     "xxxxxxxx,12345678,xxxxxxxx,xxxxxxxx,s1,1x3",
     {advice_options, king_option},
     tokeru_goita_cli_advise},
    {"count",
     NULL,
     N_("Count the patterns and the deals"),
     "--players 2",
     {players_option, deck_options},
     tokeru_goita_cli_count},
    {"check",
     NULL,
     N_("Check the count by visiting every pattern"),
     "--players 2",
     {players_option, deck_options},
     tokeru_goita_cli_check},
    {"list",
     NULL,
     N_("List patterns in order, from any index"),
     "--players 1 --limit 3",
     {players_option, list_options, deck_options},
     tokeru_goita_cli_list},
    {"index",
     "HANDS",
     N_("Find the index of a pattern"),
     "--players 2 11123457,11223458",
     {players_option, deck_options},
     tokeru_goita_cli_index},
    {"deal",
     NULL,
     N_("Draw a fair random deal"),
     "--seed 7",
     {players_option, seed_option, deck_options},
     tokeru_goita_cli_deal},
    {"odds",
     NULL,
     N_("Give the exact probability of events"),
     "--hand 11123457 --event 'partner:8>=1'",
     {event_option, known_options, deck_options, king_option},
     tokeru_goita_cli_odds},
    {"holdings",
     NULL,
     N_("Give the chances of what the other seats hold"),
     "--hand 11123457",
     {known_options, deck_options, king_option},
     tokeru_goita_cli_holdings},
    {"solve",
     "HISTORY",
     N_("Give every move its value when all hands are known"),
     EXAMPLE_HISTORY,
     {solve_options, king_option},
     tokeru_goita_cli_solve},
    {"review",
     "HISTORY|FILE",
     N_("Find the moves that gave points away when all hands are known"),
     EXAMPLE_HISTORY,
     {review_options, king_option},
     tokeru_goita_cli_review},
    {"summary",
     "FILE",
     N_("Count each seat's mistakes and bad luck over a match"),
     "game.yaml",
     {summary_options, king_option},
     tokeru_goita_cli_summary},
    {"replay",
     "FILE",
     N_("Check and score the rounds of a record"),
     "game.yaml",
     {king_option},
     tokeru_goita_cli_replay},
    {NULL},
};

const TokeruCliPuzzle tokeru_goita_cli = {"goita", N_("Advice, odds, reviews and counts for Goita"),
                                          actions};
