#include "views/goita/board-layout.h"

#include "views/goita/tile.h"

#include <math.h>

#define SEATS TOKERU_GOITA_SEATS
#define LAID_WIDTH (TOKERU_GOITA_LAID_HEIGHT * TOKERU_GOITA_TILE_WIDTH + 2)
#define MUCH_LARGER 1.15
#define SMALLEST_GOOD_SCALE 0.75

/* Play goes against the clock, from the first of these seats at the bottom. */
static const TokeruGoitaLayout open_table = {{536, 418},
                                             256,
                                             {133, 7},
                                             {
                                                 {{140, 281}, 128, {7, 85}, 37},
                                                 {{272, 145}, 128, {7, 85}, 37},
                                                 {{140, 9}, 128, {7, 85}, 37},
                                                 {{8, 145}, 128, {7, 85}, 37},
                                             }};

static const TokeruGoitaLayout viewers_table = {{536, 400},
                                                256,
                                                {133, 7},
                                                {
                                                    {{140, 213}, 82, {-83, 96}, 64},
                                                    {{272, 111}, 82, {7, 56}, 18.5},
                                                    {{140, 9}, 82, {7, 56}, 18.5},
                                                    {{8, 111}, 82, {7, 56}, 18.5},
                                                }};

static const TokeruGoitaLayout open_stack = {{392, 342},
                                             378,
                                             {257, 5},
                                             {
                                                 {{7, 6}, 78, {7, 36}, 37},
                                                 {{7, 90}, 78, {7, 36}, 37},
                                                 {{7, 174}, 78, {7, 36}, 37},
                                                 {{7, 258}, 78, {7, 36}, 37},
                                             }};

static const TokeruGoitaLayout viewers_stack = {{336, 412},
                                                324,
                                                {202, 4},
                                                {
                                                    {{6, 246}, 76, {-2, 86}, 50},
                                                    {{6, 6}, 76, {7, 48}, 24},
                                                    {{6, 86}, 76, {7, 48}, 24},
                                                    {{6, 166}, 76, {7, 48}, 24},
                                                }};

static TokeruGoitaLayout fit(const TokeruGoitaLayout *plan, int width, int height, int bottom)
{
    TokeruGoitaLayout layout = *plan;
    for (int i = 0; i < SEATS; i++)
        layout.seats[(bottom + i) % SEATS] = plan->seats[i];
    layout.scale = fmax(fmin(width / layout.size.x, height / layout.size.y), 0.01);
    layout.origin.x = floor((width - layout.size.x * layout.scale) / 2);
    layout.origin.y = floor((height - layout.size.y * layout.scale) / 2);
    return layout;
}

TokeruGoitaLayout tokeru_goita_lay_out(int width, int height, int viewer)
{
    bool is_open = viewer == TOKERU_GOITA_NOBODY;
    int bottom = is_open ? 0 : viewer;
    TokeruGoitaLayout around = fit(is_open ? &open_table : &viewers_table, width, height, bottom);
    TokeruGoitaLayout stacked = fit(is_open ? &open_stack : &viewers_stack, width, height, bottom);
    bool too_small = around.scale < SMALLEST_GOOD_SCALE;
    return too_small && stacked.scale > around.scale * MUCH_LARGER ? stacked : around;
}

TokeruGoitaPoint tokeru_goita_held_point(const TokeruGoitaLayout *layout, int seat, int place)
{
    const TokeruGoitaPlace *at = &layout->seats[seat];
    return (TokeruGoitaPoint){at->corner.x + at->hand.x +
                                  place * at->tile_height * TOKERU_GOITA_TILE_WIDTH,
                              at->corner.y + at->hand.y};
}

TokeruGoitaPoint tokeru_goita_laid_point(const TokeruGoitaLayout *layout, int seat, int turn,
                                         bool is_attack)
{
    TokeruGoitaPoint corner = layout->seats[seat].corner;
    return (TokeruGoitaPoint){corner.x + layout->laid.x + turn * LAID_WIDTH,
                              corner.y + layout->laid.y +
                                  is_attack * (TOKERU_GOITA_LAID_HEIGHT + 2)};
}

int tokeru_goita_find_held(const TokeruGoitaLayout *layout, int seat, double x, double y)
{
    TokeruGoitaPoint first = tokeru_goita_held_point(layout, seat, 0);
    double height = layout->seats[seat].tile_height, width = height * TOKERU_GOITA_TILE_WIDTH;
    x = (x - layout->origin.x) / layout->scale - first.x;
    y = (y - layout->origin.y) / layout->scale - first.y;
    if (x < 0 || x >= TOKERU_GOITA_HAND_SIZE * width || y < 0 || y > height)
        return -1;
    return (int)(x / width);
}
