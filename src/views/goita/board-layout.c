#include "views/goita/board-layout.h"

#include "views/goita/tile.h"

#include <math.h>

#define HELD_WIDTH (TOKERU_GOITA_HELD_HEIGHT * TOKERU_GOITA_TILE_WIDTH)
#define LAID_WIDTH (TOKERU_GOITA_LAID_HEIGHT * TOKERU_GOITA_TILE_WIDTH + 2)
#define MUCH_LARGER 1.15
#define SMALLEST_GOOD_SCALE 0.75

/* Play goes against the clock, from seat 1 at the bottom. */
static const TokeruGoitaLayout round_table = {
    .size = {536, 418},
    .seat_size = {256, 128},
    .seats = {{140, 281}, {272, 145}, {140, 9}, {8, 145}},
    .title = {9, 16},
    .hand = {7, 85},
    .laid = {133, 7},
};

static const TokeruGoitaLayout stack = {
    .size = {392, 342},
    .seat_size = {378, 78},
    .seats = {{7, 6}, {7, 90}, {7, 174}, {7, 258}},
    .title = {9, 14},
    .hand = {7, 36},
    .laid = {257, 5},
};

static TokeruGoitaLayout fit(TokeruGoitaLayout layout, int width, int height)
{
    layout.scale = fmax(fmin(width / layout.size.x, height / layout.size.y), 0.01);
    layout.origin.x = floor((width - layout.size.x * layout.scale) / 2);
    layout.origin.y = floor((height - layout.size.y * layout.scale) / 2);
    return layout;
}

TokeruGoitaLayout tokeru_goita_lay_out(int width, int height)
{
    TokeruGoitaLayout around = fit(round_table, width, height), stacked = fit(stack, width, height);
    bool too_small = around.scale < SMALLEST_GOOD_SCALE;
    return too_small && stacked.scale > around.scale * MUCH_LARGER ? stacked : around;
}

TokeruGoitaPoint tokeru_goita_held_point(const TokeruGoitaLayout *layout, int seat, int place)
{
    return (TokeruGoitaPoint){layout->seats[seat].x + layout->hand.x + place * HELD_WIDTH,
                              layout->seats[seat].y + layout->hand.y};
}

TokeruGoitaPoint tokeru_goita_laid_point(const TokeruGoitaLayout *layout, int seat, int turn,
                                         bool is_attack)
{
    return (TokeruGoitaPoint){layout->seats[seat].x + layout->laid.x + turn * LAID_WIDTH,
                              layout->seats[seat].y + layout->laid.y +
                                  is_attack * (TOKERU_GOITA_LAID_HEIGHT + 2)};
}

int tokeru_goita_find_held(const TokeruGoitaLayout *layout, int seat, double x, double y)
{
    TokeruGoitaPoint first = tokeru_goita_held_point(layout, seat, 0);
    x = (x - layout->origin.x) / layout->scale - first.x;
    y = (y - layout->origin.y) / layout->scale - first.y;
    if (x < 0 || x >= TOKERU_GOITA_HAND_SIZE * HELD_WIDTH || y < 0 || y > TOKERU_GOITA_HELD_HEIGHT)
        return -1;
    return (int)(x / HELD_WIDTH);
}
