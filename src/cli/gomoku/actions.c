#include "cli/gomoku/actions.h"

#include "models/gomoku/state.h"

#include <glib/gi18n-lib.h>

static const TokeruCliOption rule_options[] = {
    {"rule", "freestyle|standard|renju", N_("The rule (default: the record’s, or freestyle)")},
    {"size", "N|WxH", N_("The board, where the input does not give it (default: 15)")},
    {NULL},
};

static const TokeruCliOption run_options[] = {
    {"run", "N", N_("The length of a winning row (default: 5)")},
    {NULL},
};

static const TokeruCliOption game_options[] = {
    {"game", "N", N_("Which game of a file of several")},
    {NULL},
};

static const TokeruCliOption threat_options[] = {
    {"threats", NULL, N_("Count wins by threats (VCT) too, not only those by fours")},
    {.settings = tokeru_gomoku_settings, .groups = TOKERU_GOMOKU_THREATS},
    {NULL},
};

static const TokeruCliOption vcf_options[] = {
    {"all", NULL, N_("Also list every move that starts a win by fours")},
    {NULL},
};

static const TokeruCliOption vct_options[] = {
    {.settings = tokeru_gomoku_settings, .groups = TOKERU_GOMOKU_THREATS},
    {NULL},
};

#define LEVEL_OPTION                                                                               \
    {                                                                                              \
        "level", "1..5", N_("How well to play (default: 5)")                                       \
    }
#define NODES_OPTION                                                                               \
    {                                                                                              \
        "nodes", "N", N_("Look at N positions, for the same answer on every run")                  \
    }

static const TokeruCliOption move_options[] = {
    LEVEL_OPTION,
    NODES_OPTION,
    {"seed", "S", N_("Varies the choice among moves of equal worth")},
    {NULL},
};

static const TokeruCliOption analyse_options[] = {
    {"moves", "1..8", N_("How many moves to list (default: 5)")},
    NODES_OPTION,
    {NULL},
};

static const TokeruCliOption solve_options[] = {
    {"all", NULL, N_("Also give the result of every legal move")},
    {NULL},
};

static const TokeruCliOption engine_options[] = {LEVEL_OPTION, {NULL}};

static const TokeruCliAction actions[] = {
    {"judge",
     "FILE",
     N_("Say who has won in each diagram"),
     "board.txt",
     {rule_options, run_options},
     tokeru_gomoku_cli_judge},
    {"replay",
     "FILE",
     N_("Give the result of each game in a record"),
     "game.psq --rule renju",
     {rule_options},
     tokeru_gomoku_cli_replay},
    {"review",
     "FILE",
     N_("List the wins that each side had or missed, and find the losing move"),
     "game.sgf --threats",
     {rule_options, game_options, threat_options},
     tokeru_gomoku_cli_review},
    {"problems",
     "FILE",
     N_("Solve each problem of a set"),
     "problems.sgf --rule renju",
     {rule_options, vct_options},
     tokeru_gomoku_cli_problems},
    {"convert",
     "FILE",
     N_("Write every game as SGF, with its variations and comments"),
     "game.psq --output game.sgf",
     {rule_options},
     tokeru_gomoku_cli_convert},
    {"forbidden",
     "POSITION",
     N_("List Black’s forbidden points in renju"),
     "g8h8i9i10//b",
     {rule_options, game_options},
     tokeru_gomoku_cli_forbidden},
    {"vcf",
     "POSITION",
     N_("Find the shortest win by continuous fours"),
     "f8g8h8i9i10/e8/b",
     {rule_options, game_options, vcf_options},
     tokeru_gomoku_cli_vcf},
    {"vct",
     "POSITION",
     N_("Prove a win by continuous threats"),
     "g8h8i9i10//b",
     {rule_options, game_options, vct_options},
     tokeru_gomoku_cli_vct},
    {"defend",
     "POSITION",
     N_("List the moves that stop the opponent’s forced win"),
     "f8g8h8//w",
     {rule_options, game_options, threat_options},
     tokeru_gomoku_cli_defend},
    {"move",
     "POSITION",
     N_("Choose the computer’s move"),
     "h8i9j8 --level 3",
     {rule_options, run_options, game_options, move_options},
     tokeru_gomoku_cli_move},
    {"analyse",
     "POSITION",
     N_("Estimate the best moves, each with its chance and its line"),
     "h8i9j8 --rule renju",
     {rule_options, game_options, analyse_options},
     tokeru_gomoku_cli_analyse},
    {"solve",
     "POSITION",
     N_("Give the result of perfect play on a small board"),
     "//b --size 4x3 --run 3",
     {rule_options, run_options, game_options, solve_options},
     tokeru_gomoku_cli_solve},
    {"engine",
     NULL,
     N_("Play by the Gomocup protocol, on standard input and output"),
     "--level 4",
     {engine_options},
     tokeru_gomoku_cli_engine},
    {NULL},
};

const TokeruCliPuzzle tokeru_gomoku_cli = {
    "gomoku", N_("Five in a row: verdicts, renju’s rules and forced wins"), actions};
