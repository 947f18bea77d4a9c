#include "solvers/goita/playout.h"

#include <math.h>

/* An option this many temperatures behind the best is as good as never chosen. */
#define OUT_OF_REACH 7

/* SplitMix64. */
uint64_t tokeru_goita_random_next(TokeruGoitaRandom *random)
{
    uint64_t bits = *random += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

int tokeru_goita_random_below(TokeruGoitaRandom *random, int limit)
{
    return (int)((tokeru_goita_random_next(random) >> 32) * limit >> 32);
}

double tokeru_goita_random_share(TokeruGoitaRandom *random)
{
    return ((double)(tokeru_goita_random_next(random) >> 41) + 0.5) * 0x1p-23;
}

TokeruGoitaStep tokeru_goita_playout_step(const TokeruGoitaPlayout *playout)
{
    return (TokeruGoitaStep){&playout->table, &playout->secrets[playout->table.turn],
                             playout->first};
}

/* Adding Gumbel noise to each score and taking the best draws from their softmax. */
static float draw_noise(const TokeruGoitaStyle *style, TokeruGoitaStep step, int option)
{
    const TokeruGoitaTable *table = step.table;
    int phase = step.first != TOKERU_GOITA_NOBODY ? 0 : 1 + table->attacker;
    int attacker_left = phase > 0 ? table->left[table->attacker] : 0;
    int place = option | phase << 4 | table->turn << 8 | table->left[table->turn] << 12 |
                attacker_left << 16;
    TokeruGoitaRandom random = style->luck + place;
    return -logf(-logf((float)tokeru_goita_random_share(&random)));
}

int tokeru_goita_choose_option(const TokeruGoitaStyle *style, TokeruGoitaStep step,
                               const TokeruGoitaScores *scores)
{
    int best = 0, within_reach = 0;
    for (int i = 1; i < scores->length; i++)
        best = scores->scores[i] > scores->scores[best] ? i : best;
    float least = scores->scores[best] - OUT_OF_REACH * style->temperature, highest = -INFINITY;
    for (int i = 0; i < scores->length; i++)
        within_reach += scores->scores[i] > least;
    for (int i = 0; i < scores->length && within_reach > 1; i++) {
        if (scores->scores[i] <= least)
            continue;
        float score =
            scores->scores[i] + style->temperature * draw_noise(style, step, scores->options[i]);
        if (score > highest) {
            highest = score;
            best = i;
        }
    }
    return best;
}

void tokeru_goita_playout_move(TokeruGoitaPlayout *playout, TokeruGoitaMove move)
{
    int seat = playout->table.turn;
    bool doubled = seat == playout->table.attacker && move.first == move.attack;
    tokeru_goita_secret_play(&playout->secrets[seat], &playout->table, move);
    tokeru_goita_table_play(&playout->table, move);
    playout->first = TOKERU_GOITA_NOBODY;
    if (playout->table.left[seat] == 0)
        playout->points = (1 + doubled) * tokeru_goita_points(move.attack);
}

void tokeru_goita_playout_take(TokeruGoitaPlayout *playout, int option)
{
    if (option == TOKERU_GOITA_PASS_OPTION)
        tokeru_goita_playout_move(playout, TOKERU_GOITA_PASS);
    else if (playout->first == TOKERU_GOITA_NOBODY)
        playout->first = option;
    else
        tokeru_goita_playout_move(playout, (TokeruGoitaMove){false, playout->first, option});
}

int tokeru_goita_play_out(TokeruGoitaPlayout playout, const TokeruGoitaStyle *style, int seat)
{
    while (playout.points == 0) {
        TokeruGoitaStep step = tokeru_goita_playout_step(&playout);
        TokeruGoitaScores scores;
        tokeru_goita_score_step(style->policy, step, &scores);
        int chosen = tokeru_goita_choose_option(style, step, &scores);
        tokeru_goita_playout_take(&playout, scores.options[chosen]);
    }
    return playout.table.attacker % 2 == seat % 2 ? playout.points : -playout.points;
}
