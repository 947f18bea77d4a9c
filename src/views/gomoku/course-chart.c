#include "views/gomoku/course-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#define TEXT_SIZE 11.0
#define LEGEND_HEIGHT 18.0
#define HALF_HEIGHT 30.0
#define AXIS (LEGEND_HEIGHT + HALF_HEIGHT)
#define GAP 6.0
#define THREAT_SHARE 0.6 /* of the height of a win by fours */
#define UNDECIDED_SHARE 0.25
#define NARROWEST_NUMBERS 28.0

typedef struct {
    GtkWidget *widget;
    cairo_t *cr;
    TokeruPalette palette;
    double left, step; /* where move 0 is, and how far the next */
} Chart;

static Chart lay_out(GtkWidget *widget, const TokeruGomokuReview *review, double width)
{
    double names = GAP + MAX(tokeru_measure_text(widget, _("Black"), TEXT_SIZE, 0),
                             tokeru_measure_text(widget, _("White"), TEXT_SIZE, 0));
    double step = MAX(width - names - GAP, 1) / (review->course->plies + 2);
    return (Chart){widget, .left = names + step, .step = step};
}

int tokeru_gomoku_course_ply_at(GtkWidget *widget, const TokeruGomokuReview *review, double x,
                                double width)
{
    Chart chart = lay_out(widget, review, width);
    return (int)CLAMP(round((x - chart.left) / chart.step), 0, review->course->plies);
}

static double paint_text(const Chart *chart, const char *text, double x, double y,
                         TokeruTextStyle style)
{
    tokeru_set_color(chart->cr, chart->palette.text, 0.8);
    double width = tokeru_draw_text(chart->widget, chart->cr, text, x, y, TEXT_SIZE, style);
    cairo_new_path(chart->cr);
    return width;
}

/* Fills the path as a win by fours or by threats, or outlines it as undecided. */
static void finish_bar(const Chart *chart, TokeruGomokuChance chance)
{
    if (chance.answer == TOKERU_GOMOKU_FOUND) {
        tokeru_set_color(chart->cr, chart->palette.accent_fill, chance.by_fours ? 1 : 0.5);
        cairo_fill(chart->cr);
    } else {
        tokeru_set_color(chart->cr, chart->palette.text, 0.55);
        cairo_set_line_width(chart->cr, 1);
        cairo_stroke(chart->cr);
    }
}

static double height_of(TokeruGomokuChance chance)
{
    if (chance.answer == TOKERU_GOMOKU_FOUND)
        return chance.by_fours ? 1 : THREAT_SHARE;
    return chance.answer == TOKERU_GOMOKU_STOPPED || chance.answer == TOKERU_GOMOKU_OVER_BUDGET
               ? UNDECIDED_SHARE
               : 0;
}

static void paint_legend(const Chart *chart, double x)
{
    static const struct {
        TokeruGomokuChance chance;
        const char *name;
    } kinds[] = {
        {{TOKERU_GOMOKU_FOUND, true}, N_("Win by fours")},
        {{TOKERU_GOMOKU_FOUND}, N_("By threats")},
        {{TOKERU_GOMOKU_STOPPED}, N_("Not decided")},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        double height = 4 + 8 * height_of(kinds[i].chance);
        cairo_rectangle(chart->cr, round(x) + 0.5, 13.5 - round(height), 8, round(height));
        finish_bar(chart, kinds[i].chance);
        x += 2 * GAP;
        x += 2 * GAP + paint_text(chart, _(kinds[i].name), x, 8, TOKERU_TEXT_STARTS);
    }
}

static void paint_rule(const Chart *chart, int ply, GdkRGBA color, bool dashed)
{
    cairo_t *cr = chart->cr;
    double x = round(chart->left + ply * chart->step);
    cairo_move_to(cr, x, LEGEND_HEIGHT);
    cairo_line_to(cr, x, AXIS + HALF_HEIGHT);
    cairo_set_dash(cr, (double[]){4, 3}, dashed ? 2 : 0, 0);
    cairo_set_line_width(cr, 2);
    tokeru_set_color(cr, color, 1);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_numbers(const Chart *chart, const TokeruGomokuReview *review)
{
    int interval = 5, losing = review->course->losing_ply;
    while (interval * chart->step < NARROWEST_NUMBERS)
        interval *= 2;
    for (int ply = 1; ply <= review->course->plies; ply++) {
        int number = review->earlier_moves + ply;
        bool crowds = losing && abs(ply - losing) * chart->step < NARROWEST_NUMBERS * 0.7;
        if (ply != losing && (number % interval || crowds))
            continue;
        g_autofree char *text = g_strdup_printf("%d", number);
        paint_text(chart, text, chart->left + ply * chart->step, AXIS + HALF_HEIGHT + 9,
                   ply == losing ? TOKERU_TEXT_BOLD : TOKERU_TEXT_CENTERED);
    }
}

void tokeru_gomoku_paint_course(GtkWidget *widget, cairo_t *cr, const TokeruGomokuReview *review,
                                int ply, double width)
{
    const TokeruGomokuCourse *course = review->course;
    Chart chart = lay_out(widget, review, width);
    chart.cr = cr;
    chart.palette = tokeru_palette_of(widget);
    double start = chart.left - chart.step;
    paint_legend(&chart, start);
    paint_text(&chart, _("Black"), 0, AXIS - HALF_HEIGHT / 2, TOKERU_TEXT_STARTS);
    paint_text(&chart, _("White"), 0, AXIS + HALF_HEIGHT / 2, TOKERU_TEXT_STARTS);
    cairo_rectangle(cr, start, LEGEND_HEIGHT, width - start, 2 * HALF_HEIGHT);
    tokeru_set_color(cr, chart.palette.text, 0.05);
    cairo_fill(cr);
    /* A side moves every other time, so its bars have the room of two moves. */
    for (int i = 0; i <= course->plies; i++) {
        const TokeruGomokuTurn *turn = &course->turns[i];
        double height = (HALF_HEIGHT - 2) * height_of(turn->chance);
        if (height == 0)
            continue;
        cairo_rectangle(cr, chart.left + (i - 0.8) * chart.step, AXIS, 1.6 * chart.step,
                        turn->mover == TOKERU_GOMOKU_BLACK ? -height : height);
        finish_bar(&chart, turn->chance);
    }
    cairo_rectangle(cr, start, AXIS - 0.5, width - start, 1);
    tokeru_set_color(cr, chart.palette.text, 0.5);
    cairo_fill(cr);
    paint_numbers(&chart, review);
    if (ply >= 0)
        paint_rule(&chart, ply, chart.palette.text, false);
    if (course->losing_ply)
        paint_rule(&chart, course->losing_ply, chart.palette.error, true);
}
