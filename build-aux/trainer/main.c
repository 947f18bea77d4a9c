/* Makes solvers/gomoku/network.inc from nothing but self-play: the network plays a round of games,
 * learns from all games so far, and plays the next round a little better.
 *
 * Usage: trainer NETWORK-FILE GAMES-FILE [GAMES]. It goes on from the games that are in the file.
 */
#include "learner.h"

#include <stdio.h>

enum {
    DEFAULT_GAMES = 40000,
    FIRST_ROUND = 200,
    LARGEST_ROUND = 3000,
    LEAST_NODES = 300,
    MOST_NODES = 2000,
    GAMES_PER_NODE = 10,  /* deep searches are wasted on a network that knows little */
    DRAWS_PER_SAMPLE = 6, /* for each new one */
    LAST_DRAWS_PER_SAMPLE = 5,
};

typedef struct {
    const char *network_path;
    FILE *games;
    int game_count;
    GRand *random;
    GPtrArray *samples;
    Learner *learner;
    Network network;
} Training;

static void print_losses(const char *name, Losses losses)
{
    printf("  %s: score loss %.4f, rank loss %.3f, best move first %.1f%%\n", name,
           losses.score / losses.samples, losses.rank / losses.ranked,
           100.0 * losses.ranked_first / losses.ranked);
    fflush(stdout);
}

static void write_network(const Training *training)
{
    g_autoptr(GString) text = g_string_new("/* A Network, as ./dev train has written it. */\n");
    for (size_t i = 1; i <= G_N_ELEMENTS(training->network.numbers); i++)
        g_string_append_printf(text, i % (2 * FEATURES) ? "%d," : "%d,\n",
                               training->network.numbers[i - 1]);
    g_string_append_c(text, '\n');
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(training->network_path, text->str, -1, &error))
        g_error("%s", error->message);
}

static void learn(Training *training, int draws)
{
    print_losses("learnt",
                 learner_fit(training->learner, training->samples, draws, training->random));
    learner_export(training->learner, &training->network);
    write_network(training);
}

static void play_round(Training *training, int games)
{
    int nodes = MIN(LEAST_NODES + training->game_count / GAMES_PER_NODE, MOST_NODES);
    guint before = training->samples->len;
    for (int i = 0; i < games; i++) {
        TrainingGame game;
        g_autoptr(GRand) random = g_rand_new_with_seed(training->game_count++);
        training_game_play(&game, &training->network, nodes, random);
        samples_add_game(training->samples, &game);
        if (fwrite(&game, sizeof game, 1, training->games) != 1 || fflush(training->games))
            g_error("The games cannot be written");
    }
    printf("%d games, %u positions, %d nodes a move, %.0f s\n", training->game_count,
           training->samples->len, nodes, (double)clock() / CLOCKS_PER_SEC);
    print_losses("unseen", learner_test(training->learner, training->samples, before));
    learn(training, (int)(training->samples->len - before) * DRAWS_PER_SAMPLE);
}

int main(int argc, char **argv)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) samples = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Learner) learner = learner_new(random);
    FILE *games = argc >= 3 ? fopen(argv[2], "a+b") : NULL;
    if (!games) {
        fputs("Usage: trainer NETWORK-FILE GAMES-FILE [GAMES]\n", stderr);
        return 2;
    }
    int wanted = argc > 3 ? (int)g_ascii_strtoll(argv[3], NULL, 10) : DEFAULT_GAMES;
    Training training = {argv[1], games, 0, random, samples, learner};
    for (TrainingGame game; fread(&game, sizeof game, 1, games) == 1; training.game_count++)
        samples_add_game(samples, &game);
    learner_export(learner, &training.network);
    if (samples->len && training.game_count < wanted)
        learn(&training, (int)samples->len * LAST_DRAWS_PER_SAMPLE);
    while (training.game_count < wanted)
        play_round(&training, MIN(CLAMP(training.game_count / 2, FIRST_ROUND, LARGEST_ROUND),
                                  wanted - training.game_count));
    learn(&training, (int)samples->len * LAST_DRAWS_PER_SAMPLE);
    return fclose(games) != 0;
}
