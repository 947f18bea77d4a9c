#include "solvers/gomoku/player.h"

#include "solvers/gomoku/lookahead.h"
#include "solvers/gomoku/prover.h"

#include <stdlib.h>
#include <string.h>

#define DEFAULT_SECONDS 2.0
/* The rest of the time is for a busy machine to notice the deadline and free the tables. */
#define THINKING_SHARE 0.9
#define SPARE_SECONDS 0.03
#define VCF_SHARE 0.5
#define ATTACK_SHARE 0.2
#define SAFETY_SHARE 0.06

enum {
    /* Searched even after Stop: enough for the VCFs of real games, and soon over. */
    UNSTOPPABLE_VCF_POSITIONS = 20000,
    SHORTENING_POSITIONS = 200000,
    SAFETY_DEPTH = 4, /* shallower searches change their mind too often to be worth checking */
    TABLE_ENTRIES_PER_SECOND = 300000,
    MOST_TABLE_ENTRIES = 1 << 20,
    POSITIONS_PER_TABLE_ENTRY = 16,
};

/* What a move is worth at first sight, besides its evaluation. */
enum {
    NEIGHBOUR_WORTH = 10,
    OPEN_FOUR_WORTH = 5000,
    STOPPING_A_THREE_WORTH = 700,
};

typedef struct {
    int noise;   /* the most that chance adds to a move's worth at first sight */
    int caution; /* percent: how much the opponent's shapes count beside its own */
    bool finds_vcf;
    int depth;        /* of the look ahead */
    int breadth;      /* the moves that it considers, the best at first sight; 0 for all */
    int positions;    /* for the look ahead; 0 for as many as the time allows */
    int threat_fours; /* 0 goes without the threat solver */
} Level;

static const Level LEVELS[TOKERU_GOMOKU_MAX_LEVEL] = {
    {.noise = 650, .caution = 20},
    {.noise = 400, .caution = 42},
    {.noise = 20, .caution = 80, .finds_vcf = true},
    {.noise = 4, .caution = 200, .finds_vcf = true, .depth = 3, .breadth = 6, .positions = 30000},
    {.noise = 4, .caution = 100, .finds_vcf = true, .depth = 40, .threat_fours = 2},
};

typedef struct {
    const Level *level;
    Stone mover;
    double seconds;
    TokeruProgress *clock;
    FourSearch *search;
    Evaluation *evaluation;
    ScoredMoves moves;  /* the best first */
    Cell most_stubborn; /* of the moves proved to lose, the one whose proof took longest */
    uint64_t hardest_refutation;
} Turn;

static int compare_moves(const void *a, const void *b)
{
    const ScoredMove *first = a, *second = b;
    return first->score != second->score ? second->score - first->score
                                         : first->cell - second->cell;
}

/* Of the moves that are most urgent, only these are kept. */
typedef enum {
    URGENCY_FORBIDDEN,
    URGENCY_REMOTE,
    URGENCY_NEAR,
    URGENCY_BLOCK,
    URGENCY_FIVE,
} Urgency;

static Urgency urgency_of(const Turn *turn, Cell cell)
{
    Rating own = evaluation_rating(turn->evaluation, cell, turn->mover);
    Rating other = evaluation_rating(turn->evaluation, cell, opponent_of(turn->mover));
    if (evaluation_forbids(turn->evaluation, cell, turn->mover))
        return URGENCY_FORBIDDEN;
    if (own.prospect == PROSPECT_FIVE)
        return URGENCY_FIVE;
    if (other.prospect == PROSPECT_FIVE)
        return URGENCY_BLOCK;
    return MAX(own.strongest, other.strongest) >= PATTERN_TWO ? URGENCY_NEAR : URGENCY_REMOTE;
}

