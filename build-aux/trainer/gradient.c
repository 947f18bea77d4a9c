#include "gradient.h"

#include <math.h>

#define POOLING (1.0F / (1 << POOLING_BITS))
/* The ranks have far more to say in each position, and would crowd out the score. */
#define RANK_SHARE 0.15F

enum {
    BOTH = 2 * FEATURES,
};

/* Every value on the way from a sample to its score and ranks. */
typedef struct {
    const Sample *sample;
    const FloatSide *own, *other;
    const SampleCell *cells[TOKERU_GOMOKU_POINTS];
    float features[TOKERU_GOMOKU_POINTS][BOTH];
    float pooled[BOTH], hidden[HIDDEN], ranking[BOTH];
    /* The derivatives of the loss. */
    float by_score, by_rank[TOKERU_GOMOKU_POINTS], by_pooled[BOTH];
} Pass;

static inline void add_scaled(float *restrict sums, const float *restrict added, float factor,
                              int count)
{
#pragma GCC unroll 1
    for (int i = 0; i < count; i++)
        sums[i] += factor * added[i];
}

/* The other side's rows have its own features first. */
static inline void add_swapped(float *restrict sums, const float *restrict added)
{
    add_scaled(sums, added + FEATURES, 1, FEATURES);
    add_scaled(sums + FEATURES, added, 1, FEATURES);
}

static inline float dot(const float *a, const float *b, int count)
{
    float sum = 0;
#pragma GCC unroll 1
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static void find_features(Pass *pass)
{
    const SampleCell *cell = (const SampleCell *)pass->sample->cells;
    float pooled[BOTH] = {0};
    for (int i = 0; i < pass->sample->cell_count; i++, cell = sample_cell_next(cell)) {
        float sums[BOTH] = {0};
        for (int j = 0; j < cell->row_counts[0]; j++)
            add_scaled(sums, pass->own->rows[cell->rows[j]], 1, BOTH);
        for (int j = 0; j < cell->row_counts[1]; j++)
            add_swapped(sums, pass->other->rows[cell->rows[cell->row_counts[0] + j]]);
#pragma GCC unroll 1
        for (int j = 0; j < BOTH; j++)
            pass->features[i][j] = MAX(sums[j], 0);
        add_scaled(pooled, pass->features[i], POOLING, BOTH);
        pass->cells[i] = cell;
    }
    memcpy(pass->pooled, pooled, sizeof pooled);
}

static void find_score(Pass *pass, Losses *losses)
{
    const FloatSide *head = pass->own;
    memcpy(pass->ranking, head->ranking_bias, sizeof pass->ranking);
    for (int i = 0; i < HIDDEN; i++) {
        float sum = dot(pass->pooled, head->hidden[i], BOTH) + head->hidden_bias[i];
        pass->hidden[i] = CLAMP(sum, 0, (float)GREATEST_HIDDEN / NETWORK_ONE);
        add_scaled(pass->ranking, head->ranking[i], pass->hidden[i], BOTH);
    }
    float score = dot(pass->hidden, head->score, HIDDEN) + head->score_bias;
    pass->by_score = 1 / (1 + expf(-score)) - pass->sample->chance;
    losses->score += MAX(score, 0) + log1pf(expf(-fabsf(score))) - score * pass->sample->chance;
    losses->samples++;
}

static void find_ranks(Pass *pass, Losses *losses)
{
    int count = pass->sample->cell_count, best = 0;
    float *ranks = pass->by_rank, highest = -FLT_MAX, sum = 0;
    memset(ranks, 0, count * sizeof *ranks);
    if (!pass->sample->has_best)
        return;
    for (int i = 0; i < count; i++) {
        const SampleCell *cell = pass->cells[i];
        if (!cell->is_candidate)
            continue;
        ranks[i] = dot(pass->features[i], pass->ranking, BOTH);
        for (int j = 0; j < RECENT_MOVES; j++)
            ranks[i] += pass->own->nearness[j][cell->offsets[j]];
        highest = MAX(highest, ranks[i]);
        best = cell->is_best ? i : best;
    }
    float behind = highest - ranks[best];
    for (int i = 0; i < count; i++)
        sum += ranks[i] = pass->cells[i]->is_candidate ? expf(ranks[i] - highest) : 0;
    for (int i = 0; i < count; i++)
        ranks[i] *= RANK_SHARE / sum;
    ranks[best] -= RANK_SHARE;
    losses->rank += behind + logf(sum);
    losses->ranked++;
    losses->ranked_first += behind == 0;
}

static void blame_head(Pass *pass, FloatSide *gradient)
{
    const FloatSide *head = pass->own;
    float by_ranking[BOTH] = {0};
    for (int i = 0; i < pass->sample->cell_count; i++) {
        add_scaled(by_ranking, pass->features[i], pass->by_rank[i], BOTH);
        for (int j = 0; j < RECENT_MOVES; j++)
            gradient->nearness[j][pass->cells[i]->offsets[j]] += pass->by_rank[i];
    }
    add_scaled(gradient->ranking_bias, by_ranking, 1, BOTH);
    add_scaled(gradient->score, pass->hidden, pass->by_score, HIDDEN);
    gradient->score_bias += pass->by_score;
    memset(pass->by_pooled, 0, sizeof pass->by_pooled);
    for (int i = 0; i < HIDDEN; i++) {
        if (pass->hidden[i] == 0)
            continue;
        float by_hidden = pass->by_score * head->score[i] + dot(by_ranking, head->ranking[i], BOTH);
        add_scaled(gradient->ranking[i], by_ranking, pass->hidden[i], BOTH);
        add_scaled(gradient->hidden[i], pass->pooled, by_hidden, BOTH);
        gradient->hidden_bias[i] += by_hidden;
        add_scaled(pass->by_pooled, head->hidden[i], by_hidden * POOLING, BOTH);
    }
}

static void blame_rows(const Pass *pass, FloatSide *own, FloatSide *other)
{
    for (int i = 0; i < pass->sample->cell_count; i++) {
        const SampleCell *cell = pass->cells[i];
        float by_sums[BOTH];
#pragma GCC unroll 1
        for (int j = 0; j < BOTH; j++) {
            float by_feature = pass->by_pooled[j] + pass->by_rank[i] * pass->ranking[j];
            by_sums[j] = pass->features[i][j] > 0 ? by_feature : 0;
        }
        for (int j = 0; j < cell->row_counts[0]; j++)
            add_scaled(own->rows[cell->rows[j]], by_sums, 1, BOTH);
        for (int j = 0; j < cell->row_counts[1]; j++)
            add_swapped(other->rows[cell->rows[cell->row_counts[0] + j]], by_sums);
    }
}

void gradient_add_sample(const Weights *weights, const Sample *sample, Weights *gradients,
                         Losses *losses)
{
    Pass pass;
    pass.sample = sample;
    pass.own = &weights[sample->roles[0]].side;
    pass.other = &weights[sample->roles[1]].side;
    find_features(&pass);
    find_score(&pass, losses);
    find_ranks(&pass, losses);
    if (!gradients)
        return;
    blame_head(&pass, &gradients[sample->roles[0]].side);
    blame_rows(&pass, &gradients[sample->roles[0]].side, &gradients[sample->roles[1]].side);
}
