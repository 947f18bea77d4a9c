#include "views/goita/board-painter.h"

#include "views/drawing.h"
#include "views/goita/board-layout.h"
#include "views/goita/tile.h"

#include <glib/gi18n.h>

#define SEATS TOKERU_GOITA_SEATS
#define TURNS (TOKERU_GOITA_HAND_SIZE / 2)
#define TITLE_SIZE 14
#define STATUS_SIZE 13
#define LINE_HEIGHT 19
#define PICKED_LIFT 7
#define HOVERED_LIFT 3

/* The cloth is the same in every style, as the wood is. */
static const GdkRGBA cloth = {0.13F, 0.33F, 0.25F, 1}, chalk = {1, 1, 1, 1}, shade = {0, 0, 0, 1},
                     gold = {1, 0.84F, 0.35F, 1};

typedef struct {
    GtkWidget *widget;
    cairo_t *cr;
    const TokeruGoitaScene *scene;
    TokeruGoitaLayout layout;
} Painter;

static void outline_tile(cairo_t *cr, TokeruGoitaPoint at, double height, GdkRGBA color,
                         double opacity, double width)
{
    tokeru_goita_trace_tile(cr, at.x, at.y, height);
    tokeru_set_color(cr, color, opacity);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static char *describe_status(const TokeruGoitaScene *scene, int seat)
{
    const TokeruGoitaPosition *position = &scene->position;
    if (position->points > 0)
        return seat == position->finisher ? g_strdup_printf("+%d", position->points) : NULL;
    if (seat == position->turn)
        return g_strdup(seat == position->attacker ? _("To lead") : _("To move"));
    int passes = (position->turn - position->attacker + SEATS - 1) % SEATS;
    bool has_passed = scene->shown > 0 && (position->turn - seat + SEATS) % SEATS <= passes;
    return has_passed ? g_strdup(_("Passed")) : NULL;
}

static void draw_titles(const Painter *painter, int seat, bool active)
{
    const TokeruGoitaLayout *layout = &painter->layout;
    cairo_t *cr = painter->cr;
    TokeruGoitaPoint corner = layout->seats[seat];
    double x = corner.x + layout->title.x, y = corner.y + layout->title.y;
    g_autofree char *status = describe_status(painter->scene, seat);
    bool one_line = layout->hand.y < layout->title.y + 2 * LINE_HEIGHT;
    double room = layout->laid.x - layout->title.x - 4;
    if (status) {
        tokeru_set_color(cr, active ? gold : chalk, active ? 1 : 0.8);
        double width = tokeru_draw_text(
            painter->widget, cr, status, one_line ? x + room : x, one_line ? y : y + LINE_HEIGHT,
            STATUS_SIZE, TOKERU_TEXT_BOLD | (one_line ? TOKERU_TEXT_ENDS : TOKERU_TEXT_STARTS));
        room -= one_line ? width + 4 : 0;
    }
    /* A long name must not run under the pieces. */
    cairo_save(cr);
    cairo_rectangle(cr, x, corner.y, room, layout->seat_size.y);
    cairo_clip(cr);
    tokeru_set_color(cr, chalk, 1);
    tokeru_draw_text(painter->widget, cr, painter->scene->titles[seat], x, y, TITLE_SIZE,
                     TOKERU_TEXT_STARTS | TOKERU_TEXT_BOLD);
    cairo_restore(cr);
}

static void draw_seat(const Painter *painter, int seat)
{
    const TokeruGoitaPosition *position = &painter->scene->position;
    const TokeruGoitaLayout *layout = &painter->layout;
    cairo_t *cr = painter->cr;
    bool active = seat == (position->points > 0 ? position->finisher : position->turn);
    tokeru_rounded_rectangle(cr, layout->seats[seat].x, layout->seats[seat].y, layout->seat_size.x,
                             layout->seat_size.y, 8);
    /* Partners share a shade. */
    tokeru_set_color(cr, seat % 2 ? shade : chalk, seat % 2 ? 0.22 : 0.08);
    cairo_fill_preserve(cr);
    tokeru_set_color(cr, gold, active);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    for (int i = 0; i < 2 * TURNS; i++)
        outline_tile(cr, tokeru_goita_laid_point(layout, seat, i / 2, i % 2),
                     TOKERU_GOITA_LAID_HEIGHT, chalk, 0.14, 1);
    draw_titles(painter, seat, active);
}

static void draw_hand(const Painter *painter, int seat)
{
    const TokeruGoitaScene *scene = painter->scene;
    bool moves = seat == scene->position.turn && scene->position.points == 0;
    uint8_t kinds[TOKERU_GOITA_HAND_SIZE];
    int size = tokeru_goita_hand_spread(&scene->position.hands[seat], kinds);
    for (int place = 0; place < size; place++) {
        TokeruGoitaPoint at = tokeru_goita_held_point(&painter->layout, seat, place);
        bool playable = scene->playable >> place & 1, picked = moves && place == scene->picked;
        at.y -= picked                                         ? PICKED_LIFT
                : moves && playable && place == scene->hovered ? HOVERED_LIFT
                                                               : 0;
        if (picked)
            outline_tile(painter->cr, at, TOKERU_GOITA_HELD_HEIGHT, gold, 1, 6);
        tokeru_goita_draw_tile(painter->widget, painter->cr, kinds[size - 1 - place],
                               TOKERU_GOITA_FACE_UP, at.x, at.y, TOKERU_GOITA_HELD_HEIGHT);
        if (moves && !playable && !picked) {
            tokeru_goita_trace_tile(painter->cr, at.x, at.y - 1, TOKERU_GOITA_HELD_HEIGHT + 1);
            tokeru_set_color(painter->cr, cloth, 0.5);
            cairo_fill(painter->cr);
        }
    }
}

static void draw_laid(const Painter *painter)
{
    const TokeruGoitaScene *scene = painter->scene;
    int turns[SEATS] = {0}, attacker = scene->round.dealer, last = scene->shown - 1;
    while (last > 0 && scene->round.moves[last].is_pass)
        last--;
    for (int i = 0; i < scene->shown; i++) {
        int seat = (scene->round.dealer + i) % SEATS;
        TokeruGoitaMove move = scene->round.moves[i];
        if (move.is_pass)
            continue;
        TokeruGoitaPoint first =
            tokeru_goita_laid_point(&painter->layout, seat, turns[seat], false);
        TokeruGoitaPoint attack =
            tokeru_goita_laid_point(&painter->layout, seat, turns[seat]++, true);
        tokeru_goita_draw_tile(painter->widget, painter->cr, move.first,
                               seat == attacker ? TOKERU_GOITA_FACE_DOWN : TOKERU_GOITA_FACE_UP,
                               first.x, first.y, TOKERU_GOITA_LAID_HEIGHT);
        if (i == last)
            outline_tile(painter->cr, attack, TOKERU_GOITA_LAID_HEIGHT, chalk, 1, 6);
        tokeru_goita_draw_tile(painter->widget, painter->cr, move.attack, TOKERU_GOITA_FACE_UP,
                               attack.x, attack.y, TOKERU_GOITA_LAID_HEIGHT);
        attacker = seat;
    }
}

void tokeru_goita_paint_board(GtkWidget *widget, cairo_t *cr, int width, int height,
                              const TokeruGoitaScene *scene)
{
    Painter painter = {widget, cr, scene, tokeru_goita_lay_out(width, height)};
    tokeru_rounded_rectangle(cr, 0, 0, width, height, 12);
    tokeru_set_color(cr, cloth, 1);
    cairo_fill(cr);
    if (gtk_widget_has_visible_focus(widget)) {
        tokeru_rounded_rectangle(cr, 2, 2, width - 4, height - 4, 10);
        tokeru_set_color(cr, chalk, 0.8);
        cairo_stroke(cr);
    }
    cairo_translate(cr, painter.layout.origin.x, painter.layout.origin.y);
    cairo_scale(cr, painter.layout.scale, painter.layout.scale);
    for (int seat = 0; seat < SEATS; seat++) {
        draw_seat(&painter, seat);
        draw_hand(&painter, seat);
    }
    draw_laid(&painter);
}
