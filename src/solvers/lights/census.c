#include "solvers/lights/census.h"

#include <math.h>

#define MOST_TABLED_LIGHTS 27
G_STATIC_ASSERT(1 << MOST_TABLED_LIGHTS == TOKERU_LIGHTS_MOST_CENSUS_BOARDS);

#define STEPS_BETWEEN_CHECKS 65536

/* Lights are numbered without the holes, and a board is the number that has them as digits. */
typedef struct {
    int states, lights;
    uint32_t place_values[MOST_TABLED_LIGHTS + 1];
    uint32_t reach[MOST_TABLED_LIGHTS]; /* a bit for each light */
    uint8_t shown[MOST_TABLED_LIGHTS], pressed[MOST_TABLED_LIGHTS];
    uint32_t board;
    int cost;
} Player;

bool tokeru_lights_census_fits(int states, int lights, bool unique)
{
    return pow(states, lights) <= (unique ? 0x1p63 : TOKERU_LIGHTS_MOST_CENSUS_BOARDS);
}

static void count_by_convolution(TokeruLightsCensus *census, const TokeruLightsRules *rules,
                                 int lights)
{
    census->most_presses = lights * (rules->states - 1);
    census->boards[0] = 1;
    for (int i = 0; i < lights; i++)
        for (int total = census->most_presses; total > 0; total--)
            for (int times = 1; times < rules->states && times <= total; times++)
                census->boards[total] += census->boards[total - times];
    for (int cell = 0; cell < census->hardest->size; cell++)
        tokeru_lights_rules_press(rules, census->hardest, cell, rules->states - 1);
}

static void player_init(Player *player, const TokeruLightsRules *rules,
                        const TokeruLightsGrid *shape)
{
    *player = (Player){.states = rules->states, .place_values = {1}};
    int cells[MOST_TABLED_LIGHTS] = {0}, reached[TOKERU_LIGHTS_LONGEST_REACH];
    for (int cell = 0; cell < shape->size; cell++)
        if (shape->cells[cell] != TOKERU_LIGHTS_HOLE)
            cells[player->lights++] = cell;
    for (int button = 0; button < player->lights; button++) {
        player->place_values[button + 1] = player->place_values[button] * rules->states;
        int count = tokeru_lights_rules_reach(rules, shape, cells[button], reached);
        for (int i = 0; i < count; i++)
            for (int light = 0; light < player->lights; light++)
                player->reach[button] |= (uint32_t)(cells[light] == reached[i]) << light;
    }
}

/* Returns by how much the digit changed. */
static inline int advance(uint8_t *digit, int states)
{
    int change = *digit == states - 1 ? 1 - states : 1;
    *digit += change;
    return change;
}

static inline void take_step(Player *player, uint32_t step)
{
    int states = player->states, button = 0;
    if (states == 2) {
        button = __builtin_ctz(step);
        player->board ^= player->reach[button];
    } else {
        for (; step % states == 0; step /= states)
            button++;
        for (uint32_t rest = player->reach[button]; rest; rest &= rest - 1) {
            int light = __builtin_ctz(rest);
            player->board += advance(&player->shown[light], states) * player->place_values[light];
        }
    }
    player->cost += advance(&player->pressed[button], states);
}

static void write_board(const Player *player, uint32_t board, TokeruLightsGrid *grid)
{
    for (int cell = 0; cell < grid->size; cell++) {
        if (grid->cells[cell] != TOKERU_LIGHTS_HOLE) {
            grid->cells[cell] = board % player->states;
            board /= player->states;
        }
    }
}

/* For each board, the complement of its fewest presses, so that fresh memory means "not reached".
 * NULL when stopped. */
