#include "solvers/gomoku/glance.h"

#include "solvers/gomoku/evaluation.h"
#include "solvers/gomoku/forbidden.h"
#include "solvers/gomoku/row-board.h"

enum {
    CROSSING_DIVISOR = 4,
    GREATEST_WORTH = 2000,
    NEIGHBOUR_WORTH = 10,
    OPEN_FOUR_WORTH = 5000,
    STOPPING_A_THREE_WORTH = 700,
    ROW_WORTH = 20,
};

/* A point is worth each of its patterns alone, and more for each two that cross on it: the product
 * of their weights over CROSSING_DIVISOR. */
static const struct {
    int alone, crossing;
} WEIGHTS[PATTERN_COUNT] = {
    [PATTERN_TWO] = {1, 2},          [PATTERN_OPEN_TWO] = {3, 5}, [PATTERN_THREE] = {8, 9},
    [PATTERN_OPEN_THREE] = {84, 19}, [PATTERN_FOUR] = {40, 130},  [PATTERN_OPEN_FOUR] = {70, 130},
    [PATTERN_TWO_FOURS] = {70, 130}, [PATTERN_FIVE] = {70, 130},
};

/* A more urgent move comes first, whatever its worth. */
typedef enum {
    URGENCY_FORBIDDEN,
    URGENCY_REMOTE,
    URGENCY_NEAR,
    URGENCY_BLOCK,
    URGENCY_WIN,
} Urgency;

typedef struct {
    const TokeruGomokuPosition *position;
    Evaluation *evaluation; /* with rows of five */
    RowBoard *rows;         /* with others */
} Sight;

static int pattern_worth(const Outlook *outlook, int open_four_worth)
{
    int worth = 0, crossing = 0;
    if (outlook->rating.prospect == PROSPECT_FOUL)
        return 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        int pattern = outlook->patterns[i];
        worth += WEIGHTS[pattern].alone * CROSSING_DIVISOR + WEIGHTS[pattern].crossing * crossing;
        crossing += WEIGHTS[pattern].crossing;
    }
    return MIN(worth / CROSSING_DIVISOR, GREATEST_WORTH) +
           (outlook->rating.prospect == PROSPECT_OPEN_FOUR ? open_four_worth : 0);
}

static int worth_for(const Sight *sight, TokeruGomokuPoint point, Stone stone)
{
    if (sight->rows)
        return ROW_WORTH * tokeru_gomoku_row_board_worth(sight->rows, point, stone);
    return pattern_worth(evaluation_outlook(sight->evaluation, cell_from_point(point), stone),
                         stone == sight->position->to_move ? OPEN_FOUR_WORTH
                                                           : STOPPING_A_THREE_WORTH);
}

static int count_neighbours(const TokeruGomokuPosition *position, int column, int row)
{
    int count = 0;
    for (int y = row - 1; y <= row + 1; y++)
        for (int x = column - 1; x <= column + 1; x++)
            count += tokeru_gomoku_rules_contain(&position->rules, x, y) &&
                     position->stones[tokeru_gomoku_point(x, y)];
    return count;
}

static Urgency urgency_of(const TokeruGomokuPosition *position, TokeruGomokuPoint point, int worth)
{
    if (!tokeru_gomoku_is_legal(position, point))
        return URGENCY_FORBIDDEN;
    if (tokeru_gomoku_position_wins_at(position, point, position->to_move))
        return URGENCY_WIN;
    if (tokeru_gomoku_position_wins_at(position, point, opponent_of(position->to_move)))
        return URGENCY_BLOCK;
    return worth ? URGENCY_NEAR : URGENCY_REMOTE;
}

static TokeruGomokuPoint choose(const Sight *sight, Glance glance, GRand *random, Urgency *most)
{
    const TokeruGomokuPosition *position = sight->position;
    TokeruGomokuPoint best = TOKERU_GOMOKU_NO_POINT;
    int best_worth = INT_MIN;
    for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++) {
        if (!tokeru_gomoku_position_is_free(position, point))
            continue;
        int x = tokeru_gomoku_column(point), y = tokeru_gomoku_row(point);
        int attack = worth_for(sight, point, position->to_move);
        int defence = worth_for(sight, point, opponent_of(position->to_move));
        Urgency urgency = urgency_of(position, point, attack + defence);
        int worth = urgency == URGENCY_REMOTE
                        ? -abs(x - position->rules.width / 2) - abs(y - position->rules.height / 2)
                        : attack + defence * glance.caution / 100 +
                              NEIGHBOUR_WORTH * count_neighbours(position, x, y) +
                              g_rand_int_range(random, 0, glance.noise + 1);
        if (urgency > *most || (urgency == *most && worth > best_worth)) {
            *most = urgency;
            best_worth = worth;
            best = point;
        }
    }
    return best;
}

TokeruGomokuPoint tokeru_gomoku_glance(const TokeruGomokuPosition *position, Glance glance,
                                       GRand *random, bool *is_forced)
{
    Board board;
    g_autoptr(Evaluation) evaluation = NULL;
    g_autofree RowBoard *rows = NULL;
    if (position->rules.run == FIVE) {
        tokeru_gomoku_board_init(&board, position);
        evaluation = tokeru_gomoku_evaluation_new(&board, &tokeru_gomoku_network);
    } else {
        rows = tokeru_gomoku_row_board_new(position);
    }
    Urgency urgency = URGENCY_FORBIDDEN;
    TokeruGomokuPoint move = choose(&(Sight){position, evaluation, rows}, glance, random, &urgency);
    *is_forced = urgency != URGENCY_NEAR;
    return move;
}
