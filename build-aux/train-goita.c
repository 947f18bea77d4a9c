/* Fits goita's policy to its own play, from random weights, and prints data/goita/policy.inc.
 *
 * The policy plays a deal against itself. At its steps another option is played out as well, with
 * the same hands and luck, and the difference between the two scores is moved towards the
 * difference between the two results. Play gets less random as training goes on.
 *
 * ./dev train-goita runs it. */
#include "solvers/goita/playout.h"

#include <math.h>
#include <stdio.h>

#define FIRST TOKERU_GOITA_FIRST_LAYER
#define SECOND TOKERU_GOITA_SECOND_LAYER
#define WEIGHTS ((int)(sizeof(TokeruGoitaPolicy) / sizeof(int16_t)))

#define DEALS_IN_BATCH 128
#define FIRST_TEMPERATURE 3.0
#define LAST_TEMPERATURE 0.9
#define RIVAL_TEMPERATURE 4.0F
#define RIVAL_DRAWS 3
#define LEARNING_RATE 0.003
#define WEIGHT_DECAY 0.01F
#define LARGEST_WEIGHT 3.0F /* keeps the first layer's sums within 16 bits */
#define REPORTS 10
#define DEALS_IN_REPORT 5000

/* Laid out as the policy is. */
typedef union {
    struct {
        float first[TOKERU_GOITA_FEATURES][FIRST], second[SECOND][FIRST], output[SECOND];
    };
    float all[WEIGHTS];
} Weights;

typedef union {
    TokeruGoitaPolicy policy;
    int16_t all[WEIGHTS];
} Rounded;

typedef struct {
    Weights weights, gradient, mean, square; /* the last two are Adam's */
    Rounded current, reported;
    GRand *dealer;
    TokeruGoitaRandom random;
} Trainer;

/* Two options of one step, and what the second led to. */
typedef struct {
    TokeruGoitaPlayout before;
    int taken, rival, rival_result;
    float predicted;
} Trial;

static TokeruGoitaPlayout deal(Trainer *trainer)
{
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(TOKERU_GOITA_SEATS);
    TokeruGoitaPattern hands;
    do
        hands = tokeru_goita_random_deal(&deck, trainer->dealer);
    while (tokeru_goita_declaration(&hands).points > 0);
    TokeruGoitaPlayout playout = {tokeru_goita_new_table(0), .first = TOKERU_GOITA_NOBODY};
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++)
        playout.secrets[seat] = tokeru_goita_new_secret(&hands.hands[seat], false);
    return playout;
}

static void add_scaled(float *restrict to, const float *restrict from, float scale)
{
    for (int unit = 0; unit < FIRST; unit++)
        to[unit] += scale * from[unit];
}

/* Adds the gradient of an option's score, times `error`. */
static void propagate(Trainer *trainer, TokeruGoitaStep step, int option, float error)
{
    const Weights *weights = &trainer->weights;
    TokeruGoitaFeatures features = {0};
    tokeru_goita_describe_step(step, &features);
    tokeru_goita_describe_option(step, option, &features);
    float first[FIRST] = {0}, back[FIRST] = {0};
    for (int i = 0; i < features.length; i++)
        add_scaled(first, weights->first[features.on[i]], 1);
    for (int unit = 0; unit < FIRST; unit++)
        first[unit] = MAX(first[unit], 0);
    for (int second = 0; second < SECOND; second++) {
        float sum = 0;
        for (int unit = 0; unit < FIRST; unit++)
            sum += first[unit] * weights->second[second][unit];
        if (sum <= 0)
            continue;
        trainer->gradient.output[second] += error * sum;
        add_scaled(trainer->gradient.second[second], first, error * weights->output[second]);
        add_scaled(back, weights->second[second], error * weights->output[second]);
    }
    for (int unit = 0; unit < FIRST; unit++)
        back[unit] = first[unit] > 0 ? back[unit] : 0;
    for (int i = 0; i < features.length; i++)
        add_scaled(trainer->gradient.first[features.on[i]], back, 1);
}

/* Mostly a close rival, since only those can change the play. May return `taken`. */
static int choose_rival(Trainer *trainer, TokeruGoitaStep step, const TokeruGoitaScores *scores,
                        int taken)
{
    int rival = taken;
    for (int draw = 0; draw < RIVAL_DRAWS && rival == taken && scores->length > 1; draw++) {
        TokeruGoitaStyle style = {NULL, RIVAL_TEMPERATURE,
                                  tokeru_goita_random_next(&trainer->random)};
        rival = tokeru_goita_choose_option(&style, step, scores);
    }
    if (rival == taken && tokeru_goita_random_below(&trainer->random, 16) == 0)
        rival = tokeru_goita_random_below(&trainer->random, scores->length);
    return rival;
}

