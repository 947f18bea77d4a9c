#include "views/gomoku/marks.h"

#include "views/gomoku/wood.h"

#define STROKE 0.09
#define FAINT_OPACITY 0.4
#define GHOST_OPACITY 0.62

/* Chosen against wood, which does not follow the style. */
static const GdkRGBA red = {0.78f, 0.08f, 0.10f, 1};
static const GdkRGBA blue = {0.07f, 0.33f, 0.78f, 1};
static const GdkRGBA green = {0.02f, 0.45f, 0.20f, 1};
static const GdkRGBA black = {0, 0, 0, 1};
static const GdkRGBA white = {1, 1, 1, 1};

typedef struct {
    cairo_t *cr;
    const TokeruGridScene *scene;
    const TokeruGomokuState *state;
    const TokeruGomokuResults *results;
    TokeruGomokuPosition position;
} Canvas;

static double x_of(TokeruGomokuPoint point)
{
    return tokeru_gomoku_column(point) + 0.5;
}

static double y_of(TokeruGomokuPoint point)
{
    return tokeru_gomoku_row(point) + 0.5;
}

static void stroke(cairo_t *cr, GdkRGBA color, double width)
{
    tokeru_set_color(cr, color, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void add_circle(cairo_t *cr, TokeruGomokuPoint point, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x_of(point), y_of(point), radius, 0, 2 * G_PI);
}

static void paint_ring(cairo_t *cr, TokeruGomokuPoint point, GdkRGBA color)
{
    add_circle(cr, point, TOKERU_GOMOKU_STONE_RADIUS - STROKE / 4);
    stroke(cr, color, STROKE);
}

static void paint_ghost(cairo_t *cr, TokeruGomokuPoint point, TokeruGomokuStone stone,
                        double opacity)
{
    tokeru_gomoku_paint_stone(cr, tokeru_gomoku_column(point), tokeru_gomoku_row(point), stone,
                              opacity);
}

static void paint_number(const Canvas *canvas, TokeruGomokuPoint point, TokeruGomokuStone stone,
                         int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    tokeru_set_color(canvas->cr, stone == TOKERU_GOMOKU_BLACK ? white : black, 1);
    tokeru_draw_text(canvas->scene->widget, canvas->cr, text, x_of(point), y_of(point),
                     number < 100 ? 0.48 : 0.38, TOKERU_TEXT_BOLD);
    cairo_new_path(canvas->cr);
}

static void paint_moves(const Canvas *canvas)
{
    const TokeruGomokuState *state = canvas->state;
    /* Two series of numbers on one board could not be told apart. */
    bool numbered = state->options.numbers && !canvas->results->has_trial;
    for (int i = 0; i < state->ply; i++) {
        TokeruGomokuMove move = g_array_index(state->record.game->moves, TokeruGomokuMove, i);
        bool last = i == state->ply - 1;
        if (move.point == TOKERU_GOMOKU_NO_POINT)
            continue;
        if (numbered)
            paint_number(canvas, move.point, move.stone, i + 1);
        if (last && numbered) {
            paint_ring(canvas->cr, move.point, red);
        } else if (last) {
            add_circle(canvas->cr, move.point, 0.14);
            tokeru_set_color(canvas->cr, red, 1);
            cairo_fill_preserve(canvas->cr);
            stroke(canvas->cr, white, 0.03);
        }
    }
}

static void paint_trial(const Canvas *canvas)
{
    const TokeruGomokuTrial *trial = &canvas->results->trial;
    /* Beyond the present threat, the defender has other choices than the main line's. */
    bool foreseen = !canvas->results->analysis->vct || trial->shown == 0;
    for (int i = 0; i < (foreseen ? trial->line.count : trial->shown); i++) {
        TokeruGomokuPoint point = trial->line.points[i];
        if (i >= trial->shown)
            paint_ghost(canvas->cr, point, trial->stones[i], GHOST_OPACITY);
        if (i == MAX(trial->shown - 1, 0))
            paint_ring(canvas->cr, point, blue);
        paint_number(canvas, point, trial->stones[i], i + 1);
    }
}

static void paint_defence(const Canvas *canvas, const TokeruGomokuDefence *defence)
{
    cairo_t *cr = canvas->cr;
    TokeruGomokuStone defender = canvas->position.to_move;
    const TokeruGomokuPoints *threat = &defence->threat.line;
    for (int i = 0; i < threat->count; i++) {
        TokeruGomokuStone stone = tokeru_gomoku_line_is_attack(i, threat->count)
                                      ? tokeru_gomoku_opponent(defender)
                                      : defender;
        paint_ghost(cr, threat->points[i], stone, GHOST_OPACITY);
        paint_number(canvas, threat->points[i], stone, i + 1);
    }
    for (int i = 0; i < defence->moves.count; i++) {
        TokeruGomokuPoint point = defence->moves.points[i];
        tokeru_rounded_rectangle(cr, x_of(point) - 0.42, y_of(point) - 0.42, 0.84, 0.84, 0.14);
        stroke(cr, green, STROKE * 1.3);
    }
}

static void paint_cross(cairo_t *cr, TokeruGomokuPoint point)
{
    static const double arm = 0.2;
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, x_of(point) - arm, y_of(point) - side * arm);
        cairo_line_to(cr, x_of(point) + arm, y_of(point) + side * arm);
    }
    stroke(cr, red, STROKE * 1.3);
}

