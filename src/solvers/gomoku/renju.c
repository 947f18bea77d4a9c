#include "solvers/gomoku/renju.h"

/* Black's unbroken row through a cell, which counts as Black's. */
typedef struct {
    int length;
    Cell ends[2]; /* the first cell past it on either side */
} Run;

/* Cells at the ends of a run that complete a shape. */
typedef struct {
    int count;
    Cell cells[2];
} Completions;

static Run run_through(const Board *board, Cell cell, int step)
{
    Run run = {1, {cell - step, cell + step}};
    for (; board->cells[run.ends[0]] == TOKERU_GOMOKU_BLACK; run.ends[0] -= step)
        run.length++;
    for (; board->cells[run.ends[1]] == TOKERU_GOMOKU_BLACK; run.ends[1] += step)
        run.length++;
    return run;
}

static Completions five_points(const Board *board, Cell stone, int step)
{
    Run run = run_through(board, stone, step);
    Completions fives = {0};
    for (int i = 0; i < 2; i++)
        if (board->cells[run.ends[i]] == TOKERU_GOMOKU_EMPTY &&
            run_through(board, run.ends[i], step).length == FIVE)
            fives.cells[fives.count++] = run.ends[i];
    return fives;
}

static bool is_straight_four(const Board *board, Cell stone, int step)
{
    return run_through(board, stone, step).length == FIVE - 1 &&
           five_points(board, stone, step).count == 2;
}

static bool has_run(const Board *board, Cell cell, int shortest, int longest)
{
    for (int i = 0; i < DIRECTIONS; i++) {
        int length = run_through(board, cell, BOARD_STEPS[i]).length;
        if (length >= shortest && length <= longest)
            return true;
    }
    return false;
}

static Completions straight_four_points(Board *board, Cell stone, int step)
{
    Run run = run_through(board, stone, step);
    Completions points = {0};
    for (int i = 0; i < 2; i++) {
        if (board->cells[run.ends[i]] != TOKERU_GOMOKU_EMPTY)
            continue;
        board->cells[run.ends[i]] = TOKERU_GOMOKU_BLACK;
        if (is_straight_four(board, stone, step))
            points.cells[points.count++] = run.ends[i];
        board->cells[run.ends[i]] = TOKERU_GOMOKU_EMPTY;
    }
    return points;
}

/* Those of a three's points that make it real. */
static Completions playable(Board *board, Completions points)
{
    Completions kept = {0};
    for (int i = 0; i < points.count; i++)
        if (!has_run(board, points.cells[i], FIVE, FIVE) &&
            !tokeru_gomoku_board_foul(board, points.cells[i]))
            kept.cells[kept.count++] = points.cells[i];
    return kept;
}

static bool has_double_four(const Board *board, Cell stone)
{
    int fours = 0;
    for (int i = 0; i < DIRECTIONS; i++)
        fours += is_straight_four(board, stone, BOARD_STEPS[i])
                     ? 1
                     : five_points(board, stone, BOARD_STEPS[i]).count;
    return fours > 1;
}

static bool has_double_three(Board *board, Cell stone)
{
    Completions threes[DIRECTIONS];
    int count = 0, real = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        threes[count] = straight_four_points(board, stone, BOARD_STEPS[i]);
        count += threes[count].count > 0;
    }
    for (int i = 0; real < 2 && real + count - i >= 2; i++)
        real += playable(board, threes[i]).count > 0;
    return real >= 2;
}

/* Only `cells` follows the stones tried here, so nothing below may read the line masks. */
TokeruGomokuFoul tokeru_gomoku_board_foul(Board *board, Cell cell)
{
    if (has_run(board, cell, FIVE, FIVE))
        return TOKERU_GOMOKU_NO_FOUL;
    if (has_run(board, cell, FIVE + 1, TOKERU_GOMOKU_MAX_SIZE))
        return TOKERU_GOMOKU_OVERLINE;
    board->cells[cell] = TOKERU_GOMOKU_BLACK;
    TokeruGomokuFoul foul = has_double_four(board, cell)    ? TOKERU_GOMOKU_DOUBLE_FOUR
                            : has_double_three(board, cell) ? TOKERU_GOMOKU_DOUBLE_THREE
                                                            : TOKERU_GOMOKU_NO_FOUL;
    board->cells[cell] = TOKERU_GOMOKU_EMPTY;
    return foul;
}

/* The shape is the row that its first completion would make, or the row through `stone`. */
static void add_shape(const Board *board, Cell stone, int step, Completions completions,
                      TokeruGomokuExplanation *explanation)
{
    TokeruGomokuShape *shape = &explanation->shapes[explanation->shape_count++];
    Run run = run_through(board, completions.count ? completions.cells[0] : stone, step);
    for (int cell = run.ends[0] + step; cell != run.ends[1]; cell += step)
        if (board->cells[cell] == TOKERU_GOMOKU_BLACK)
            shape->stones[shape->stone_count++] = cell_to_point(cell);
    for (int i = 0; i < completions.count; i++)
        shape->completions[shape->completion_count++] = cell_to_point(completions.cells[i]);
}

static void explain_line(Board *board, Cell stone, int step, TokeruGomokuExplanation *explanation)
{
    if (explanation->foul == TOKERU_GOMOKU_OVERLINE) {
        if (run_through(board, stone, step).length > FIVE)
            add_shape(board, stone, step, (Completions){0}, explanation);
    } else if (explanation->foul == TOKERU_GOMOKU_DOUBLE_THREE) {
        Completions points = playable(board, straight_four_points(board, stone, step));
        if (points.count)
            add_shape(board, stone, step, points, explanation);
    } else if (is_straight_four(board, stone, step)) {
        add_shape(board, stone, step, five_points(board, stone, step), explanation);
    } else {
        Completions fives = five_points(board, stone, step);
        for (int i = 0; i < fives.count; i++)
            add_shape(board, stone, step, (Completions){1, {fives.cells[i]}}, explanation);
    }
}

void tokeru_gomoku_board_explain_foul(Board *board, Cell cell, TokeruGomokuExplanation *explanation)
{
    explanation->foul = tokeru_gomoku_board_foul(board, cell);
    board->cells[cell] = TOKERU_GOMOKU_BLACK;
    for (int i = 0; i < DIRECTIONS && explanation->foul; i++)
        explain_line(board, cell, BOARD_STEPS[i], explanation);
    board->cells[cell] = TOKERU_GOMOKU_EMPTY;
}