static int first_sight(const Turn *turn, Cell cell, GRand *random)
{
    Rating own = evaluation_rating(turn->evaluation, cell, turn->mover);
    Rating other = evaluation_rating(turn->evaluation, cell, opponent_of(turn->mover));
    int attack = own.worth + (own.prospect == PROSPECT_OPEN_FOUR ? OPEN_FOUR_WORTH : 0);
    int defence = other.worth + (other.prospect == PROSPECT_OPEN_FOUR ? STOPPING_A_THREE_WORTH : 0);
    return attack + defence * turn->level->caution / 100 +
           NEIGHBOUR_WORTH * turn->evaluation->neighbours[cell] +
           g_rand_int_range(random, 0, turn->level->noise + 1);
}

static int centrality(const Board *board, Cell cell)
{
    return -abs(cell_x(cell) - BOARD_MARGIN - board->width / 2) -
           abs(cell_y(cell) - BOARD_MARGIN - board->height / 2);
}

static Urgency list_moves(Turn *turn, uint32_t seed)
{
    const Board *board = &turn->search->board;
    g_autoptr(GRand) random = g_rand_new_with_seed(seed ^ (uint32_t)board->hash);
    Urgency most = URGENCY_FORBIDDEN;
    CellList cells;
    tokeru_gomoku_board_list_empty(board, &cells);
    for (int i = 0; i < cells.count; i++) {
        Cell cell = cells.cells[i];
        Urgency urgency = urgency_of(turn, cell);
        if (urgency > most)
            turn->moves.count = 0;
        most = MAX(most, urgency);
        if (urgency == most)
            turn->moves.moves[turn->moves.count++] =
                (ScoredMove){cell, urgency == URGENCY_REMOTE ? centrality(board, cell)
                                                             : first_sight(turn, cell, random)};
    }
    qsort(turn->moves.moves, turn->moves.count, sizeof(ScoredMove), compare_moves);
    return most;
}

static void set_budget(Turn *turn, TokeruProgress *clock, uint64_t positions)
{
    turn->search->budget.progress = clock;
    budget_renew(&turn->search->budget, positions);
}

static TokeruProgress *share_of_time(const Turn *turn, double share)
{
    TokeruProgress *clock = tokeru_progress_new_step(turn->clock, 0, 0);
    tokeru_progress_set_time_limit(clock, turn->seconds * share);
    return clock;
}

static Cell find_vcf(Turn *turn)
{
    g_autoptr(TokeruProgress) clock = share_of_time(turn, VCF_SHARE);
    CellList line;
    set_budget(turn, NULL, UNSTOPPABLE_VCF_POSITIONS);
    bool found = tokeru_gomoku_fours_find(turn->search, turn->mover, &line);
    if (!found && turn->search->budget.ended) {
        set_budget(turn, clock, 0);
        found = tokeru_gomoku_fours_find(turn->search, turn->mover, &line);
    }
    set_budget(turn, turn->clock, SHORTENING_POSITIONS);
    if (!found)
        return NO_CELL;
    tokeru_gomoku_fours_shorten(turn->search, turn->mover, &line);
    return line.cells[0];
}

static Prover *new_prover(const Turn *turn, Stone attacker)
{
    return tokeru_gomoku_prover_new(
        (Threats){turn->search, attacker, opponent_of(attacker), turn->level->threat_fours});
}

static Cell find_vct(Turn *turn, Prover *prover, double share)
{
    g_autoptr(TokeruProgress) clock = share_of_time(turn, share);
    Cell move = NO_CELL;
    set_budget(turn, clock, 0);
    tokeru_gomoku_prover_solve(prover, &move);
    set_budget(turn, turn->clock, 0);
    return move;
}

static bool allows_vct(Turn *turn, Prover *prover, Cell cell)
{
    board_toggle(&turn->search->board, cell, turn->mover);
    bool loses = find_vct(turn, prover, SAFETY_SHARE);
    board_toggle(&turn->search->board, cell, turn->mover);
    return loses;
}

/* Drops the leading moves for as long as the opponent is proved to win after them.
 * `safe` has those that have passed before. */