/* A band along each three or four, rings on its stones, and a dot where it would be completed. */
static void paint_explanation(cairo_t *cr, const TokeruGomokuPosition *position,
                              TokeruGomokuPoint point)
{
    TokeruGomokuExplanation explanation;
    tokeru_gomoku_explain_foul(position, point, &explanation);
    for (int i = 0; i < explanation.shape_count; i++) {
        const TokeruGomokuShape *shape = &explanation.shapes[i];
        GdkRGBA color = i % 2 ? blue : red;
        TokeruGomokuPoint first = shape->stones[0], last = shape->stones[shape->stone_count - 1];
        cairo_move_to(cr, x_of(first), y_of(first));
        cairo_line_to(cr, x_of(last), y_of(last));
        tokeru_set_color(cr, color, 0.45);
        cairo_set_line_width(cr, 0.36);
        cairo_stroke(cr);
        for (int j = 0; j < shape->stone_count; j++)
            paint_ring(cr, shape->stones[j], color);
        for (int j = 0; j < shape->completion_count; j++)
            add_circle(cr, shape->completions[j], 0.13);
        stroke(cr, color, STROKE);
    }
}

static void paint_winning_row(cairo_t *cr, const TokeruGridScene *scene,
                              const TokeruGomokuWinningRow *row, double opacity)
{
    double width = MAX(STROKE * 1.3, 3 / scene->cell_size);
    cairo_move_to(cr, row->from_column + 0.5, row->from_row + 0.5);
    cairo_line_to(cr, row->to_column + 0.5, row->to_row + 0.5);
    tokeru_set_color(cr, white, 0.9 * opacity);
    cairo_set_line_width(cr, width * 1.5);
    cairo_stroke_preserve(cr);
    tokeru_set_color(cr, red, opacity);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void paint_ending(const Canvas *canvas, const GArray *rows)
{
    const TokeruGomokuState *state = canvas->state;
    /* Numbers must stay readable across the line. */
    bool numbered = (state->options.numbers && state->ply > 0) || canvas->results->has_trial;
    for (guint i = 0; i < rows->len; i++)
        paint_winning_row(canvas->cr, canvas->scene,
                          &g_array_index(rows, TokeruGomokuWinningRow, i),
                          numbered ? FAINT_OPACITY : 1);
    if (tokeru_gomoku_state_get_outcome(state).reason != TOKERU_GOMOKU_REASON_FORBIDDEN)
        return;
    TokeruGomokuPoint point =
        g_array_index(state->record.game->moves, TokeruGomokuMove, state->ply - 1).point;
    TokeruGomokuPosition before = canvas->position;
    before.stones[point] = TOKERU_GOMOKU_EMPTY;
    paint_explanation(canvas->cr, &before, point);
}

static void paint_pointed(const Canvas *canvas, bool open)
{
    const TokeruGomokuOptions *options = &canvas->state->options;
    TokeruGridCell cell = canvas->scene->pointed;
    TokeruGomokuPoint point = tokeru_gomoku_point(cell.column, cell.row);
    if (cell.column < 0 || !tokeru_gomoku_position_is_free(&canvas->position, point))
        return;
    TokeruGomokuStone stone = canvas->position.to_move;
    if (options->setting_up)
        stone = tokeru_gomoku_state_get_brush(canvas->state);
    else if (canvas->results->trial.shown > 0)
        stone = tokeru_gomoku_opponent(canvas->results->analysis->position.to_move);
    if (open && tokeru_gomoku_foul_at(&canvas->position, point))
        paint_explanation(canvas->cr, &canvas->position, point);
    else if (options->setting_up || (open && !tokeru_gomoku_state_awaits_computer(canvas->state)))
        paint_ghost(canvas->cr, point, stone, FAINT_OPACITY);
}

static void paint_game(const Canvas *canvas)
{
    const TokeruGomokuAnalysis *analysis = canvas->results->analysis;
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(TokeruGomokuWinningRow));
    bool open = !tokeru_gomoku_judge_position(&canvas->position, rows) &&
                tokeru_gomoku_state_is_open(canvas->state);
    paint_ending(canvas, rows);
    paint_moves(canvas);
    for (TokeruGomokuPoint point = 0; open && point < TOKERU_GOMOKU_POINTS; point++)
        if (tokeru_gomoku_foul_at(&canvas->position, point))
            paint_cross(canvas->cr, point);
    paint_pointed(canvas, open);
    if (canvas->results->has_trial) {
        paint_trial(canvas);
    } else if (analysis && analysis->hint != TOKERU_GOMOKU_NO_POINT) {
        paint_ghost(canvas->cr, analysis->hint, canvas->position.to_move, GHOST_OPACITY);
        paint_ring(canvas->cr, analysis->hint, blue);
    } else if (analysis) {
        paint_defence(canvas, &analysis->defence);
    }
}

void tokeru_gomoku_paint_marks(cairo_t *cr, const TokeruGridScene *scene, TokeruGomokuModel *model)
{
    Canvas canvas = {cr, scene, tokeru_gomoku_model_get_state(model),
                     tokeru_gomoku_model_get_results(model),
                     tokeru_gomoku_model_get_position(model)};
    const TokeruGomokuVerdict *verdict = tokeru_gomoku_model_get_exhibit_verdict(model);
    cairo_new_path(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    if (!canvas.state->exhibit)
        paint_game(&canvas);
    for (gsize i = 0; verdict && i < G_N_ELEMENTS(verdict->rows); i++)
        if (verdict->rows[i].stone)
            paint_winning_row(cr, scene, &verdict->rows[i], 1);
}
