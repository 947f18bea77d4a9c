#include "solvers/gomoku/fours.h"

#include <stdlib.h>

enum {
    FIRST_FAILURE_BITS = 10,
    MOST_FAILURE_BYTES = 32 << 20,
    MOST_IDLE_FOURS = 32,
    FIRST_LOOK_POSITIONS = 20000,
    FIRST_TRANSPOSITION = 4, /* the stones played before two orders can meet */
};

typedef struct {
    FourSearch *search;
    Board *board;
    Stone attacker, defender;
    bool quick, is_limited;
    uint64_t salt;       /* keeps apart the failures of each side, and those of quick searches */
    uint64_t give_up_at; /* positions spent */
    uint64_t cuts;       /* how often the limit on fours has ended a line */
    CellList *line;
} Walk;

typedef struct {
    Cell attack, block;
    int16_t index; /* in the list of its step */
} Four;

/* Fours that are known to fail in a position, and whose blocks do nothing but block. */
typedef struct {
    int count;
    Four fours[MOST_IDLE_FOURS];
} IdleFours;

/* One position on the way, with the attacker to move. */
typedef struct {
    int played, fours_left;
    Fives forced;
    const CellList *fours;
    int inherited;   /* how many of `fours`, from the first, a quick search carries on with */
    IdleFours *idle; /* NULL in a quick search */
} Step;

FourSearch *tokeru_gomoku_fours_new(const TokeruGomokuPosition *position, TokeruProgress *progress)
{
    FourSearch *search = g_new0(FourSearch, 1);
    tokeru_gomoku_board_init(&search->board, position);
    search->budget.progress = progress;
    search->failure_bits = FIRST_FAILURE_BITS;
    search->failures = g_new0(uint64_t, 1U << FIRST_FAILURE_BITS);
    return search;
}

void tokeru_gomoku_fours_free(FourSearch *search)
{
    if (search)
        g_free(search->failures);
    g_free(search);
}

static uint64_t *failure_slot(const FourSearch *search, uint64_t key)
{
    return &search->failures[key >> (64 - search->failure_bits)];
}

static void grow_failures(FourSearch *search)
{
    g_autofree uint64_t *old = search->failures;
    size_t count = (size_t)1 << search->failure_bits++;
    search->failures = g_new0(uint64_t, 2 * count);
    for (size_t i = 0; i < count; i++)
        if (old[i])
            *failure_slot(search, old[i]) = old[i];
}

static uint64_t failure_key(const Walk *walk, uint64_t hash)
{
    return (hash ^ walk->salt) & ~(uint64_t)ANY_FOURS;
}

static bool is_remembered(int played, int fours_left)
{
    return played >= FIRST_TRANSPOSITION && fours_left > 1;
}

static void store_failure(Walk *walk, int fours)
{
    FourSearch *search = walk->search;
    uint64_t key = failure_key(walk, walk->board->hash);
    *failure_slot(search, key) = key | fours;
    /* A quick search meets a position again soon or never, and a small table stays in the cache. */
    if (!walk->quick && ++search->stores >> (search->failure_bits - 1) &&
        sizeof *search->failures << search->failure_bits <
            budget_share(&search->budget, MOST_FAILURE_BYTES))
        grow_failures(search);
}

/* Where many fours can come in any order, most lead to a position that has failed already. So this
 * asks before the four is played. */
static bool failed_before(Walk *walk, const Step *step, Four four)
{
    int fours_left = step->fours_left - 1;
    if (!is_remembered(step->played + 2, fours_left))
        return false;
    uint64_t key = failure_key(walk, walk->board->hash ^ stone_key(four.attack, walk->attacker) ^
                                         stone_key(four.block, walk->defender));
    uint64_t fours = *failure_slot(walk->search, key) ^ key;
    if (fours > ANY_FOURS || (int)fours < fours_left)
        return false;
    budget_spend(&walk->search->budget, 1);
    walk->cuts += fours != ANY_FOURS;
    return true;
}

/* A five point of the attacker's stone on `attack` that the defender may take, or NO_CELL. */
static Cell legal_block(Board *board, Cell attack, Stone attacker)
{
    Lanes fives = board_points_through(board, attack, attacker, FIVE - 1);
    for (int i = 0; i < DIRECTIONS; i++)
        for (uint32_t mask = fives[i]; mask; mask &= mask - 1)
            if (!board_forbids(board, cell_along(attack, i, mask), opponent_of(attacker)))
                return cell_along(attack, i, mask);
    return NO_CELL;
}

