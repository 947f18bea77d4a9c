#include "views/gomoku/marks.h"

#include "solvers/gomoku/forbidden.h"
#include "solvers/gomoku/vcf.h"
#include "views/gomoku/wood.h"

#define STROKE 0.09
#define THICKEST_PIXELS 6
#define FAINT_OPACITY 0.4
#define LABEL_CHARACTERS 4
#define GHOST_OPACITY 0.62

/* Chosen against wood, which does not follow the style. */
static const GdkRGBA red = {0.78f, 0.08f, 0.10f, 1};
static const GdkRGBA blue = {0.07f, 0.33f, 0.78f, 1};
static const GdkRGBA green = {0.02f, 0.45f, 0.20f, 1};
static const GdkRGBA black = {0, 0, 0, 1};
static const GdkRGBA white = {1, 1, 1, 1};
static const GdkRGBA plaque = {0.93f, 0.78f, 0.52f, 1};

static double x_of(TokeruGomokuPoint point)
{
    return tokeru_gomoku_column(point) + 0.5;
}

static double y_of(TokeruGomokuPoint point)
{
    return tokeru_gomoku_row(point) + 0.5;
}

/* The cells of a small board are huge. */
static void stroke(const TokeruGomokuCanvas *canvas, GdkRGBA color, double width)
{
    tokeru_set_color(canvas->cr, color, 1);
    cairo_set_line_width(canvas->cr, MIN(width, THICKEST_PIXELS / canvas->scene->cell_size));
    cairo_stroke(canvas->cr);
}

static void add_circle(cairo_t *cr, TokeruGomokuPoint point, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x_of(point), y_of(point), radius, 0, 2 * G_PI);
}

static void paint_ring(const TokeruGomokuCanvas *canvas, TokeruGomokuPoint point, GdkRGBA color)
{
    add_circle(canvas->cr, point, TOKERU_GOMOKU_STONE_RADIUS - STROKE / 4);
    stroke(canvas, color, STROKE);
}

static void add_square(cairo_t *cr, TokeruGomokuPoint point, double reach)
{
    tokeru_rounded_rectangle(cr, x_of(point) - reach, y_of(point) - reach, 2 * reach, 2 * reach,
                             reach / 3);
}

static void add_cross(cairo_t *cr, TokeruGomokuPoint point)
{
    static const double arm = 0.2;
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, x_of(point) - arm, y_of(point) - side * arm);
        cairo_line_to(cr, x_of(point) + arm, y_of(point) + side * arm);
    }
}

void tokeru_gomoku_paint_mark(const TokeruGomokuCanvas *canvas, TokeruGomokuPoint point,
                              TokeruGomokuBoardMark mark)
{
    cairo_t *cr = canvas->cr;
    if (mark == TOKERU_GOMOKU_SHOW_LAST) {
        add_circle(cr, point, 0.14);
        tokeru_set_color(cr, red, 1);
        cairo_fill_preserve(cr);
        stroke(canvas, white, 0.03);
    } else if (mark == TOKERU_GOMOKU_SHOW_FORBIDDEN) {
        add_cross(cr, point);
        stroke(canvas, red, STROKE * 1.3);
    } else if (mark == TOKERU_GOMOKU_SHOW_GOOD) {
        add_square(cr, point, 0.42);
        stroke(canvas, green, STROKE * 1.3);
    } else if (mark == TOKERU_GOMOKU_SHOW_DOUBTFUL) {
        add_square(cr, point, 0.38);
        cairo_set_dash(cr, (double[]){0.08, 0.14}, 2, 0);
        stroke(canvas, blue, STROKE * 0.7);
        cairo_set_dash(cr, NULL, 0, 0);
    } else {
        paint_ring(canvas, point, mark == TOKERU_GOMOKU_SHOW_ALERT ? red : blue);
    }
}

void tokeru_gomoku_paint_ghost(const TokeruGomokuCanvas *canvas, TokeruGomokuPoint point,
                               TokeruGomokuStone stone, bool faint)
{
    tokeru_gomoku_paint_stone(canvas->cr, tokeru_gomoku_column(point), tokeru_gomoku_row(point),
                              stone, faint ? FAINT_OPACITY : GHOST_OPACITY);
}

static GdkRGBA ink_on(TokeruGomokuStone stone)
{
    return stone == TOKERU_GOMOKU_BLACK ? white : black;
}

static void paint_text(const TokeruGomokuCanvas *canvas, TokeruGomokuPoint point, const char *text,
                       GdkRGBA color)
{
    GtkWidget *widget = canvas->scene->widget;
    double size = 0.48, room = 0.78;
    if (strlen(text) > 2)
        size *= MIN(1, room / MAX(tokeru_measure_text(widget, text, size, TOKERU_TEXT_BOLD), 0.1));
    tokeru_set_color(canvas->cr, color, 1);
    tokeru_draw_text(widget, canvas->cr, text, x_of(point), y_of(point), size, TOKERU_TEXT_BOLD);
    cairo_new_path(canvas->cr);
}

