/* The rules, positions and files that Gomoku's actions take. */
#pragma once

#include "cli/arguments.h"
#include "formats/gomoku/file.h"

/* From --rule, --size and --run. */
bool tokeru_gomoku_cli_get_rules(const TokeruCli *cli, TokeruGomokuRules *rules, GError **error);

/* From the argument; or where that is - or no position, the last position of that file. */
bool tokeru_gomoku_cli_get_position(const TokeruCli *cli, TokeruGomokuPosition *position,
                                    GError **error);

typedef enum {
    TOKERU_GOMOKU_CLI_GAMES,
    TOKERU_GOMOKU_CLI_DIAGRAMS,
    TOKERU_GOMOKU_CLI_EITHER,
} TokeruGomokuCliContent;

/* Refuses other content than is wanted. Warns of the games that it cannot read and, where games are
 * wanted, of what it passes over in the others. */
TokeruGomokuFile *tokeru_gomoku_cli_read_file(const TokeruCli *cli, TokeruGomokuRules rules,
                                              TokeruGomokuCliContent wanted, GError **error);

/* The entry that --game names, which a file of several needs. */
bool tokeru_gomoku_cli_choose_entry(const TokeruCli *cli, const TokeruGomokuFile *file,
                                    guint *index, GError **error);

/* Says so where a format that can name its rule has not. */
void tokeru_gomoku_cli_warn_of_rule(const TokeruGomokuRecord *record);

/* Refuses a position with a winning row. */
bool tokeru_gomoku_cli_check_open(const TokeruGomokuPosition *position, GError **error);

/* A position that is open, with rows of five. */
bool tokeru_gomoku_cli_get_searchable_position(const TokeruCli *cli, TokeruGomokuPosition *position,
                                               GError **error);
