#include "views/goita/board-painter.h"

#include "models/goita/wording.h"
#include "views/drawing.h"
#include "views/goita/board-layout.h"
#include "views/goita/tile.h"

#include <glib/gi18n.h>

#define SEATS TOKERU_GOITA_SEATS
#define TURNS (TOKERU_GOITA_HAND_SIZE / 2)
#define TITLE_X 9
#define TITLE_Y 16
#define TITLE_SIZE 14
#define STATUS_SIZE 13
#define READING_SIZE 11
#define LINE_HEIGHT 19
#define MARK_SIZE 10
#define PICKED_LIFT 7
#define HOVERED_LIFT 3
#define PICTURE_WIDTH 720
#define PICTURE_HEIGHT 562

typedef struct {
    GdkRGBA cloth, chalk, accent, sides[2];
} Colors;

/* The cloth is the same in every style, as the wood is, but paper is kept light. */
static const Colors on_screen = {{0.13F, 0.33F, 0.25F, 1},
                                 {1, 1, 1, 1},
                                 {1, 0.84F, 0.35F, 1},
                                 {{0.11F, 0.27F, 0.50F, 1}, {0.45F, 0.17F, 0.16F, 1}}};
static const Colors on_paper = {{1, 1, 1, 1},
                                {0.1F, 0.1F, 0.1F, 1},
                                {0.6F, 0.33F, 0, 1},
                                {{0.86F, 0.91F, 0.99F, 1}, {0.99F, 0.89F, 0.87F, 1}}};

typedef struct {
    GtkWidget *widget;
    cairo_t *cr;
    const TokeruGoitaScene *scene;
    const Colors *colors;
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
    const TokeruGoitaTable *table = &scene->table;
    if (scene->is_over && seat == scene->active)
        return scene->points > 0 ? g_strdup_printf("+%d", scene->points) : g_strdup(_("Finished"));
    if (scene->seats[seat].declared_five && table->left[seat] == TOKERU_GOITA_HAND_SIZE &&
        (scene->is_waiting || seat != table->turn))
        return g_strdup(_("Declared 5 し"));
    if (scene->is_over || scene->is_waiting)
        return NULL;
    if (seat == table->turn)
        return g_strdup(seat == table->attacker ? _("To lead") : _("To move"));
    if (seat == table->attacker) {
        g_autofree char *piece = tokeru_goita_scene_name_piece(scene, table->attack);
        return g_strdup_printf(_("Attack: %s"), piece);
    }
    int passes = (table->turn - table->attacker + SEATS - 1) % SEATS;
    bool has_passed = scene->length > 0 && (table->turn - seat + SEATS) % SEATS <= passes;
    return has_passed ? g_strdup(_("Passed")) : NULL;
}

/* Partners share a colour and a shape: a disc or a diamond. */
static void draw_side_mark(cairo_t *cr, int side, double x, double y)
{
    const double radius = MARK_SIZE / 2.0;
    if (side == 0) {
        cairo_arc(cr, x + radius, y, radius - 0.5, 0, 2 * G_PI);
    } else {
        cairo_move_to(cr, x - 0.5, y);
        cairo_line_to(cr, x + radius, y - radius - 0.5);
        cairo_line_to(cr, x + MARK_SIZE + 0.5, y);
        cairo_line_to(cr, x + radius, y + radius + 0.5);
    }
    cairo_fill(cr);
}

