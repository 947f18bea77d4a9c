#include "bench/gomoku/match.h"

#include "bench/gomoku/contestant.h"
#include "bench/gomoku/self-play.h"
#include "formats/gomoku/notation.h"
#include "solvers/parallel.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

#define NORMAL_95 1.96

/* Pairs are Tokeru's, and then the opponent's. */
typedef struct {
    const char *commands[2];
    Allowance allowances[2];
    TokeruGomokuRules rules;
    GPtrArray *openings; /* of games; empty for openings of its own */
    int games;
    gboolean shows_moves;
    atomic_int next_game;
    pthread_mutex_t lock; /* for all below */
    int wins[2], draws, moves[2], overruns[2];
    double seconds[2];
} Match;

/* An opening that comes round again is turned, so that the games differ. */
static TokeruGomokuGame *new_opening(const Match *match, int number)
{
    int count = (int)match->openings->len;
    if (!count)
        return self_play_even_opening(match->rules, number);
    TokeruGomokuGame *game = tokeru_gomoku_game_copy(match->openings->pdata[number % count]);
    for (guint i = 0; i < game->moves->len; i++) {
        TokeruGomokuMove *move = &g_array_index(game->moves, TokeruGomokuMove, i);
        move->point = tokeru_gomoku_turn_point(&match->rules, move->point,
                                               number / count %
                                                   tokeru_gomoku_count_symmetries(&match->rules));
    }
    return game;
}

static double elo_of(double score)
{
    return 400 * log10(score / (1 - score));
}

/* The interval is Wilson's. Draws and paired openings make the true one narrower. */
static void print_score(const Match *match)
{
    double games = match->wins[0] + match->wins[1] + match->draws;
    double score = (match->wins[0] + match->draws / 2.0) / games,
           pull = NORMAL_95 * NORMAL_95 / games;
    double middle = (score + pull / 2) / (1 + pull);
    double spread = sqrt(pull * score * (1 - score) + pull * pull / 4) / (1 + pull);
    printf("%s, %.0f games: +%d =%d -%d, %.1f%%, Elo %+.0f (95%%: %+.0f to %+.0f)",
           tokeru_gomoku_rule_names[match->rules.rule], games, match->wins[0], match->draws,
           match->wins[1], 100 * score, elo_of(score), elo_of(MAX(middle - spread, 0)),
           elo_of(MIN(middle + spread, 1)));
    for (int i = 0; i < 2; i++)
        printf("; %s %.0f ms a move, %d late", i ? "opponent" : "Tokeru",
               1000 * match->seconds[i] / MAX(match->moves[i], 1), match->overruns[i]);
    putchar('\n');
    fflush(stdout);
}

/* Returns the side that has won, or -1. A move on a stone or off the board loses. */
static int play_game(Match *match, Contestant **contestants, TokeruGomokuGame *game, int black)
{
    TokeruGomokuResult result;
    while (!(result = tokeru_gomoku_game_replay(game).result)) {
        TokeruGomokuPosition position;
        tokeru_gomoku_game_position(game, (int)game->moves->len, &position);
        int side = position.to_move == TOKERU_GOMOKU_BLACK ? black : !black;
        double seconds;
        TokeruGomokuPoint move = contestant_move(contestants[side], game, &seconds);
        pthread_mutex_lock(&match->lock);
        match->moves[side]++;
        match->seconds[side] += seconds;
        match->overruns[side] +=
            !match->allowances[side].nodes && seconds > match->allowances[side].seconds;
        pthread_mutex_unlock(&match->lock);
        if (!tokeru_gomoku_position_is_free(&position, move)) {
            printf("%s has made an impossible move\n", match->commands[side]);
            return !side;
        }
        tokeru_gomoku_game_add(game, move, position.to_move);
    }
    return result == TOKERU_GOMOKU_RESULT_DRAW    ? -1
           : result == TOKERU_GOMOKU_RESULT_BLACK ? black
                                                  : !black;
}

