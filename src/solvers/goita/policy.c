#include "solvers/goita/policy.h"

#include <string.h>

#define SEATS TOKERU_GOITA_SEATS
#define KINDS TOKERU_GOITA_KINDS
#define KING TOKERU_GOITA_KING
#define WIDTH TOKERU_GOITA_FIRST_LAYER

const TokeruGoitaPolicy tokeru_goita_trained_policy = {
#include "data/goita/policy.inc"
};

typedef enum {
    STOPPING,
    LAYING_FACE_DOWN,
    ATTACKING,
    PHASES
} Phase;

/* Counts are told apart from 0 to 4. Kinds of one class play alike, and share what is learnt. */
enum {
    COUNTS = 5,
    CLASSES = 5,
    TURNS = 4,
    SPARES = 5,
    PAWN_COUNTS = 11
};

/* Where each group of features starts: first among those about one kind, then among all. */
enum {
    WHICH_KIND = 0,
    KIND_COUNTS = WHICH_KIND + KINDS,
    KIND_SIGNS = KIND_COUNTS + CLASSES * (COUNTS - 1) * COUNTS,
    ABOUT_KIND = KIND_SIGNS + SEATS * TOKERU_GOITA_SIGNS,
};
enum {
    ALL_COUNTS = 0,
    UNSEEN_PAWNS = ALL_COUNTS + KINDS * COUNTS * COUNTS,
    ALL_SIGNS = UNSEEN_PAWNS + PAWN_COUNTS,
    OWN_TURNS = ALL_SIGNS + SEATS * KINDS * TOKERU_GOITA_SIGNS,
    OTHERS_TURNS = OWN_TURNS + PHASES * TURNS,
    ATTACKER = OTHERS_TURNS + (SEATS - 1) * TURNS,
    ANSWER = ATTACKER + SEATS * TURNS,
    SAFE_ATTACKS = ANSWER + (SEATS - 1) * 3,
    KIND_IN_PHASE = SAFE_ATTACKS + TOKERU_GOITA_HAND_SIZE * SPARES,
    STOPS_KEPT = KIND_IN_PHASE + PHASES * ABOUT_KIND,
    FEATURES = STOPS_KEPT + 2 * TURNS * COUNTS + TURNS,
};
G_STATIC_ASSERT(FEATURES == TOKERU_GOITA_FEATURES);

static Phase phase_of(TokeruGoitaStep step)
{
    if (step.first != TOKERU_GOITA_NOBODY)
        return ATTACKING;
    return step.table->turn == step.table->attacker ? LAYING_FACE_DOWN : STOPPING;
}

static int count_held(TokeruGoitaStep step, int kind)
{
    return step.secret->hand.count[kind] - (kind == step.first);
}

static int count_unseen(TokeruGoitaStep step, int kind)
{
    return step.table->not_shown.count[kind] - step.secret->hand.count[kind] -
           step.secret->face_down.count[kind];
}

/* From 0 in a seat's last turn. `offset` counts round from the seat to move. */
static int turns_left(TokeruGoitaStep step, int offset)
{
    return step.table->left[(step.table->turn + offset) % SEATS] / 2 - 1;
}

static int attacker_offset(TokeruGoitaStep step)
{
    return (step.table->attacker - step.table->turn + SEATS) % SEATS;
}

static void add(TokeruGoitaFeatures *features, int feature)
{
    features->on[features->length++] = feature;
}

static void add_signs(TokeruGoitaStep step, int kind, int start, TokeruGoitaFeatures *features)
{
    for (int offset = 0; offset < SEATS; offset++) {
        unsigned signs = step.table->signs[(step.table->turn + offset) % SEATS][kind];
        for (; signs; signs &= signs - 1)
            add(features, start + offset * TOKERU_GOITA_SIGNS + __builtin_ctz(signs));
    }
}

static void describe_kind(TokeruGoitaStep step, int kind, TokeruGoitaFeatures *features)
{
    static const int classes[KINDS] = {0, 1, 2, 2, 2, 3, 3, 4};
    int start = KIND_IN_PHASE + (int)phase_of(step) * ABOUT_KIND;
    int held = MIN(count_held(step, kind) - (phase_of(step) != STOPPING), COUNTS - 2);
    int unseen = MIN(count_unseen(step, kind), COUNTS - 1);
    add(features, start + WHICH_KIND + kind);
    add(features, start + KIND_COUNTS + (classes[kind] * (COUNTS - 1) + held) * COUNTS + unseen);
    add_signs(step, kind, start + KIND_SIGNS, features);
}

void tokeru_goita_describe_step(TokeruGoitaStep step, TokeruGoitaFeatures *features)
{
    for (int kind = 0; kind < KINDS; kind++) {
        int held = MIN(count_held(step, kind), COUNTS - 1);
        int unseen = MIN(count_unseen(step, kind), COUNTS - 1);
        add(features, ALL_COUNTS + (kind * COUNTS + held) * COUNTS + unseen);
        add_signs(step, kind, ALL_SIGNS + kind * SEATS * TOKERU_GOITA_SIGNS, features);
    }
    add(features, UNSEEN_PAWNS + count_unseen(step, TOKERU_GOITA_PAWN));
    add(features, OWN_TURNS + (int)phase_of(step) * TURNS + turns_left(step, 0));
    for (int offset = 1; offset < SEATS; offset++)
        add(features, OTHERS_TURNS + (offset - 1) * TURNS + turns_left(step, offset));
    int attacker = attacker_offset(step);
    add(features, ATTACKER + attacker * TURNS + turns_left(step, attacker));
    if (phase_of(step) == STOPPING)
        describe_kind(step, step.table->attack, features);
}