/* If the four cannot be stopped, ends the line with it. */
static bool four_wins(Walk *walk, int played, Cell attack, Fives fives)
{
    Cell block = fives.first;
    if (walk->defender == walk->board->restricted &&
        (fives.second || board_may_be_foul(walk->board, block))) {
        board_toggle(walk->board, attack, walk->attacker);
        block = legal_block(walk->board, attack, walk->attacker);
        board_toggle(walk->board, attack, walk->attacker);
    }
    if (block && !fives.second)
        return false;
    walk->line->count = played;
    cell_list_add(walk->line, attack);
    if (block)
        cell_list_add(walk->line, block);
    cell_list_add(walk->line, block == fives.first ? fives.second : fives.first);
    return true;
}

static void add_unlisted(const Walk *walk, const Cell *cells, int count, int fresh, CellList *next)
{
    for (int i = 0; i < count; i++) {
        bool skip = walk->board->cells[cells[i]] != TOKERU_GOMOKU_EMPTY;
        for (int j = 0; j < fresh; j++)
            skip |= next->cells[j] == cells[i];
        if (!skip)
            cell_list_add(next, cells[i]);
    }
}

/* The fours that the attack makes possible come first: they are the likeliest to win. A quick
 * search keeps few of the others. Returns how many of the list the step after inherits. */
static int list_next_fours(const Walk *walk, const Step *step, Four four, CellList *next)
{
    next->count = 0;
    cell_list_add_lanes(next, four.attack,
                        board_points_through(walk->board, four.attack, walk->attacker, FIVE - 2));
    int fresh = next->count;
    if (!walk->quick || step->forced.first) {
        add_unlisted(walk, step->fours->cells, step->fours->count, fresh, next);
        return next->count;
    }
    if (step->fours_left == 2)
        return fresh;
    add_unlisted(walk, step->fours->cells, step->inherited, fresh, next);
    int inherited = next->count;
    if (step->played == 0)
        add_unlisted(walk, step->fours->cells + four.index + 1, step->fours->count - four.index - 1,
                     fresh, next);
    return inherited;
}

static bool are_in_line(Cell a, Cell b)
{
    int dx = abs(cell_x(a) - cell_x(b)), dy = abs(cell_y(a) - cell_y(b));
    return (dx == dy || !dx || !dy) && MAX(dx, dy) <= PATTERN_REACH;
}

static void note_failure(const Walk *walk, IdleFours *idle, Four four)
{
    const Board *board = walk->board;
    if (idle->count < MOST_IDLE_FOURS &&
        !board_fives_through(board, four.block, walk->defender).first &&
        !(walk->defender == board->restricted && board_may_be_foul(board, four.block)))
        idle->fours[idle->count++] = four;
}

/* An idle four that `four` does not touch fails after it too: the other order of the two was legal,
 * and has led to the same position. */
static void keep_idle(const Walk *walk, const Step *step, Four four, IdleFours *kept)
{
    kept->count = 0;
    if (step->forced.first ||
        (walk->attacker == walk->board->restricted && board_may_be_foul(walk->board, four.attack)))
        return;
    for (int i = 0; i < step->idle->count; i++) {
        Four idle = step->idle->fours[i];
        if (!are_in_line(idle.attack, four.attack) && !are_in_line(idle.block, four.block) &&
            idle.attack != four.block && idle.block != four.attack)
            kept->fours[kept->count++] = idle;
    }
}

static bool is_idle(const Step *step, Cell attack)
{
    for (int i = 0; step->idle && i < step->idle->count; i++)
        if (step->idle->fours[i].attack == attack)
            return true;
    return false;
}

static bool visit(Walk *walk, const Step *step);

static bool follow(Walk *walk, const Step *step, Four four)
{
    Board *board = walk->board;
    IdleFours idle;
    if (step->idle)
        keep_idle(walk, step, four, &idle);
    board_toggle(board, four.attack, walk->attacker);
    board_toggle(board, four.block, walk->defender);
    CellList fours;
    Step next = {step->played + 2,
                 step->fours_left - 1,
                 board_fives_through(board, four.block, walk->defender),
                 &fours,
                 list_next_fours(walk, step, four, &fours),
                 step->idle ? &idle : NULL};
    bool won = visit(walk, &next);
    board_toggle(board, four.block, walk->defender);
    board_toggle(board, four.attack, walk->attacker);
    if (won) {
        walk->line->cells[step->played] = four.attack;
        walk->line->cells[step->played + 1] = four.block;
    }
    return won;
}

static bool try_fours(Walk *walk, const Step *step)
{
    Four playable[TOKERU_GOMOKU_POINTS];
    Cell forced = step->forced.first;
    int count = 0;
    for (int i = 0; i < (forced ? 1 : step->fours->count); i++) {
        Cell attack = forced ? forced : step->fours->cells[i];
        if (walk->board->cells[attack] != TOKERU_GOMOKU_EMPTY || is_idle(step, attack))
            continue;
        Fives fives = board_fives_through(walk->board, attack, walk->attacker);
        if (!fives.first || board_forbids(walk->board, attack, walk->attacker))
            continue;
        if (four_wins(walk, step->played, attack, fives))
            return true;
        playable[count++] = (Four){attack, fives.first, i};
    }
    /* The idle fours may have failed only for the limit. */
    walk->cuts += walk->is_limited && step->idle && step->idle->count;
    if (step->fours_left == 1) {
        walk->cuts += count;
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (!failed_before(walk, step, playable[i]) && follow(walk, step, playable[i]))
            return true;
        if (step->idle && i + 1 < count)
            note_failure(walk, step->idle, playable[i]);
    }
    return false;
}

