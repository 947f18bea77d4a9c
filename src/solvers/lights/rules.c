#include "solvers/lights/rules.h"

#define MOST_OFFSETS 9

typedef struct {
    int count;
    struct {
        int dx, dy;
    } offsets[MOST_OFFSETS];
} Stencil;

static const Stencil stencils[] = {
    [TOKERU_LIGHTS_PLUS] = {5, {{0, -1}, {-1, 0}, {0, 0}, {1, 0}, {0, 1}}},
    [TOKERU_LIGHTS_X] = {5, {{-1, -1}, {1, -1}, {0, 0}, {-1, 1}, {1, 1}}},
    [TOKERU_LIGHTS_BOX] =
        {9, {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}},
    [TOKERU_LIGHTS_RING] = {8,
                            {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}},
    [TOKERU_LIGHTS_KNIGHT] =
        {9, {{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {0, 0}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}}},
    [TOKERU_LIGHTS_HEX] = {7, {{-1, -1}, {0, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}}},
};

void tokeru_lights_rules_copy(TokeruLightsRules *to, const TokeruLightsRules *from)
{
    g_autoptr(TokeruLightsWiring) old = to->wiring;
    *to = *from;
    if (to->wiring)
        tokeru_lights_wiring_ref(to->wiring);
}

static bool contains(const int *cells, int count, int cell)
{
    for (int i = 0; i < count; i++)
        if (cells[i] == cell)
            return true;
    return false;
}

static int reach_by_stencil(const TokeruLightsRules *rules, int width, int height, int button,
                            int *reached)
{
    const Stencil *stencil = &stencils[rules->pattern];
    bool shifted = rules->pattern == TOKERU_LIGHTS_HEX && button / width % 2;
    int count = 0;
    for (int i = 0; i < stencil->count; i++) {
        int x = button % width + stencil->offsets[i].dx + (shifted && stencil->offsets[i].dy);
        int y = button / width + stencil->offsets[i].dy;
        if (rules->torus) {
            x = (x + 2 * width) % width;
            y = (y + 2 * height) % height;
        }
        if (x >= 0 && x < width && y >= 0 && y < height && !contains(reached, count, y * width + x))
            reached[count++] = y * width + x;
    }
    return count;
}

static int reach_by_cross(int width, int height, int button, int *reached)
{
    int column = button % width, row = button / width, count = 0;
    for (int x = 0; x < width; x++)
        reached[count++] = row * width + x;
    for (int y = 0; y < height; y++)
        if (y != row)
            reached[count++] = y * width + column;
    return count;
}

static int reach_by_wiring(const TokeruLightsWiring *wiring, int cells, int button, int *reached)
{
    int count = 0;
    for (int cell = 0; cell < cells; cell++) {
        reached[count] = cell;
        count += tokeru_lights_wiring_get(wiring, button, cell);
    }
    return count;
}

static int reach_holes_too(const TokeruLightsRules *rules, int width, int height, int button,
                           int *reached)
{
    if (rules->wiring)
        return reach_by_wiring(rules->wiring, width * height, button, reached);
    if (rules->pattern == TOKERU_LIGHTS_CROSS)
        return reach_by_cross(width, height, button, reached);
    return reach_by_stencil(rules, width, height, button, reached);
}

int tokeru_lights_rules_reach(const TokeruLightsRules *rules, const TokeruLightsGrid *shape,
                              int button, int *reached)
{
    if (shape->cells[button] == TOKERU_LIGHTS_HOLE)
        return 0;
    int count = reach_holes_too(rules, shape->width, shape->height, button, reached);
    int lights = 0;
    for (int i = 0; i < count; i++)
        if (shape->cells[reached[i]] != TOKERU_LIGHTS_HOLE)
            reached[lights++] = reached[i];
    return lights;
}

bool tokeru_lights_rules_reaches(const TokeruLightsRules *rules, const TokeruLightsGrid *shape,
                                 int button, int light)
{
    int reached[TOKERU_LIGHTS_LONGEST_REACH];
    return contains(reached, tokeru_lights_rules_reach(rules, shape, button, reached), light);
}

int tokeru_lights_rules_longest_reach(const TokeruLightsRules *rules, const TokeruLightsGrid *shape)
{
    if (rules->wiring)
        return shape->size;
    if (rules->pattern == TOKERU_LIGHTS_CROSS)
        return shape->width + shape->height - 1;
    return stencils[rules->pattern].count;
}

void tokeru_lights_rules_press(const TokeruLightsRules *rules, TokeruLightsGrid *board, int button,
                               int times)
{
    int reached[TOKERU_LIGHTS_LONGEST_REACH];
    int count = tokeru_lights_rules_reach(rules, board, button, reached);
    for (int i = 0; i < count; i++)
        board->cells[reached[i]] = (board->cells[reached[i]] + times) % rules->states;
}

TokeruLightsWiring *tokeru_lights_rules_to_wiring(const TokeruLightsRules *rules, int width,
                                                  int height)
{
    TokeruLightsWiring *wiring = tokeru_lights_wiring_new(width * height);
    int reached[TOKERU_LIGHTS_LONGEST_REACH];
    for (int button = 0; button < width * height; button++) {
        int count = reach_holes_too(rules, width, height, button, reached);
        for (int i = 0; i < count; i++)
            tokeru_lights_wiring_set(wiring, button, reached[i], true);
    }
    return wiring;
}
