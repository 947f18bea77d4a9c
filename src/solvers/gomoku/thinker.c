#include "solvers/gomoku/thinker.h"

#include "solvers/gomoku/lookahead.h"
#include "solvers/gomoku/prover.h"
#include "solvers/parallel.h"

#include <math.h>
#include <string.h>

enum {
    THREAT_FOURS = 2,
    FIRST_PROVING_DEPTH =
        4, /* shallower searches change their mind too often to be worth testing */
    /* Of the positions that a search has taken, the parts that proofs then get. */
    ATTACK_DIVISOR = 12,
    SAFETY_DIVISOR = 12,
    LEAST_PROOF_POSITIONS = 500,
    DEPTHS_TO_CONFIRM = 4, /* a win or a loss that the look ahead sees */
    MEMORY_PER_NODE = 8,
    NODES_PER_SECOND = 500000,
    MOST_MEMORY = 64 << 20,
};

typedef struct {
    const TokeruGomokuPosition *position;
    TokeruGomokuThinking thinking;
    TokeruProgress *watcher, *clock;
    TokeruGomokuEstimate *estimate;
} Task;

/* One thread's search. */
typedef struct {
    const Task *task;
    Stone mover;
    FourSearch *search;
    Evaluation *evaluation;
    Lookahead *lookahead;
    Prover *attack, *safety;
    bool has_no_attack;
    /* First the `won` that are proved to win, then the open ones, and from `lost` on those that are
     * proved to lose, the last to fall first. */
    ScoredMoves moves;
    int won, lost;
} Thinker;

/* Where no stones are near each other, the free points nearest the middle. */
static void list_central_moves(Thinker *thinker)
{
    Board *board = &thinker->search->board;
    Cell middle = cell_from_point(tokeru_gomoku_point(board->width / 2, board->height / 2));
    Cell block = tokeru_gomoku_board_fives(board, opponent_of(thinker->mover)).first;
    CellList cells;
    tokeru_gomoku_board_list_empty(board, &cells);
    for (int distance = 0; distance < 2 * TOKERU_GOMOKU_MAX_SIZE && !thinker->moves.count;
         distance++) {
        for (int i = 0; i < cells.count; i++) {
            Cell cell = cells.cells[i];
            if (abs(cell_x(cell) - cell_x(middle)) + abs(cell_y(cell) - cell_y(middle)) ==
                    distance &&
                !board_forbids(board, cell, thinker->mover))
                thinker->moves.moves[thinker->moves.count++] =
                    (ScoredMove){cell, .score = block ? -SCORE_WIN : 0};
        }
    }
}

static void thinker_init(Thinker *thinker, const Task *task)
{
    Stone mover = task->position->to_move, other = opponent_of(mover);
    FourSearch *search = tokeru_gomoku_fours_new(task->position, task->clock);
    Evaluation *evaluation = tokeru_gomoku_evaluation_new(&search->board, &tokeru_gomoku_network);
    *thinker = (Thinker){task,
                         mover,
                         search,
                         evaluation,
                         tokeru_gomoku_lookahead_new(search, evaluation, task->thinking.memory),
                         tokeru_gomoku_prover_new((Threats){search, mover, other, THREAT_FOURS}),
                         tokeru_gomoku_prover_new((Threats){search, other, mover, THREAT_FOURS})};
    tokeru_gomoku_lookahead_list(thinker->lookahead, mover, &thinker->moves);
    if (!thinker->moves.count)
        list_central_moves(thinker);
    thinker->lost = thinker->moves.count;
}

static void thinker_clear(Thinker *thinker)
{
    tokeru_gomoku_prover_free(thinker->safety);
    tokeru_gomoku_prover_free(thinker->attack);
    tokeru_gomoku_lookahead_free(thinker->lookahead);
    tokeru_gomoku_evaluation_free(thinker->evaluation);
    tokeru_gomoku_fours_free(thinker->search);
}