static bool has_given_up(const Walk *walk)
{
    return walk->search->budget.ended || walk->search->budget.spent >= walk->give_up_at;
}

static bool visit(Walk *walk, const Step *step)
{
    budget_spend(&walk->search->budget, 1);
    if (step->forced.second || (!step->forced.first && !step->fours->count) || has_given_up(walk))
        return false;
    uint64_t cuts = walk->cuts;
    if (try_fours(walk, step))
        return true;
    /* A quick search drops fours near its limit, so it cannot tell that none would have won. */
    if (is_remembered(step->played, step->fours_left) && !has_given_up(walk))
        store_failure(walk, walk->cuts == cuts && !walk->quick ? ANY_FOURS : step->fours_left);
    return false;
}

bool tokeru_gomoku_fours_search(FourSearch *search, const FourQuery *query, CellList *line)
{
    bool quick = query->quick_positions > 0;
    Walk walk = {
        .search = search,
        .board = &search->board,
        .attacker = query->attacker,
        .defender = opponent_of(query->attacker),
        .quick = quick,
        .is_limited = query->most_fours < ANY_FOURS,
        .salt = stone_key(quick, query->attacker),
        .give_up_at = quick ? search->budget.spent + query->quick_positions : UINT64_MAX,
        .line = line,
    };
    IdleFours idle;
    idle.count = 0;
    return query->most_fours > 0 && visit(&walk, &(Step){0, query->most_fours, query->forced,
                                                         query->fours, 0, quick ? NULL : &idle});
}

void tokeru_gomoku_fours_list(const Board *board, Stone stone, CellList *fours)
{
    CellSet set = {0};
    tokeru_gomoku_board_scan(board, stone, FIVE - 2, &set);
    tokeru_gomoku_cell_set_list(&set, fours);
}

static FourQuery whole_query(const Board *board, Stone attacker, CellList *fours)
{
    tokeru_gomoku_fours_list(board, attacker, fours);
    return (FourQuery){attacker, tokeru_gomoku_board_fives(board, opponent_of(attacker)), fours,
                       ANY_FOURS};
}

bool tokeru_gomoku_fours_find(FourSearch *search, Stone attacker, CellList *line)
{
    line->count = 0;
    Cell five = tokeru_gomoku_board_fives(&search->board, attacker).first;
    if (five) {
        cell_list_add(line, five);
        return true;
    }
    CellList fours;
    FourQuery exact = whole_query(&search->board, attacker, &fours), quick = exact;
    quick.quick_positions = FIRST_LOOK_POSITIONS;
    return tokeru_gomoku_fours_search(search, &quick, line) ||
           tokeru_gomoku_fours_search(search, &exact, line);
}

void tokeru_gomoku_fours_shorten(FourSearch *search, Stone attacker, CellList *line)
{
    CellList fours;
    FourQuery query = whole_query(&search->board, attacker, &fours);
    for (query.most_fours = 1; query.most_fours < line_length(line) - 1; query.most_fours++)
        if (tokeru_gomoku_fours_search(search, &query, line))
            return;
}

static bool rest_wins(Board *board, Stone attacker, Fives forced, const Cell *line, int count)
{
    Cell attack = line[0];
    if (count == 1)
        return board_makes_five(board, attack, attacker);
    if (forced.second || (forced.first && forced.first != attack) ||
        !board_allows(board, attack, attacker))
        return false;

    Stone defender = opponent_of(attacker);
    board_toggle(board, attack, attacker);
    bool wins = board_makes_five(board, line[1], attacker);
    if (count == 2) {
        wins = wins && !legal_block(board, attack, attacker);
    } else if (wins && !board_forbids(board, line[1], defender)) {
        board_toggle(board, line[1], defender);
        wins = rest_wins(board, attacker, board_fives_through(board, line[1], defender), line + 2,
                         count - 2);
        board_toggle(board, line[1], defender);
    } else {
        wins = false;
    }
    board_toggle(board, attack, attacker);
    return wins;
}

bool tokeru_gomoku_line_wins(Board *board, Stone attacker, Fives forced, const CellList *line)
{
    return rest_wins(board, attacker, forced, line->cells, line->count);
}

void tokeru_gomoku_line_to_points(const CellList *line, TokeruGomokuPoint *points)
{
    for (int i = 0; i < line->count; i++)
        points[i] = cell_to_point(line->cells[i]);
}
