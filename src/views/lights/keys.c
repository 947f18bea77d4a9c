#include "views/lights/keys.h"

#include "models/lights/shape.h"
#include "views/drawing.h"

#include <math.h>

/* The lights of a longer ring would be specks, so it is drawn as a row. */
#define LONGEST_DRAWN_RING 120

#define CORNER_SHARE 0.36
#define MAP_KEY_RADIUS 0.42

TokeruGridLayout tokeru_lights_layout_of(const TokeruLightsRules *rules,
                                         const TokeruLightsGrid *board)
{
    TokeruGridLayout layout = {board->width, board->height, TOKERU_GRID_SQUARES};
    if (board->height == 1 && board->width <= LONGEST_DRAWN_RING &&
        tokeru_lights_shape_of(rules, board) == TOKERU_LIGHTS_LOOP)
        layout.tiling = TOKERU_GRID_RING;
    else if (rules->pattern == TOKERU_LIGHTS_HEX)
        layout.tiling = TOKERU_GRID_HEXAGONS;
    return layout;
}

TokeruGridPoint tokeru_lights_locate(TokeruGridLayout layout, int cell)
{
    return tokeru_grid_layout_locate(
        layout, (TokeruGridCell){cell % layout.columns, cell / layout.columns});
}

static void trace_hexagon(cairo_t *cr, TokeruGridPoint center, double radius)
{
    double corner = radius * CORNER_SHARE / 2, reach = (radius - corner) / cos(G_PI / 6);
    for (int i = 0; i < 6; i++) {
        double angle = G_PI / 6 + i * G_PI / 3;
        cairo_arc(cr, center.x + reach * cos(angle), center.y + reach * sin(angle), corner,
                  angle - G_PI / 6, angle + G_PI / 6);
    }
}

void tokeru_lights_trace_key(cairo_t *cr, TokeruGridTiling tiling, TokeruGridPoint center,
                             double radius)
{
    cairo_new_sub_path(cr);
    if (tiling == TOKERU_GRID_HEXAGONS)
        trace_hexagon(cr, center, radius);
    else if (tiling == TOKERU_GRID_RING)
        cairo_arc(cr, center.x, center.y, radius, 0, 2 * G_PI);
    else
        tokeru_rounded_rectangle(cr, center.x - radius, center.y - radius, 2 * radius, 2 * radius,
                                 radius * CORNER_SHARE);
    cairo_close_path(cr);
}

void tokeru_lights_trace_map(cairo_t *cr, const TokeruLightsRules *rules,
                             const TokeruLightsGrid *board, int button, bool others,
                             TokeruGridPoint center, double size)
{
    TokeruGridLayout layout = tokeru_lights_layout_of(rules, board);
    TokeruGridPoint extent = tokeru_grid_layout_measure(layout);
    double scale = size / fmax(extent.x, extent.y);
    g_autoptr(TokeruLightsGrid) changed = tokeru_lights_grid_new_filled(board, 0);
    if (button >= 0)
        tokeru_lights_rules_press(rules, changed, button, 1);
    for (int cell = 0; cell < board->size; cell++) {
        TokeruGridPoint at = tokeru_lights_locate(layout, cell);
        at = (TokeruGridPoint){center.x + (at.x - extent.x / 2) * scale,
                               center.y + (at.y - extent.y / 2) * scale};
        if (changed->cells[cell] == !others)
            tokeru_lights_trace_key(cr, layout.tiling, at, MAP_KEY_RADIUS * scale);
    }
}