/* Gives the next search `positions`, or all that is left for 0. False if nothing is left. */
static bool allow(Thinker *thinker, uint64_t positions)
{
    Budget *budget = &thinker->search->budget;
    uint64_t limit = thinker->task->thinking.nodes * POSITIONS_PER_NODE;
    budget_renew(budget, positions);
    if (limit) {
        budget->limit = budget->limit ? MIN(budget->limit, limit) : limit;
        budget->ended |= budget->spent >= limit;
    }
    return !budget->ended;
}

static void move_to(ScoredMoves *moves, int from, int to)
{
    ScoredMove move = moves->moves[from];
    for (int step = from < to ? 1 : -1; from != to; from += step)
        moves->moves[from] = moves->moves[from + step];
    moves->moves[to] = move;
}

static void look_for_win(Thinker *thinker, uint64_t positions)
{
    Cell win = NO_CELL;
    if (thinker->won || thinker->has_no_attack || !allow(thinker, positions))
        return;
    thinker->has_no_attack =
        tokeru_gomoku_prover_solve(thinker->attack, &win) == TOKERU_GOMOKU_NONE;
    if (!win)
        return;
    ScoredMoves *moves = &thinker->moves;
    int at = 0;
    while (at < moves->count && moves->moves[at].cell != win)
        at++;
    if (at == moves->count)
        moves->moves[moves->count++] = (ScoredMove){win};
    thinker->lost += at >= thinker->lost;
    move_to(moves, at, thinker->won++);
}

static bool is_refuted(Thinker *thinker, Cell cell, uint64_t positions)
{
    Board *board = &thinker->search->board;
    Cell refutation = NO_CELL;
    if (board_makes_five(board, cell, thinker->mover) || !allow(thinker, positions))
        return false;
    board_toggle(board, cell, thinker->mover);
    tokeru_gomoku_prover_solve(thinker->safety, &refutation);
    board_toggle(board, cell, thinker->mover);
    return refutation;
}

/* How many moves, from the first, need a score of their own. */
static int leaders(const Thinker *thinker)
{
    return MIN(thinker->task->thinking.choices, thinker->lost);
}

/* True if a leading move was proved to lose. */
static bool drop_losing_moves(Thinker *thinker, uint64_t positions)
{
    int before = thinker->lost;
    for (int i = leaders(thinker) - 1; i >= thinker->won; i--)
        if (is_refuted(thinker, thinker->moves.moves[i].cell, positions))
            move_to(&thinker->moves, i, --thinker->lost);
    return thinker->lost < before;
}

static TokeruGomokuChoice describe_move(Thinker *thinker, int index)
{
    ScoredMove move = thinker->moves.moves[index];
    double chance = 1 / (1 + exp(-(double)move.score / NETWORK_ONE));
    TokeruGomokuChoice choice = {.chance = CLAMP(round(100 * chance), 1, 99) / 100};
    if (index < thinker->won)
        choice = (TokeruGomokuChoice){TOKERU_GOMOKU_PROVED_WIN, 1};
    else if (index >= thinker->lost)
        choice = (TokeruGomokuChoice){TOKERU_GOMOKU_PROVED_LOSS, 0};
    CellList line;
    tokeru_gomoku_lookahead_line(thinker->lookahead, thinker->mover, move.cell, &line);
    choice.line_count = line.count = MIN(line.count, TOKERU_GOMOKU_LONGEST_LINE);
    tokeru_gomoku_line_to_points(&line, choice.line);
    return choice;
}

static void report(Thinker *thinker, int depth)
{
    const Task *task = thinker->task;
    TokeruGomokuEstimate *estimate = task->estimate;
    estimate->count = MIN(task->thinking.choices, thinker->moves.count);
    estimate->depth = depth;
    estimate->nodes = thinker->search->budget.spent / POSITIONS_PER_NODE;
    for (int i = 0; i < estimate->count; i++)
        estimate->choices[i] = describe_move(thinker, i);
    if (tokeru_progress_wants_snapshot(task->watcher))
        tokeru_progress_publish(task->watcher, g_memdup2(estimate, sizeof *estimate));
}

