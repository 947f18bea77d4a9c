#include "learner.h"

#include <math.h>

#define RATE 0.004F
#define OWN_RATE_SHARE 0.3F
#define SHARED_DECAY 0.02F
#define OWN_DECAY 0.3F
#define MOMENTUM 0.9F
#define SQUARES_MOMENTUM 0.995F
/* Large enough that a row which is seldom seen takes small steps. */
#define LEAST_SQUARE 1e-3F
#define FIRST_ROW_SPREAD 0.05
#define FIRST_HEAD_SPREAD 0.2

enum {
    BATCH = 256,
    NUMBERS = G_N_ELEMENTS(((Weights *)NULL)->numbers),
    ROW_NUMBERS = ROWS * 2 * FEATURES,
};

typedef struct {
    Weights values, means, squares;
} Parameters;

struct Learner {
    Parameters shared, own[ROLE_COUNT];
    Weights sums[ROLE_COUNT], gradients[ROLE_COUNT], shared_gradient;
};

static void add_up(Learner *learner)
{
    for (int role = 0; role < ROLE_COUNT; role++)
        for (int i = 0; i < NUMBERS; i++)
            learner->sums[role].numbers[i] =
                learner->shared.values.numbers[i] + learner->own[role].values.numbers[i];
}

Learner *learner_new(GRand *random)
{
    Learner *learner = g_new0(Learner, 1);
    for (int i = (BLANK_ROW + 1) * 2 * FEATURES; i < NUMBERS; i++) {
        double spread = i < ROW_NUMBERS ? FIRST_ROW_SPREAD : FIRST_HEAD_SPREAD;
        learner->shared.values.numbers[i] = g_rand_double_range(random, -spread, spread);
    }
    for (int i = 0; i < HIDDEN; i++)
        learner->shared.values.side.hidden_bias[i] = 1;
    add_up(learner);
    return learner;
}

void learner_free(Learner *learner)
{
    g_free(learner);
}

/* Uses the gradient up. */
static void descend(Parameters *restrict parameters, Weights *restrict gradient, float rate,
                    float decay)
{
    for (int i = 0; i < NUMBERS; i++) {
        float slope = gradient->numbers[i];
        float *mean = &parameters->means.numbers[i], *square = &parameters->squares.numbers[i];
        float *value = &parameters->values.numbers[i];
        *mean += (1 - MOMENTUM) * (slope - *mean);
        *square += (1 - SQUARES_MOMENTUM) * (slope * slope - *square);
        *value -= rate * (*mean / sqrtf(*square + LEAST_SQUARE) + decay * *value);
        gradient->numbers[i] = 0;
    }
}

static void take_step(Learner *learner, float rate)
{
    for (int role = 0; role < ROLE_COUNT; role++) {
        for (int i = 0; i < NUMBERS; i++)
            learner->shared_gradient.numbers[i] += learner->gradients[role].numbers[i];
        descend(&learner->own[role], &learner->gradients[role], rate * OWN_RATE_SHARE, OWN_DECAY);
    }
    descend(&learner->shared, &learner->shared_gradient, rate, SHARED_DECAY);
    add_up(learner);
}

Losses learner_fit(Learner *learner, const GPtrArray *samples, int draws, GRand *random)
{
    Losses losses = {0};
    for (int drawn = 0; drawn < draws; drawn += BATCH) {
        for (int i = 0; i < BATCH; i++) {
            guint index = (guint)(sqrt(g_rand_double(random)) * samples->len);
            gradient_add_sample(learner->sums, samples->pdata[index], learner->gradients, &losses);
        }
        take_step(learner, RATE * (1 - (float)drawn / draws));
    }
    return losses;
}

Losses learner_test(const Learner *learner, const GPtrArray *samples, guint first)
{
    Losses losses = {0};
    for (guint i = first; i < samples->len; i++)
        gradient_add_sample(learner->sums, samples->pdata[i], NULL, &losses);
    return losses;
}

void learner_export(const Learner *learner, Network *network)
{
    for (int role = 0; role < ROLE_COUNT; role++) {
        for (int i = 0; i < NUMBERS; i++) {
            float one = i < ROW_NUMBERS ? 1 << FEATURE_BITS : NETWORK_ONE;
            long number = lroundf(learner->sums[role].numbers[i] * one);
            network->numbers[role * NUMBERS + i] = CLAMP(number, -GREATEST_WEIGHT, GREATEST_WEIGHT);
        }
    }
}