static uint8_t *play_every_way(const Player *start, int goals, TokeruProgress *progress)
{
    uint32_t size = start->place_values[start->lights];
    g_autofree uint8_t *savings = g_malloc0(size);
    for (int goal = 0; goal < goals; goal++) {
        Player player = *start;
        for (int light = 0; light < player.lights; light++) {
            player.shown[light] = goal;
            player.board += goal * player.place_values[light];
        }
        savings[player.board] = UINT8_MAX;
        for (uint32_t step = 1; step < size; step++) {
            if (step % STEPS_BETWEEN_CHECKS == 0) {
                if (tokeru_progress_should_stop(progress))
                    return NULL;
                tokeru_progress_set_fraction(progress, (goal + (double)step / size) / goals);
            }
            take_step(&player, step);
            savings[player.board] = MAX(savings[player.board], UINT8_MAX - player.cost);
        }
    }
    return g_steal_pointer(&savings);
}

static bool count_by_playing(TokeruLightsCensus *census, const TokeruLightsRules *rules,
                             TokeruProgress *progress)
{
    Player player;
    player_init(&player, rules, census->hardest);
    uint32_t size = player.place_values[player.lights], hardest = 0;
    g_autofree uint8_t *savings =
        play_every_way(&player, tokeru_lights_rules_count_goals(rules), progress);
    if (!savings)
        return false;
    uint64_t tally[UINT8_MAX + 1] = {0};
    for (uint32_t board = 0; board < size; board++) {
        if (board % STEPS_BETWEEN_CHECKS == STEPS_BETWEEN_CHECKS - 1 &&
            tokeru_progress_should_stop(progress))
            return false;
        if (tally[savings[board]]++ == 0 && savings[board] && savings[board] < savings[hardest])
            hardest = board;
    }
    census->most_presses = UINT8_MAX - savings[hardest];
    for (int presses = 0; presses <= census->most_presses; presses++)
        census->boards[presses] = tally[UINT8_MAX - presses];
    write_board(&player, hardest, census->hardest);
    return true;
}

TokeruLightsCensus *tokeru_lights_census_new(const TokeruLightsRules *rules,
                                             const TokeruLightsGrid *shape, bool unique,
                                             TokeruProgress *progress)
{
    int lights = tokeru_lights_grid_count_lights(shape);
    g_assert(tokeru_lights_census_fits(rules->states, lights, unique));
    TokeruLightsCensus *census = g_new0(TokeruLightsCensus, 1);
    census->boards = g_new0(uint64_t, lights * (rules->states - 1) + 1);
    census->hardest = tokeru_lights_grid_new_filled(shape, 0);
    if (unique)
        count_by_convolution(census, rules, lights);
    else if (!count_by_playing(census, rules, progress))
        g_clear_pointer(&census, tokeru_lights_census_free);
    return census;
}

void tokeru_lights_census_free(TokeruLightsCensus *census)
{
    tokeru_lights_grid_unref(census->hardest);
    g_free(census->boards);
    g_free(census);
}

GPtrArray *tokeru_lights_census_sample(const TokeruLightsRules *rules,
                                       const TokeruLightsGrid *shape, int presses, int most,
                                       GRand *random, TokeruProgress *progress)
{
    Player player;
    player_init(&player, rules, shape);
    g_autofree uint8_t *savings =
        play_every_way(&player, tokeru_lights_rules_count_goals(rules), progress);
    if (!savings)
        return NULL;
    g_autoptr(GPtrArray) needs = tokeru_lights_grids_new();
    int seen = 0;
    for (uint32_t board = 0; board < player.place_values[player.lights]; board++) {
        if (board % STEPS_BETWEEN_CHECKS == 0 && tokeru_progress_should_stop(progress))
            return NULL;
        if (savings[board] != UINT8_MAX - presses)
            continue;
        /* Reservoir sampling: each board so far is as likely to be held as any other. */
        int place = seen < most ? seen : g_rand_int_range(random, 0, seen + 1);
        if (seen++ < most)
            g_ptr_array_add(needs, tokeru_lights_grid_new_filled(shape, 0));
        if (place < most)
            write_board(&player, board, needs->pdata[place]);
    }
    return g_steal_pointer(&needs);
}