/* False if it was cut short. */
static bool search_leaders(Thinker *thinker, int depth)
{
    ScoredMove *moves = thinker->moves.moves;
    allow(thinker, 0);
    for (int i = thinker->won; i < leaders(thinker) && !thinker->search->budget.ended; i++) {
        tokeru_gomoku_lookahead_search(thinker->lookahead, thinker->mover, depth, moves + i,
                                       thinker->lost - i);
        for (int j = i; j > thinker->won && moves[j].score > moves[j - 1].score; j--)
            move_to(&thinker->moves, j, j - 1);
    }
    return !thinker->search->budget.ended;
}

static bool is_plain(const Thinker *thinker, int decided_depths)
{
    return thinker->won >= leaders(thinker) ||
           (thinker->task->thinking.choices == 1 &&
            (thinker->moves.count == 1 || decided_depths >= DEPTHS_TO_CONFIRM));
}

static void lead(Thinker *thinker)
{
    const Budget *budget = &thinker->search->budget;
    bool proves = !thinker->task->thinking.without_proofs;
    int depth = 0, decided_depths = 0;
    while (depth < DEEPEST_SEARCH) {
        uint64_t before = budget->spent;
        if (!search_leaders(thinker, depth + 1))
            break;
        uint64_t taken = budget->spent - before;
        bool decided = score_is_decided(thinker->moves.moves[0].score);
        /* The look ahead is soon done with a decided position, and then only a proof adds to it. */
        uint64_t least = (uint64_t)LEAST_PROOF_POSITIONS << MIN(decided_depths, DEEPEST_SEARCH / 5);
        if (proves && depth + 1 >= FIRST_PROVING_DEPTH) {
            look_for_win(thinker, MAX(taken / ATTACK_DIVISOR, least));
            bool chooses = !decided || thinker->task->thinking.choices > 1;
            if (chooses &&
                drop_losing_moves(thinker,
                                  MAX(taken / SAFETY_DIVISOR / MAX(leaders(thinker), 1), least)))
                continue;
        }
        decided_depths = decided ? decided_depths + 1 : 0;
        report(thinker, ++depth);
        if (is_plain(thinker, decided_depths))
            break;
    }
    report(thinker, depth);
}

static void work(void *shared, int worker)
{
    const Task *task = shared;
    Thinker thinker;
    thinker_init(&thinker, task);
    if (worker == 0) {
        if (thinker.moves.count)
            lead(&thinker);
        tokeru_progress_stop(task->clock);
    }
    /* Out of step with the first thread, so that they do not all search the same nodes. */
    for (int depth = 1 + worker % 2; worker && depth <= DEEPEST_SEARCH; depth += 2)
        if (!search_leaders(&thinker, depth))
            break;
    thinker_clear(&thinker);
}

/* Touching a large table for the first time would take up a short turn. */
static size_t memory_for(TokeruGomokuThinking thinking)
{
    double nodes = thinking.nodes ? (double)thinking.nodes : thinking.seconds * NODES_PER_SECOND;
    return nodes > 0 ? (size_t)MIN(nodes * MEMORY_PER_NODE, MOST_MEMORY) : MOST_MEMORY;
}

void tokeru_gomoku_think(const TokeruGomokuPosition *position, TokeruGomokuThinking thinking,
                         TokeruProgress *progress, TokeruGomokuEstimate *estimate)
{
    *estimate = (TokeruGomokuEstimate){position->rules};
    if (tokeru_gomoku_check_searchable(position) != TOKERU_GOMOKU_NONE)
        return;
    g_autoptr(TokeruProgress) clock = tokeru_progress_new_step(progress, 0, 0);
    if (thinking.seconds > 0)
        tokeru_progress_set_time_limit(clock, thinking.seconds);
    g_autoptr(TokeruGomokuMemory) memory =
        thinking.memory ? NULL : tokeru_gomoku_memory_new(memory_for(thinking));
    if (memory)
        thinking.memory = memory;
    thinking.choices = CLAMP(thinking.choices, 1, TOKERU_GOMOKU_MOST_CHOICES);
    int threads = MIN(tokeru_progress_get_threads(progress), MAX((int)g_get_num_processors(), 2));
    tokeru_parallel_run(thinking.nodes ? 1 : threads, work,
                        &(Task){position, thinking, progress, clock, estimate});
}