static bool drop_losing_moves(Turn *turn, Prover *prover, CellSet *safe)
{
    ScoredMoves *moves = &turn->moves;
    int dropped = 0;
    for (; dropped < moves->count && !cell_set_has(safe, moves->moves[dropped].cell); dropped++) {
        uint64_t before = turn->search->budget.spent;
        if (!allows_vct(turn, prover, moves->moves[dropped].cell))
            break;
        if (turn->search->budget.spent - before > turn->hardest_refutation) {
            turn->hardest_refutation = turn->search->budget.spent - before;
            turn->most_stubborn = moves->moves[dropped].cell;
        }
    }
    moves->count -= dropped;
    memmove(moves->moves, moves->moves + dropped, moves->count * sizeof(ScoredMove));
    if (moves->count)
        cell_set_add(safe, moves->moves[0].cell);
    return dropped > 0;
}

/* Touching a large table for the first time would take up a short turn. */
static int table_bits(const Turn *turn)
{
    int positions = turn->level->positions;
    double entries = positions ? (double)positions / POSITIONS_PER_TABLE_ENTRY
                               : turn->seconds * TABLE_ENTRIES_PER_SECOND;
    return (int)g_bit_storage((gulong)MIN(entries, MOST_TABLE_ENTRIES));
}

static void deepen(Turn *turn)
{
    const Level *level = turn->level;
    g_autoptr(Lookahead) lookahead =
        tokeru_gomoku_lookahead_new(turn->search, turn->evaluation, table_bits(turn));
    g_autoptr(Prover) prover = new_prover(turn, opponent_of(turn->mover));
    if (level->breadth)
        turn->moves.count = MIN(turn->moves.count, level->breadth);
    CellSet safe = {0};
    set_budget(turn, turn->clock, level->positions);
    for (int depth = 1; depth <= level->depth && turn->moves.count && !turn->search->budget.ended;
         depth++) {
        tokeru_gomoku_lookahead_search(lookahead, turn->mover, depth, &turn->moves);
        if (level->threat_fours && depth >= SAFETY_DEPTH && drop_losing_moves(turn, prover, &safe))
            depth--;
        else if (depth >= SAFETY_DEPTH && abs(turn->moves.moves[0].score) > SCORE_DECIDED)
            return;
    }
}

static Cell think(Turn *turn)
{
    Cell win = find_vcf(turn);
    if (!win && turn->level->threat_fours) {
        g_autoptr(Prover) prover = new_prover(turn, turn->mover);
        win = find_vct(turn, prover, ATTACK_SHARE);
    }
    if (win)
        return win;
    if (turn->level->depth)
        deepen(turn);
    bool lost = !turn->moves.count || turn->moves.moves[0].score < -SCORE_DECIDED;
    return lost && turn->most_stubborn ? turn->most_stubborn : turn->moves.moves[0].cell;
}

TokeruGomokuPoint tokeru_gomoku_choose_move(const TokeruGomokuPosition *position,
                                            TokeruGomokuPlayer player, TokeruProgress *progress)
{
    if (tokeru_gomoku_check_searchable(position) != TOKERU_GOMOKU_NONE ||
        tokeru_gomoku_position_is_full(position))
        return TOKERU_GOMOKU_NO_POINT;
    double limit = player.seconds > 0 ? player.seconds : DEFAULT_SECONDS;
    double seconds = MAX(limit / 2, limit * THINKING_SHARE - SPARE_SECONDS);
    g_autoptr(TokeruProgress) clock = tokeru_progress_new_step(progress, 0, 0);
    tokeru_progress_set_time_limit(clock, seconds);
    g_autoptr(FourSearch) search = tokeru_gomoku_fours_new(position, clock);
    g_autoptr(Evaluation) evaluation = tokeru_gomoku_evaluation_new(&search->board);
    int level = CLAMP(player.level, TOKERU_GOMOKU_MIN_LEVEL, TOKERU_GOMOKU_MAX_LEVEL);
    Turn turn = {&LEVELS[level - 1], position->to_move, seconds, clock, search, evaluation};
    bool has_choice = list_moves(&turn, player.seed) == URGENCY_NEAR && turn.moves.count > 1;
    return cell_to_point(has_choice && turn.level->finds_vcf ? think(&turn)
                                                             : turn.moves.moves[0].cell);
}
