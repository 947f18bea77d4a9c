#include "views/halving/play-painter.h"

#include "formats/number.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_PICTURED_NUMBERS 40

/* The legend comes first. */
#define START_ROW 1

typedef TokeruHalvingPen Pen;
typedef TokeruHalvingSteps Steps;

char *tokeru_halving_name_move(TokeruHalvingRules rules, char move)
{
    if (move == TOKERU_REMOVE)
        return g_strdup(_("Remove"));
    return rules.divisor == 2 ? g_strdup(_("Halve"))
                              : g_strdup_printf(_("Divide by %d"), (int)rules.divisor);
}

static bool removes(Steps steps, int step)
{
    return step > 0 && steps.play->moves[step - 1] == TOKERU_REMOVE;
}

static char *name_step(Steps steps, int step)
{
    return step == 0 ? g_strdup(_("Start"))
                     : tokeru_halving_name_move(steps.rules, steps.play->moves[step - 1]);
}

static char *describe_left(Steps steps, int step)
{
    g_autofree char *count = tokeru_format_count(steps.play->left[step]);
    return g_strdup_printf(_("%s left"), count);
}

/* The number of each move, its name and how many numbers it leaves. Returns the width. */
static double paint_headings(const Pen *pen, Steps steps, int moves)
{
    g_autofree char *halve = tokeru_halving_name_move(steps.rules, TOKERU_HALVE);
    g_autofree char *all = describe_left(steps, 0);
    double names = fmax(tokeru_halving_pen_measure(pen, halve),
                        fmax(tokeru_halving_pen_measure(pen, _("Remove")),
                             tokeru_halving_pen_measure(pen, _("Start"))));
    double name_x = pen->size * 2.6;
    double end = name_x + names + pen->size / 2 + tokeru_halving_pen_measure(pen, all);
    for (int step = 0; step <= moves; step++) {
        g_autofree char *number = g_strdup_printf("%.0d", step);
        g_autofree char *name = name_step(steps, step);
        g_autofree char *left = describe_left(steps, step);
        int row = START_ROW + step;
        tokeru_halving_pen_write(pen, name, name_x, row, TOKERU_TEXT_STARTS | TOKERU_TEXT_BOLD, 1);
        tokeru_halving_pen_write(pen, number, name_x - pen->size * 0.6, row, TOKERU_TEXT_ENDS, 0.7);
        if (removes(steps, step) || step == 0)
            tokeru_halving_pen_write(pen, left, end, row, TOKERU_TEXT_ENDS, 0.7);
    }
    return round(end + pen->size);
}

static void paint_column(const Pen *pen, Steps steps, int moves, uint64_t value, double right)
{
    bool present = true;
    for (int step = 0; pen->cr && step <= moves && present; step++) {
        if (step > 0)
            present = tokeru_halving_move(steps.rules, steps.play->moves[step - 1], &value);
        g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, value);
        TokeruHalvingLook look =
            value % steps.rules.modulus ? TOKERU_HALVING_PLAIN : TOKERU_HALVING_REMOVABLE;
        tokeru_halving_pen_mark(pen, text, right, START_ROW + step,
                                present ? look : TOKERU_HALVING_REMOVED);
    }
}

double tokeru_halving_paint_steps(const Pen *pen, Steps steps, double room)
{
    int moves = (int)strlen(steps.play->moves);
    double legend = tokeru_halving_pen_write_legend(pen, steps.rules.modulus);
    for (int step = 0; step <= moves; step++) {
        cairo_rectangle_t band = {0, START_ROW + step, room, 1};
        if (removes(steps, step))
            tokeru_halving_pen_shade(pen, band, false);
        tokeru_halving_pen_shade(pen, band, true);
    }
    double x = paint_headings(pen, steps, moves);
    for (gsize i = 0; i < steps.numbers.count && x <= room; i++) {
        x += tokeru_halving_pen_measure_number(pen, steps.numbers.values[i]);
        paint_column(pen, steps, moves, steps.numbers.values[i], x);
    }
    return fmax(x, fmin(legend, room - 1));
}

double tokeru_halving_measure_steps_height(const Pen *pen, const char *moves)
{
    return pen->row_height * (double)(START_ROW + strlen(moves) + 1);
}

typedef struct {
    Steps steps;
    double width;
    char *note;
} Figure;

static void paint_figure(const void *data, cairo_t *cr, int page)
{
    const Figure *figure = data;
    Pen pen = tokeru_halving_pen_new(NULL, cr);
    tokeru_halving_paint_steps(&pen, figure->steps, figure->width);
    int below = START_ROW + (int)strlen(figure->steps.play->moves) + 1;
    if (figure->note)
        tokeru_halving_pen_write(&pen, figure->note, pen.size, below, TOKERU_TEXT_STARTS, 0.75);
}

TokeruPicture *tokeru_halving_create_steps_picture(Steps steps)
{
    g_autofree char *all = tokeru_format_count(steps.numbers.count);
    g_autofree char *note =
        steps.numbers.count > MOST_PICTURED_NUMBERS
            ? g_strdup_printf(_("The first %1$d of %2$s numbers"), MOST_PICTURED_NUMBERS, all)
            : NULL;
    steps.numbers.count = MIN(steps.numbers.count, MOST_PICTURED_NUMBERS);
    Pen pen = tokeru_halving_pen_new(NULL, NULL);
    Figure figure = {steps, tokeru_halving_paint_steps(&pen, steps, G_MAXINT) + pen.size / 2, note};
    double height = tokeru_halving_measure_steps_height(&pen, steps.play->moves);
    return tokeru_picture_record(figure.width, height + (note ? pen.row_height : 0), paint_figure,
                                 &figure);
}
