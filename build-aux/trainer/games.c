#include "games.h"

enum {
    MEMORY_BYTES = 256 << 10,
    VCF_POSITIONS = 2000,
    LONGEST_OPENING = 8,
    OPENING_SPREAD = 3,
    WHIM_PERCENT = 6, /* a search meets worse moves than good play has, and must judge them too */
    WHIM_CHOICES = 8,
    LOPSIDED = 3 * NETWORK_ONE / 2,
    OPENING_TRIES = 6,
};

typedef struct {
    TrainingGame *game;
    GRand *random;
    FourSearch *search;
    Evaluation *evaluation;
    Lookahead *lookahead;
} Table;

TokeruGomokuPosition training_game_start(const TrainingGame *game)
{
    TokeruGomokuPosition position;
    tokeru_gomoku_position_init(&position,
                                (TokeruGomokuRules){game->size, game->size, game->rule, FIVE});
    return position;
}

static Stone mover_of(const Table *table)
{
    return TOKERU_GOMOKU_BLACK + table->game->count % 2;
}

static void play(Table *table, TrainingMove move)
{
    tokeru_gomoku_evaluation_play(table->evaluation, move.played, mover_of(table));
    table->game->moves[table->game->count++] = move;
}

/* A few stones around a point that is more often near the middle. */
static void scatter_stones(Table *table)
{
    GRand *random = table->random;
    int size = table->game->size, stones = g_rand_int_range(random, 1, LONGEST_OPENING + 1);
    int x = (g_rand_int_range(random, 0, size) + g_rand_int_range(random, 0, size + 1)) / 2;
    int y = (g_rand_int_range(random, 0, size) + g_rand_int_range(random, 0, size + 1)) / 2;
    int spread = g_rand_int_range(random, OPENING_SPREAD - 1, OPENING_SPREAD + 2);
    while (table->game->count < stones) {
        int dx = g_rand_int_range(random, -spread, spread + 1);
        int dy = g_rand_int_range(random, -spread, spread + 1);
        Cell cell = cell_from_point(tokeru_gomoku_point(x, y)) + dy * BOARD_STRIDE + dx;
        if (board_allows(&table->search->board, cell, mover_of(table)))
            play(table, (TrainingMove){cell});
    }
}

static void play_opening(Table *table)
{
    for (int tries = 1;; tries++) {
        scatter_stones(table);
        Opinion opinion;
        tokeru_gomoku_evaluation_judge(table->evaluation, mover_of(table), &opinion);
        if (abs(opinion.score) < LOPSIDED || tries == OPENING_TRIES)
            return;
        for (; table->game->count; table->game->count--)
            tokeru_gomoku_evaluation_take_back(table->evaluation);
    }
}

/* False at the end of the game. */
static bool play_move(Table *table, int nodes)
{
    Budget *budget = &table->search->budget;
    Stone mover = mover_of(table);
    CellList line;
    ScoredMoves moves;
    budget_renew(budget, VCF_POSITIONS);
    if (tokeru_gomoku_fours_find(table->search, mover, &line)) {
        play(table, (TrainingMove){line.cells[0], line.cells[0], SCORE_WIN});
        return false;
    }
    tokeru_gomoku_lookahead_list(table->lookahead, mover, &moves);
    if (moves.count <= 1) {
        if (moves.count)
            play(table, (TrainingMove){moves.moves[0].cell});
        return moves.count;
    }
    budget_renew(budget, (uint64_t)nodes * POSITIONS_PER_NODE);
    for (int depth = 1;
         depth <= DEEPEST_SEARCH && !budget->ended && !score_is_decided(moves.moves[0].score);
         depth++)
        tokeru_gomoku_lookahead_search(table->lookahead, mover, depth, moves.moves, moves.count);
    ScoredMove best = moves.moves[0], played = best;
    if (g_rand_int_range(table->random, 0, 100) < WHIM_PERCENT &&
        !evaluation_has(table->evaluation, opponent_of(mover), PROSPECT_OPEN_FOUR))
        played = moves.moves[g_rand_int_range(table->random, 0, MIN(moves.count, WHIM_CHOICES))];
    play(table, (TrainingMove){played.cell, best.cell, best.score});
    return true;
}

void training_game_play(TrainingGame *game, const Network *network, int nodes, GRand *random)
{
    static const TokeruGomokuRule RULES[] = {TOKERU_GOMOKU_STANDARD,  TOKERU_GOMOKU_FREESTYLE,
                                             TOKERU_GOMOKU_FREESTYLE, TOKERU_GOMOKU_FREESTYLE,
                                             TOKERU_GOMOKU_RENJU,     TOKERU_GOMOKU_RENJU,
                                             TOKERU_GOMOKU_RENJU,     TOKERU_GOMOKU_RENJU};
    *game = (TrainingGame){RULES[g_rand_int_range(random, 0, G_N_ELEMENTS(RULES))],
                           TOKERU_GOMOKU_DEFAULT_SIZE};
    TokeruGomokuPosition start = training_game_start(game);
    g_autoptr(FourSearch) search = tokeru_gomoku_fours_new(&start, NULL);
    g_autoptr(Evaluation) evaluation = tokeru_gomoku_evaluation_new(&search->board, network);
    g_autoptr(TokeruGomokuMemory) memory = tokeru_gomoku_memory_new(MEMORY_BYTES);
    g_autoptr(Lookahead) lookahead = tokeru_gomoku_lookahead_new(search, evaluation, memory);
    Table table = {game, random, search, evaluation, lookahead};
    play_opening(&table);
    while (game->count < LONGEST_GAME && play_move(&table, nodes))
        continue;
}