static void learn_from_deal(Trainer *trainer, float temperature)
{
    TokeruGoitaStyle style = {&trainer->current.policy, temperature,
                              tokeru_goita_random_next(&trainer->random)};
    Trial trials[2 * TOKERU_GOITA_LONGEST_ROUND];
    int length = 0;
    TokeruGoitaPlayout playout = deal(trainer);
    while (playout.points == 0) {
        TokeruGoitaStep step = tokeru_goita_playout_step(&playout);
        TokeruGoitaScores scores;
        tokeru_goita_score_step(style.policy, step, &scores);
        int taken = tokeru_goita_choose_option(&style, step, &scores), seat = playout.table.turn;
        int rival = choose_rival(trainer, step, &scores, taken);
        bool is_last_lead = seat == playout.table.attacker && playout.table.left[seat] == 2;
        if (rival != taken && !is_last_lead) {
            TokeruGoitaPlayout other = playout;
            tokeru_goita_playout_take(&other, scores.options[rival]);
            trials[length++] = (Trial){playout, scores.options[taken], scores.options[rival],
                                       tokeru_goita_play_out(other, &style, seat),
                                       scores.scores[taken] - scores.scores[rival]};
        }
        tokeru_goita_playout_take(&playout, scores.options[taken]);
    }
    for (const Trial *trial = trials; trial < trials + length; trial++) {
        int result = tokeru_goita_play_out(playout, &style, trial->before.table.turn);
        float error = trial->predicted - (float)(result - trial->rival_result);
        propagate(trainer, tokeru_goita_playout_step(&trial->before), trial->taken, error);
        propagate(trainer, tokeru_goita_playout_step(&trial->before), trial->rival, -error);
    }
}

/* One step of AdamW. */
static void update(Trainer *trainer, float rate)
{
    for (int i = 0; i < WEIGHTS; i++) {
        float gradient = trainer->gradient.all[i], weight = trainer->weights.all[i];
        float mean = trainer->mean.all[i] += 0.1F * (gradient - trainer->mean.all[i]);
        float square = trainer->square.all[i] +=
            0.005F * (gradient * gradient - trainer->square.all[i]);
        weight -= rate * (mean / (sqrtf(square) + 1) + WEIGHT_DECAY * weight);
        trainer->weights.all[i] = weight = CLAMP(weight, -LARGEST_WEIGHT, LARGEST_WEIGHT);
        trainer->current.all[i] = (int16_t)rintf(weight * TOKERU_GOITA_WEIGHT_UNIT);
        trainer->gradient.all[i] = 0;
    }
}

/* Points a round that the policy wins from the one of the last report. */
static double measure_gain(Trainer *trainer)
{
    int total = 0;
    for (int i = 0; i < DEALS_IN_REPORT; i++) {
        TokeruGoitaPlayout start = deal(trainer);
        for (int side = 0; side < 2; side++) {
            TokeruGoitaPlayout playout = start;
            while (playout.points == 0) {
                bool is_new = playout.table.turn % 2 == side;
                TokeruGoitaStyle style = {
                    &(is_new ? &trainer->current : &trainer->reported)->policy};
                TokeruGoitaStep step = tokeru_goita_playout_step(&playout);
                TokeruGoitaScores scores;
                tokeru_goita_score_step(style.policy, step, &scores);
                tokeru_goita_playout_take(
                    &playout, scores.options[tokeru_goita_choose_option(&style, step, &scores)]);
            }
            total += tokeru_goita_play_out(playout, NULL, side);
        }
    }
    trainer->reported = trainer->current;
    return total / (2.0 * DEALS_IN_REPORT);
}

static void print_row(const int16_t *row, int length)
{
    for (int i = 0; i < length; i++)
        printf("%c%d", i == 0 ? '{' : ',', row[i]);
    puts("},");
}

static void print_policy(const Trainer *trainer, int batches)
{
    const TokeruGoitaPolicy *policy = &trainer->current.policy;
    printf("/* Written by build-aux/train-goita.c, after %d batches of self-play. */\n{\n",
           batches);
    for (int feature = 0; feature < TOKERU_GOITA_FEATURES; feature++) {
        float change = 0;
        for (int unit = 0; unit < FIRST; unit++)
            change += trainer->square.first[feature][unit];
        print_row(change > 0 ? policy->first[feature] : (int16_t[]){0}, change > 0 ? FIRST : 1);
    }
    puts("}, {");
    for (int second = 0; second < SECOND; second++)
        print_row(policy->second[second], FIRST);
    puts("},");
    print_row(policy->output, SECOND);
}

int main(int argc, char **argv)
{
    guint64 batches = 0;
    if (argc != 2 || !g_ascii_string_to_unsigned(argv[1], 10, REPORTS, INT_MAX, &batches, NULL)) {
        g_printerr("Usage: train-goita BATCHES > data/goita/policy.inc\n");
        return 2;
    }
    g_autofree Trainer *trainer = g_new0(Trainer, 1);
    g_autoptr(GRand) dealer = trainer->dealer = g_rand_new_with_seed(1);
    for (int i = 0; i < WEIGHTS; i++) {
        double reach = i < TOKERU_GOITA_FEATURES * FIRST ? 0.1 : 0.25;
        trainer->weights.all[i] = (float)g_rand_double_range(dealer, -reach, reach);
    }
    update(trainer, 0);
    for (int batch = 1; batch <= (int)batches; batch++) {
        double done = batch / (double)batches;
        double temperature = FIRST_TEMPERATURE * pow(LAST_TEMPERATURE / FIRST_TEMPERATURE, done);
        for (int i = 0; i < DEALS_IN_BATCH; i++)
            learn_from_deal(trainer, (float)temperature);
        update(trainer, (float)(LEARNING_RATE * MIN(done * 100, 1 - done)));
        if (batch % (batches / REPORTS) == 0)
            g_printerr("%3.0f%%: %+.2f points a round\n", 100 * done, measure_gain(trainer));
    }
    print_policy(trainer, (int)batches);
    return 0;
}