static void draw_titles(const Painter *painter, int seat, bool active)
{
    const TokeruGoitaPlace *place = &painter->layout.seats[seat];
    cairo_t *cr = painter->cr;
    double x = place->corner.x + TITLE_X, y = place->corner.y + TITLE_Y;
    g_autofree char *status = describe_status(painter->scene, seat);
    bool one_line = place->hand.y < TITLE_Y + 1.5 * LINE_HEIGHT;
    double room = painter->layout.laid.x - TITLE_X - 4;
    if (status) {
        tokeru_set_color(cr, active ? painter->colors->accent : painter->colors->chalk, 1);
        double width = tokeru_draw_text(painter->widget, cr, status, one_line ? x + room : x,
                                        one_line ? y : y + LINE_HEIGHT, STATUS_SIZE,
                                        (active ? TOKERU_TEXT_BOLD : 0) |
                                            (one_line ? TOKERU_TEXT_ENDS : TOKERU_TEXT_STARTS));
        room -= one_line ? width + 4 : 0;
    }
    /* A long name must not run under the pieces. */
    cairo_save(cr);
    cairo_rectangle(cr, x - 1, place->corner.y, room, place->height);
    cairo_clip(cr);
    tokeru_set_color(cr, painter->colors->chalk, 1);
    draw_side_mark(cr, seat % 2, x, y);
    tokeru_draw_text(painter->widget, cr, painter->scene->seats[seat].title, x + MARK_SIZE + 5, y,
                     TITLE_SIZE, TOKERU_TEXT_STARTS | TOKERU_TEXT_BOLD);
    cairo_restore(cr);
    cairo_new_path(cr);
}

static void draw_seat(const Painter *painter, int seat)
{
    const TokeruGoitaLayout *layout = &painter->layout;
    const TokeruGoitaPlace *place = &layout->seats[seat];
    cairo_t *cr = painter->cr;
    bool active = seat == painter->scene->active;
    tokeru_rounded_rectangle(cr, place->corner.x, place->corner.y, layout->seat_width,
                             place->height, 8);
    tokeru_set_color(cr, painter->colors->sides[seat % 2], 1);
    cairo_fill_preserve(cr);
    tokeru_set_color(cr, painter->colors->accent, active);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    for (int i = 0; i < 2 * TURNS; i++)
        outline_tile(cr, tokeru_goita_laid_point(layout, seat, i / 2, i % 2),
                     TOKERU_GOITA_LAID_HEIGHT, painter->colors->chalk, 0.16, 1);
    draw_titles(painter, seat, active);
}

static void draw_reading(const Painter *painter, TokeruGoitaPoint at, double height, int kind)
{
    double x = at.x + height * TOKERU_GOITA_TILE_WIDTH / 2, y = at.y + height + 0.5 * READING_SIZE;
    g_autofree char *points = g_strdup_printf("%d", tokeru_goita_points(kind));
    tokeru_set_color(painter->cr, painter->colors->chalk, 1);
    tokeru_draw_text(painter->widget, painter->cr, tokeru_goita_reading(kind), x, y, READING_SIZE,
                     0);
    tokeru_set_color(painter->cr, painter->colors->chalk, 0.75);
    tokeru_draw_text(painter->widget, painter->cr, points, x, y + READING_SIZE + 1,
                     READING_SIZE - 1, 0);
}

/* The place of the piece that the hint would lay next. */
static int find_hinted(const TokeruGoitaScene *scene)
{
    if (!scene->has_hint || scene->hint.is_pass ||
        (scene->first != TOKERU_GOITA_NOBODY && scene->first != scene->hint.first))
        return TOKERU_GOITA_NO_PLACE;
    int kind = scene->first == TOKERU_GOITA_NOBODY ? scene->hint.first : scene->hint.attack;
    int place = TOKERU_GOITA_HAND_SIZE - 1;
    while (place >= 0 &&
           (place == scene->picked || tokeru_goita_scene_kind_at(scene, place) != kind))
        place--;
    return place;
}