void tokeru_gomoku_paint_numbered(const TokeruGomokuCanvas *canvas, TokeruGomokuPoint point,
                                  TokeruGomokuStone stone, int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    if (!canvas->position->stones[point])
        tokeru_gomoku_paint_ghost(canvas, point, stone, false);
    paint_text(canvas, point, text, ink_on(stone));
}

void tokeru_gomoku_paint_line(const TokeruGomokuCanvas *canvas, const TokeruGomokuPoints *line,
                              TokeruGomokuStone attacker)
{
    for (int i = 0; i < line->count; i++)
        tokeru_gomoku_paint_numbered(canvas, line->points[i],
                                     tokeru_gomoku_line_is_attack(i, line->count)
                                         ? attacker
                                         : tokeru_gomoku_opponent(attacker),
                                     i + 1);
}

/* Hides the board's lines behind what is drawn on a free point. */
static void clear_point(const TokeruGomokuCanvas *canvas, TokeruGomokuPoint point)
{
    if (canvas->position->stones[point])
        return;
    add_circle(canvas->cr, point, 0.38);
    tokeru_set_color(canvas->cr, plaque, 1);
    cairo_fill(canvas->cr);
}

void tokeru_gomoku_paint_label(const TokeruGomokuCanvas *canvas, TokeruGomokuPoint point,
                               const char *text, bool stressed)
{
    g_autofree char *start =
        g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LABEL_CHARACTERS));
    clear_point(canvas, point);
    paint_text(canvas, point, g_strdelimit(start, "\n\t", ' '),
               stressed ? blue : ink_on(canvas->position->stones[point]));
}

void tokeru_gomoku_paint_sign(const TokeruGomokuCanvas *canvas, const TokeruGomokuSign *sign)
{
    cairo_t *cr = canvas->cr;
    TokeruGomokuPoint point = sign->point;
    if (sign->kind == TOKERU_GOMOKU_SIGN_LABEL) {
        tokeru_gomoku_paint_label(canvas, point, sign->label, false);
        return;
    }
    clear_point(canvas, point);
    if (sign->kind == TOKERU_GOMOKU_SIGN_TRIANGLE) {
        cairo_move_to(cr, x_of(point), y_of(point) - 0.29);
        cairo_rel_line_to(cr, 0.26, 0.46);
        cairo_rel_line_to(cr, -0.52, 0);
        cairo_close_path(cr);
    } else if (sign->kind == TOKERU_GOMOKU_SIGN_SQUARE) {
        cairo_rectangle(cr, x_of(point) - 0.21, y_of(point) - 0.21, 0.42, 0.42);
    } else if (sign->kind == TOKERU_GOMOKU_SIGN_CIRCLE) {
        add_circle(cr, point, 0.24);
    } else {
        add_cross(cr, point);
    }
    stroke(canvas, ink_on(canvas->position->stones[point]), STROKE * 0.7);
}

/* A band along each three or four, rings on its stones, and a dot where it would be completed. */
void tokeru_gomoku_paint_foul(const TokeruGomokuCanvas *canvas, TokeruGomokuPoint point)
{
    cairo_t *cr = canvas->cr;
    TokeruGomokuPosition before = *canvas->position;
    before.stones[point] = TOKERU_GOMOKU_EMPTY;
    TokeruGomokuExplanation explanation;
    tokeru_gomoku_explain_foul(&before, point, &explanation);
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
            paint_ring(canvas, shape->stones[j], color);
        for (int j = 0; j < shape->completion_count; j++)
            add_circle(cr, shape->completions[j], 0.13);
        stroke(canvas, color, STROKE);
    }
}

void tokeru_gomoku_paint_winning_row(const TokeruGomokuCanvas *canvas,
                                     const TokeruGomokuWinningRow *row, bool faint)
{
    cairo_t *cr = canvas->cr;
    double opacity = faint ? FAINT_OPACITY : 1;
    double width = MAX(STROKE * 1.3, 3 / canvas->scene->cell_size);
    cairo_move_to(cr, row->from_column + 0.5, row->from_row + 0.5);
    cairo_line_to(cr, row->to_column + 0.5, row->to_row + 0.5);
    tokeru_set_color(cr, white, 0.9 * opacity);
    cairo_set_line_width(cr, width * 1.5);
    cairo_stroke_preserve(cr);
    tokeru_set_color(cr, red, opacity);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}
