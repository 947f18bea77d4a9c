/* The games that the network learns from, which it plays against itself. */
#pragma once

#include "solvers/gomoku/lookahead.h"

enum {
    LONGEST_GAME = 120,
};

typedef struct {
    Cell played;
    Cell best; /* what the search chose, with its score; NO_CELL where there was no search */
    int16_t score;
} TrainingMove;

/* Plain numbers, so that a file of games is their bytes. Black moves first. */
typedef struct {
    int16_t rule, size, count;
    TrainingMove moves[LONGEST_GAME];
} TrainingGame;

/* Plays from a random opening until one side has a VCF, with `nodes` for each move. */
void training_game_play(TrainingGame *game, const Network *network, int nodes, GRand *random);

TokeruGomokuPosition training_game_start(const TrainingGame *game);