static void play_games(void *shared, int worker)
{
    Match *match = shared;
    g_autoptr(Contestant) own = contestant_new(match->commands[0], match->allowances[0]);
    g_autoptr(Contestant) opponent = contestant_new(match->commands[1], match->allowances[1]);
    for (int number = match->next_game++; number < match->games; number = match->next_game++) {
        g_autoptr(TokeruGomokuGame) game = new_opening(match, number / 2);
        contestant_start(own, &match->rules);
        contestant_start(opponent, &match->rules);
        int winner = play_game(match, (Contestant *[]){own, opponent}, game, number % 2);
        g_autofree char *moves = tokeru_gomoku_position_write(game, (int)game->moves->len);
        pthread_mutex_lock(&match->lock);
        ++*(winner < 0 ? &match->draws : &match->wins[winner]);
        if (match->shows_moves)
            printf("Tokeru has %s: %s\n", number % 2 ? "White" : "Black", moves);
        print_score(match);
        pthread_mutex_unlock(&match->lock);
    }
}

/* Lines of a rule, a tab and moves. Those of other rules are passed over. */
static bool read_openings(Match *match, const char *path, GError **error)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return false;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) fields = g_strsplit(g_strstrip(*line), "\t", 2);
        if (g_strcmp0(fields[0], tokeru_gomoku_rule_names[match->rules.rule]) != 0 || !fields[1])
            continue;
        TokeruGomokuGame *game = tokeru_gomoku_position_read(fields[1], match->rules, error);
        if (!game)
            return false;
        g_ptr_array_add(match->openings, game);
    }
    if (!match->openings->len)
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    "%s has no opening for this rule", path);
    return match->openings->len;
}

static bool choose_rule(Match *match, const char *name)
{
    while (tokeru_gomoku_rule_names[match->rules.rule] && name &&
           strcmp(tokeru_gomoku_rule_names[match->rules.rule], name) != 0)
        match->rules.rule++;
    return tokeru_gomoku_rule_names[match->rules.rule];
}

int match_run(int argc, char **argv)
{
    g_autoptr(GPtrArray) openings =
        g_ptr_array_new_with_free_func((GDestroyNotify)tokeru_gomoku_game_free);
    Match match = {.allowances = {{0.2}},
                   TOKERU_GOMOKU_USUAL_RULES,
                   openings,
                   100,
                   .lock = PTHREAD_MUTEX_INITIALIZER};
    g_autofree char *rule = NULL, *path = NULL, *own = NULL;
    int jobs = 1;
    const GOptionEntry entries[] = {
        {"rule", 0, 0, G_OPTION_ARG_STRING, &rule, "freestyle (the default), standard or renju",
         "RULE"},
        {"games", 0, 0, G_OPTION_ARG_INT, &match.games, "Two for each opening (100)", "N"},
        {"seconds", 0, 0, G_OPTION_ARG_DOUBLE, &match.allowances[0].seconds, "For a move (0.2)",
         "S"},
        {"nodes", 0, 0, G_OPTION_ARG_INT, &match.allowances[0].nodes,
         "For a move, in place of time", "N"},
        {"openings", 0, 0, G_OPTION_ARG_FILENAME, &path, "Lines of a rule, a tab and moves",
         "FILE"},
        {"jobs", 0, 0, G_OPTION_ARG_INT, &jobs, "Games at once (1)", "N"},
        {"own", 0, 0, G_OPTION_ARG_FILENAME, &own, "Plays in place of this build", "COMMAND"},
        {"moves", 0, 0, G_OPTION_ARG_NONE, &match.shows_moves, "Print each game"},
        {NULL},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("ENGINE-COMMAND");
    g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error) || argc != 2 || jobs < 1 ||
        !choose_rule(&match, rule) || (path && !read_openings(&match, path, &error))) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
        fprintf(stderr, "%s\n", error ? error->message : help);
        return 2;
    }
    match.commands[0] = own ? own : "'" CLI_PROGRAM "' gomoku engine";
    match.commands[1] = argv[1];
    match.allowances[1] = match.allowances[0];
    tokeru_parallel_run(jobs, play_games, &match);
    return 0;
}
