#include "solvers/gomoku/judge.h"

/* Stones of either a diagram or a position, whose rows are `stride` apart. */
typedef struct {
    TokeruGomokuRules rules;
    const uint8_t *stones;
    int stride;
} Sheet;

TokeruGomokuDiagram *tokeru_gomoku_diagram_new(int width, int height)
{
    TokeruGomokuDiagram *diagram = g_new(TokeruGomokuDiagram, 1);
    *diagram = (TokeruGomokuDiagram){width, height, g_malloc0_n(width, height)};
    return diagram;
}

void tokeru_gomoku_diagram_free(TokeruGomokuDiagram *diagram)
{
    if (diagram)
        g_free(diagram->stones);
    g_free(diagram);
}

static TokeruGomokuStone stone_at(const Sheet *sheet, int x, int y)
{
    bool inside = x >= 0 && x < sheet->rules.width && y >= 0 && y < sheet->rules.height;
    return inside ? sheet->stones[y * sheet->stride + x] : TOKERU_GOMOKU_EMPTY;
}

static bool winning_row_starts(const Sheet *sheet, int x, int y, GArray *rows)
{
    static const int STEPS[][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    TokeruGomokuStone stone = stone_at(sheet, x, y);
    bool found = false;
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++) {
        int dx = STEPS[i][0], dy = STEPS[i][1], length = 1;
        if (stone_at(sheet, x - dx, y - dy) == stone)
            continue;
        while (stone_at(sheet, x + length * dx, y + length * dy) == stone)
            length++;
        bool repeats_lone_stone = length == 1 && found;
        if (repeats_lone_stone ||
            !tokeru_gomoku_length_wins(sheet->rules.rule, sheet->rules.run, stone, length))
            continue;
        found = true;
        TokeruGomokuWinningRow row = {stone, x, y, x + (length - 1) * dx, y + (length - 1) * dy};
        if (rows)
            g_array_append_val(rows, row);
    }
    return found;
}

static TokeruGomokuWinner judge(const Sheet *sheet, GArray *rows)
{
    unsigned winner = TOKERU_GOMOKU_NO_WINNER;
    for (int y = 0; y < sheet->rules.height; y++)
        for (int x = 0; x < sheet->rules.width; x++)
            if (stone_at(sheet, x, y) && winning_row_starts(sheet, x, y, rows))
                winner |= stone_at(sheet, x, y);
    return winner;
}

TokeruGomokuWinner tokeru_gomoku_judge_diagram(const TokeruGomokuDiagram *diagram,
                                               TokeruGomokuRule rule, int run, GArray *rows)
{
    Sheet sheet = {{diagram->width, diagram->height, rule, run}, diagram->stones, diagram->width};
    return judge(&sheet, rows);
}

TokeruGomokuWinner tokeru_gomoku_judge_position(const TokeruGomokuPosition *position, GArray *rows)
{
    return judge(&(Sheet){position->rules, position->stones, TOKERU_GOMOKU_MAX_SIZE}, rows);
}