static void draw_choosable(const Painter *painter, int place, int kind)
{
    const TokeruGoitaScene *scene = painter->scene;
    TokeruGoitaPoint at = tokeru_goita_held_point(&painter->layout, scene->table.turn, place);
    double height = painter->layout.seats[scene->table.turn].tile_height;
    bool playable = tokeru_goita_scene_is_playable(scene, place), picked = place == scene->picked;
    at.y -= picked ? PICKED_LIFT : playable && place == scene->hovered ? HOVERED_LIFT : 0;
    if (picked || place == find_hinted(scene))
        outline_tile(painter->cr, at, height,
                     picked ? painter->colors->accent : painter->colors->chalk, 1, 7);
    tokeru_goita_draw_tile(painter->widget, painter->cr, kind, TOKERU_GOITA_FACE_UP, at.x, at.y,
                           height);
    if (scene->dims && !playable && !picked) {
        tokeru_goita_trace_tile(painter->cr, at.x, at.y - 1, height + 1);
        tokeru_set_color(painter->cr, painter->colors->cloth, 0.5);
        cairo_fill(painter->cr);
    }
}

static void draw_hand(const Painter *painter, int seat)
{
    const TokeruGoitaScene *scene = painter->scene;
    bool chooses = painter->widget && seat == scene->table.turn && scene->choices > 0;
    double height = painter->layout.seats[seat].tile_height;
    uint8_t kinds[TOKERU_GOITA_HAND_SIZE];
    int shown = tokeru_goita_hand_spread(&scene->seats[seat].hand, kinds);
    for (int place = 0; place < scene->table.left[seat]; place++) {
        TokeruGoitaPoint at = tokeru_goita_held_point(&painter->layout, seat, place);
        int kind = place < shown ? kinds[shown - 1 - place] : TOKERU_GOITA_UNSEEN;
        if (place >= shown && seat == scene->viewer)
            outline_tile(painter->cr, at, height, painter->colors->chalk, 0.3, 1);
        else if (place < shown && chooses)
            draw_choosable(painter, place, kind);
        else
            tokeru_goita_draw_tile(painter->widget, painter->cr, kind, TOKERU_GOITA_FACE_UP, at.x,
                                   at.y, height);
        if (place < shown && seat == scene->viewer && scene->shows_readings)
            draw_reading(painter, at, height, kind);
    }
}

static void draw_laid(const Painter *painter)
{
    const TokeruGoitaScene *scene = painter->scene;
    int turns[SEATS] = {0}, attacker = scene->dealer, last = scene->length - 1;
    while (last > 0 && scene->moves[last].is_pass)
        last--;
    for (int i = 0; i < scene->length; i++) {
        int seat = (scene->dealer + i) % SEATS;
        TokeruGoitaMove move = scene->moves[i];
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
            outline_tile(painter->cr, attack, TOKERU_GOITA_LAID_HEIGHT, painter->colors->chalk, 1,
                         6);
        tokeru_goita_draw_tile(painter->widget, painter->cr, move.attack, TOKERU_GOITA_FACE_UP,
                               attack.x, attack.y, TOKERU_GOITA_LAID_HEIGHT);
        attacker = seat;
    }
}

void tokeru_goita_paint_board(GtkWidget *widget, cairo_t *cr, int width, int height,
                              const TokeruGoitaScene *scene)
{
    Painter painter = {widget, cr, scene, widget ? &on_screen : &on_paper,
                       tokeru_goita_lay_out(width, height, scene->viewer)};
    tokeru_rounded_rectangle(cr, 0, 0, width, height, 12);
    tokeru_set_color(cr, painter.colors->cloth, 1);
    cairo_fill(cr);
    if (widget && gtk_widget_has_visible_focus(widget)) {
        tokeru_rounded_rectangle(cr, 2, 2, width - 4, height - 4, 10);
        tokeru_set_color(cr, painter.colors->chalk, 0.8);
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

static void paint_picture(const void *scene, cairo_t *cr, int page)
{
    tokeru_goita_paint_board(NULL, cr, PICTURE_WIDTH, PICTURE_HEIGHT, scene);
}

TokeruPicture *tokeru_goita_scene_create_picture(const TokeruGoitaScene *scene)
{
    return tokeru_picture_record(PICTURE_WIDTH, PICTURE_HEIGHT, paint_picture, scene);
}
