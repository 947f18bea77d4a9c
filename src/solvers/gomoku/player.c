#include "solvers/gomoku/player.h"

#include "solvers/gomoku/fours.h"
#include "solvers/gomoku/glance.h"
#include "solvers/gomoku/judge.h"
#include "solvers/gomoku/perfect.h"
#include "solvers/gomoku/thinker.h"

#define DEFAULT_SECONDS 2.0
/* The rest of the time is for a busy machine to notice the deadline and free the tables. */
#define THINKING_SHARE 0.95
#define SPARE_SECONDS 0.015
#define VCF_SHARE 0.2
#define SOLVING_SHARE 0.7

enum {
    /* Searched even after Stop: enough for the VCFs of real games, and soon over. */
    UNSTOPPABLE_VCF_POSITIONS = 20000,
    VCF_POSITIONS = 100000,
    FIRST_THINKING_LEVEL = 3,
    CHOICES_BY_CHANCE = 3,
};

typedef struct {
    Glance glance;
    int nodes;    /* for the look ahead; 0 for as many as the time allows */
    double noise; /* the most that chance adds to a move's estimated chance of winning */
} Level;

static const Level LEVELS[TOKERU_GOMOKU_MAX_LEVEL] = {
    {{.noise = 650, .caution = 20}},
    {{.noise = 250, .caution = 55}},
    {{.noise = 20, .caution = 80}, .nodes = 40, .noise = 0.5},
    {{.noise = 4, .caution = 100}, .nodes = 1500, .noise = 0.08},
    {{.noise = 4, .caution = 100}},
};

typedef struct {
    const TokeruGomokuPosition *position;
    TokeruGomokuPlayer player;
    double seconds; /* 0 for no limit */
    TokeruProgress *clock;
    GRand *random;
} Turn;

bool tokeru_gomoku_rules_allow_play(const TokeruGomokuRules *rules)
{
    return rules->run <= TOKERU_GOMOKU_LONGEST_SOLVED_RUN;
}

static TokeruProgress *share_of_time(const Turn *turn, double share)
{
    TokeruProgress *clock = tokeru_progress_new_step(turn->clock, 0, 0);
    if (turn->seconds > 0)
        tokeru_progress_set_time_limit(clock, turn->seconds * share);
    return clock;
}

static TokeruGomokuPoint find_vcf(const Turn *turn)
{
    if (!tokeru_gomoku_rules_allow_search(&turn->position->rules))
        return TOKERU_GOMOKU_NO_POINT;
    g_autoptr(TokeruProgress) clock = share_of_time(turn, VCF_SHARE);
    g_autoptr(FourSearch) search = tokeru_gomoku_fours_new(turn->position, NULL);
    CellList line;
    budget_renew(&search->budget, UNSTOPPABLE_VCF_POSITIONS);
    bool found = tokeru_gomoku_fours_find(search, turn->position->to_move, &line);
    bool is_known = found || !search->budget.ended;
    search->budget.progress = clock;
    budget_renew(&search->budget, VCF_POSITIONS);
    if (!(is_known ? found : tokeru_gomoku_fours_find(search, turn->position->to_move, &line)))
        return TOKERU_GOMOKU_NO_POINT;
    tokeru_gomoku_fours_shorten(search, turn->position->to_move, &line);
    return cell_to_point(line.cells[0]);
}

/* The solver goes by the clock, so it has no part in a move that must be the same on every run. */
static TokeruGomokuPoint find_perfect_move(const Turn *turn)
{
    if (turn->player.nodes || !tokeru_gomoku_rules_call_for_solving(&turn->position->rules))
        return TOKERU_GOMOKU_NO_POINT;
    g_autoptr(TokeruProgress) clock = share_of_time(turn, SOLVING_SHARE);
    TokeruGomokuPerfectPlay solution;
    tokeru_gomoku_solve(turn->position, false, clock, &solution);
    return solution.move;
}

static TokeruGomokuPoint look_ahead(const Turn *turn)
{
    const Level *level = &LEVELS[turn->player.level - 1];
    TokeruGomokuThinking thinking = {1, turn->seconds, turn->player.nodes,
                                     .memory = turn->player.memory};
    if (level->nodes)
        thinking = (TokeruGomokuThinking){
            CHOICES_BY_CHANCE,
            .nodes = MIN(thinking.nodes ? thinking.nodes : UINT64_MAX, (uint64_t)level->nodes),
            .without_proofs = true};
    TokeruGomokuEstimate estimate;
    tokeru_gomoku_think(turn->position, thinking, turn->clock, &estimate);
    TokeruGomokuPoint best = TOKERU_GOMOKU_NO_POINT;
    double best_chance = -1;
    for (int i = 0; i < estimate.count; i++) {
        /* Chance must not choose a move that is seen to lose. */
        double chance = estimate.choices[i].chance;
        chance += level->noise * g_rand_double(turn->random) * MIN(1, 4 * chance);
        if (chance > best_chance) {
            best_chance = chance;
            best = estimate.choices[i].line[0];
        }
    }
    return best;
}

static uint32_t seed_for(const TokeruGomokuPosition *position, uint32_t seed)
{
    for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
        seed ^= position->stones[point] ? stone_key(point, position->stones[point]) : 0;
    return seed;
}

TokeruGomokuPoint tokeru_gomoku_choose_move(const TokeruGomokuPosition *position,
                                            TokeruGomokuPlayer player, TokeruProgress *progress)
{
    static TokeruGomokuPoint (*const WAYS[])(const Turn *) = {find_vcf, find_perfect_move,
                                                              look_ahead};
    if (!tokeru_gomoku_rules_allow_play(&position->rules) ||
        tokeru_gomoku_judge_position(position, NULL) || tokeru_gomoku_position_is_full(position))
        return TOKERU_GOMOKU_NO_POINT;
    player.level = CLAMP(player.level, TOKERU_GOMOKU_MIN_LEVEL, TOKERU_GOMOKU_MAX_LEVEL);
    double limit = player.seconds > 0 || player.nodes ? player.seconds : DEFAULT_SECONDS;
    g_autoptr(TokeruProgress) clock = tokeru_progress_new_step(progress, 0, 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed_for(position, player.seed));
    Turn turn = {position, player, MAX(limit / 2, limit * THINKING_SHARE - SPARE_SECONDS), clock,
                 random};
    if (turn.seconds > 0)
        tokeru_progress_set_time_limit(clock, turn.seconds);
    bool is_forced;
    TokeruGomokuPoint at_first_sight =
        tokeru_gomoku_glance(position, LEVELS[player.level - 1].glance, random, &is_forced);
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS) && !is_forced && player.level >= FIRST_THINKING_LEVEL;
         i++) {
        TokeruGomokuPoint move = WAYS[i](&turn);
        if (move != TOKERU_GOMOKU_NO_POINT)
            return move;
    }
    return at_first_sight;
}