/* How near the hand that an option leaves is to running out unstopped, and what it cannot stop. */
static void describe_rest(TokeruGoitaStep step, int option, TokeruGoitaFeatures *features)
{
    bool king_is_unseen = count_unseen(step, KING) > 0;
    bool keeps_king = count_held(step, KING) > (option == KING);
    int size = 0, safe = 0, open_kinds = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        int kept = count_held(step, kind) - (kind == option);
        bool is_unseen = count_unseen(step, kind) > 0, king_stops = kind > TOKERU_GOITA_LANCE;
        size += kept;
        safe += is_unseen || (king_stops && king_is_unseen) ? 0 : kept;
        open_kinds += is_unseen && kept == 0 && !(king_stops && keeps_king);
    }
    int spare = CLAMP(safe - (size - 1) / 2 + 3, 0, SPARES - 1);
    add(features, SAFE_ATTACKS + (size - 1) * SPARES + spare);
    add(features, STOPS_KEPT + (size - 1) * COUNTS + MIN(open_kinds, COUNTS - 1));
    if (phase_of(step) == ATTACKING && count_unseen(step, option) == 0 &&
        !(option > TOKERU_GOITA_LANCE && king_is_unseen))
        add(features, FEATURES - TURNS + turns_left(step, 0));
}

void tokeru_goita_describe_option(TokeruGoitaStep step, int option, TokeruGoitaFeatures *features)
{
    if (phase_of(step) == STOPPING) {
        int answer = option == TOKERU_GOITA_PASS_OPTION ? 0 : option == step.table->attack ? 1 : 2;
        add(features, ANSWER + (attacker_offset(step) - 1) * 3 + answer);
    } else {
        describe_kind(step, option, features);
    }
    describe_rest(step, option, features);
}

static bool is_legal(TokeruGoitaStep step, Phase phase, int kind)
{
    if (count_held(step, kind) == 0)
        return false;
    if (phase == STOPPING)
        return tokeru_goita_stops(kind, step.table->attack);
    if (phase == LAYING_FACE_DOWN || kind != KING)
        return true;
    return step.secret->king_is_free || step.table->not_shown.count[KING] < 2 ||
           step.secret->hand.count[KING] == 2 || turns_left(step, 0) == 0;
}

/* Written in vectors, since the compiler's own choice for this loop is three times slower. */
static void add_weights(const TokeruGoitaPolicy *policy, const TokeruGoitaFeatures *features,
                        int16_t *sums)
{
    typedef int16_t Lanes __attribute__((vector_size(16), aligned(2), may_alias));
    Lanes totals[WIDTH * sizeof(int16_t) / sizeof(Lanes)];
    memcpy(totals, sums, sizeof totals);
    for (int i = 0; i < features->length; i++)
        for (size_t part = 0; part < G_N_ELEMENTS(totals); part++)
            totals[part] += ((const Lanes *)policy->first[features->on[i]])[part];
    memcpy(sums, totals, sizeof totals);
}

static float score_option(const TokeruGoitaPolicy *policy, TokeruGoitaStep step, int option,
                          const int16_t *step_sums)
{
    TokeruGoitaFeatures features;
    features.length = 0;
    tokeru_goita_describe_option(step, option, &features);
    int16_t sums[WIDTH];
    memcpy(sums, step_sums, sizeof sums);
    add_weights(policy, &features, sums);
    for (int unit = 0; unit < WIDTH; unit++)
        sums[unit] = MAX(sums[unit], 0);
    int64_t output = 0;
    for (int second = 0; second < TOKERU_GOITA_SECOND_LAYER; second++) {
        int32_t sum = 0;
        for (int unit = 0; unit < WIDTH; unit++)
            sum += sums[unit] * policy->second[second][unit];
        output += (int64_t)MAX(sum, 0) * policy->output[second];
    }
    const float unit = TOKERU_GOITA_WEIGHT_UNIT;
    return (float)output * (TOKERU_GOITA_OUTPUT_POINTS / (unit * unit * unit));
}

void tokeru_goita_score_step(const TokeruGoitaPolicy *policy, TokeruGoitaStep step,
                             TokeruGoitaScores *scores)
{
    Phase phase = phase_of(step);
    scores->length = 0;
    for (int kind = 0; kind < KINDS; kind++)
        if (is_legal(step, phase, kind))
            scores->options[scores->length++] = kind;
    if (phase == STOPPING)
        scores->options[scores->length++] = TOKERU_GOITA_PASS_OPTION;
    scores->scores[0] = 0;
    if (scores->length == 1)
        return;
    if (phase == LAYING_FACE_DOWN && turns_left(step, 0) == 0) {
        /* The round ends, and the piece that is kept for the attack scores. */
        for (int i = 0; i < 2; i++)
            scores->scores[i] = (float)tokeru_goita_points(scores->options[1 - i]);
        return;
    }
    TokeruGoitaFeatures features;
    features.length = 0;
    tokeru_goita_describe_step(step, &features);
    int16_t sums[WIDTH] = {0};
    add_weights(policy, &features, sums);
    for (int i = 0; i < scores->length; i++)
        scores->scores[i] = score_option(policy, step, scores->options[i], sums);
}
