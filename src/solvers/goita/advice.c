#include "solvers/goita/advice.h"

#include "solvers/goita/guess.h"
#include "solvers/goita/sure-win.h"

#include <math.h>

#define PLAYOUT_TEMPERATURE 0.9F
#define BEGINNER_TEMPERATURE 7.0F
#define SAMPLES_IN_BATCH 8
#define SAMPLES_TO_TRUST 200 /* a lead over all other moves, or a result that never varies */
#define SAMPLES_FOR_EXPECTATION 2000
#define MOST_POINTS 100
#define DEVIATIONS_IN_MARGIN 1.96

/* How far off the policy's scores tend to be, in points: more so for moves that it rarely makes. */
#define POLICY_ERROR 2.0
#define POLICY_ERROR_PER_POINT 0.3

/* A move this many deviations behind the best is played out in only one of so many samples. */
#define DEVIATIONS_TO_FALL_BEHIND 2.5
#define RARE_IN_ADVICE 4
#define RARE_IN_PLAY 64

/* The spread of one result, which is assumed while there are too few to tell. */
#define SPREAD_OF_POINTS 30.0
#define SPREAD_OF_WINS 0.5

/* Sums for a weighted mean and its variance. */
typedef struct {
    double weight, weight_squared, value, cross, square;
} Tally;

typedef struct {
    double mean, variance;
} Belief;

typedef struct {
    TokeruGoitaMove move;
    double prior; /* the policy's score, less that of its favourite */
    int sure_points;
    bool is_behind;
    int lowest, highest;
    Tally gain, wins_gain; /* over the favourite, in the same samples */
} Candidate;

typedef struct {
    int length, favourite, samples;
    Candidate candidates[TOKERU_GOITA_MOST_CHOICES];
    Tally points, wins; /* of the favourite */
} Study;

static void tally(Tally *sums, double weight, double value)
{
    sums->weight += weight;
    sums->weight_squared += weight * weight;
    sums->value += weight * value;
    sums->cross += weight * weight * value;
    sums->square += weight * weight * value * value;
}

static Belief mean_of(const Tally *sums, double spread)
{
    double mean = sums->value / sums->weight, scale = sums->weight * sums->weight;
    double scatter = sums->square - 2 * mean * sums->cross + mean * mean * sums->weight_squared;
    double unknown = spread * sums->weight_squared / scale;
    return (Belief){mean, MAX(scatter, 0) / scale + unknown * unknown};
}

static Belief believe_gain(const Study *study, int choice)
{
    const Candidate *candidate = &study->candidates[choice];
    if (choice == study->favourite)
        return (Belief){0};
    double error = POLICY_ERROR - POLICY_ERROR_PER_POINT * candidate->prior;
    Belief found = mean_of(&candidate->gain, SPREAD_OF_POINTS);
    double trust = error * error / (error * error + found.variance);
    return (Belief){candidate->prior + trust * (found.mean - candidate->prior),
                    trust * found.variance};
}

static float best_score(const TokeruGoitaScores *scores)
{
    float best = scores->scores[0];
    for (int i = 1; i < scores->length; i++)
        best = MAX(best, scores->scores[i]);
    return best;
}

static void add_candidate(Study *study, TokeruGoitaMove move, double prior)
{
    if (prior == 0)
        study->favourite = study->length;
    study->candidates[study->length++] =
        (Candidate){move, prior, .lowest = INT_MAX, .highest = INT_MIN};
}

static void list_candidates(Study *study, const TokeruGoitaKnowledge *known)
{
    TokeruGoitaStep step = {&known->table, &known->own, TOKERU_GOITA_NOBODY};
    TokeruGoitaScores firsts, attacks;
    tokeru_goita_score_step(&tokeru_goita_trained_policy, step, &firsts);
    for (int i = 0; i < firsts.length; i++) {
        double prior = firsts.scores[i] - best_score(&firsts);
        step.first = firsts.options[i];
        if (step.first == TOKERU_GOITA_PASS_OPTION) {
            add_candidate(study, TOKERU_GOITA_PASS, prior);
            continue;
        }
        tokeru_goita_score_step(&tokeru_goita_trained_policy, step, &attacks);
        for (int j = 0; j < attacks.length; j++)
            add_candidate(study, (TokeruGoitaMove){false, step.first, attacks.options[j]},
                          prior + (attacks.scores[j] - best_score(&attacks)));
    }
    for (Candidate *each = study->candidates; each < study->candidates + study->length; each++)
        each->sure_points = tokeru_goita_sure_points(known, each->move);
}

static int play_out(Candidate *candidate, TokeruGoitaPlayout playout, const TokeruGoitaStyle *style)
{
    int seat = playout.table.turn;
    tokeru_goita_playout_move(&playout, candidate->move);
    int result = tokeru_goita_play_out(playout, style, seat);
    /* The policy may go astray, but a player who knows of a sure win does not. */
    if (candidate->sure_points > 0)
        result = MAX(result, candidate->sure_points);
    candidate->lowest = MIN(candidate->lowest, result);
    candidate->highest = MAX(candidate->highest, result);
    return result;
}

static void take_sample(Study *study, TokeruGoitaGuesser *guesser, uint64_t luck, int rarity)
{
    TokeruGoitaPlayout playout;
    double weight = tokeru_goita_guess(guesser, &playout);
    TokeruGoitaStyle style = {&tokeru_goita_trained_policy, PLAYOUT_TEMPERATURE, luck};
    int standard = play_out(&study->candidates[study->favourite], playout, &style);
    tally(&study->points, weight, standard);
    tally(&study->wins, weight, standard > 0);
    for (int i = 0; i < study->length; i++) {
        Candidate *candidate = &study->candidates[i];
        if (i == study->favourite || (candidate->is_behind && study->samples % rarity != 0))
            continue;
        int result = play_out(candidate, playout, &style);
        tally(&candidate->gain, weight, result - standard);
        tally(&candidate->wins_gain, weight, (result > 0) - (standard > 0));
    }
    study->samples++;
}

/* Returns how many are not. */
static int mark_those_behind(Study *study)
{
    double best = 0;
    int contenders = 0;
    for (int i = 0; i < study->length; i++)
        best = MAX(best, believe_gain(study, i).mean);
    for (int i = 0; i < study->length; i++) {
        Belief gain = believe_gain(study, i);
        study->candidates[i].is_behind =
            gain.mean + DEVIATIONS_TO_FALL_BEHIND * sqrt(gain.variance) < best;
        contenders += !study->candidates[i].is_behind;
    }
    return contenders;
}

static TokeruGoitaEstimate add_up(Belief standard, Belief gain, double least, double most)
{
    return (TokeruGoitaEstimate){CLAMP(standard.mean + gain.mean, least, most),
                                 DEVIATIONS_IN_MARGIN * sqrt(standard.variance + gain.variance)};
}

/* Leaves the variance of the move's gain in `margin_to_best`. */
static TokeruGoitaMoveAdvice judge(const Study *study, int choice, bool is_last_turn)
{
    const Candidate *candidate = &study->candidates[choice];
    Belief gain = believe_gain(study, choice), wins_gain = {0};
    if (choice != study->favourite)
        wins_gain = mean_of(&candidate->wins_gain, SPREAD_OF_WINS);
    TokeruGoitaMoveAdvice advice = {
        candidate->move,
        add_up(mean_of(&study->points, SPREAD_OF_POINTS), gain,
               candidate->sure_points > 0 ? candidate->sure_points : -MOST_POINTS, MOST_POINTS),
        add_up(mean_of(&study->wins, SPREAD_OF_WINS), wins_gain, 0, 1),
        gain.variance,
        candidate->sure_points,
    };
    if (candidate->sure_points > 0)
        advice.wins = (TokeruGoitaEstimate){1, 0};
    if (is_last_turn && !candidate->move.is_pass)
        advice.points = (TokeruGoitaEstimate){candidate->sure_points, 0};
    else if (candidate->lowest == candidate->highest && study->samples > SAMPLES_TO_TRUST)
        advice.points.mean = candidate->lowest;
    return advice;
}

static int compare_advice(const void *a, const void *b)
{
    const TokeruGoitaMoveAdvice *first = a, *second = b;
    if (first->points.mean == second->points.mean)
        return second->sure_points - first->sure_points;
    return first->points.mean < second->points.mean ? 1 : -1;
}

static TokeruGoitaAdvice conclude(const Study *study, const TokeruGoitaKnowledge *known)
{
    TokeruGoitaAdvice advice = {study->length, .samples = study->samples};
    for (int i = 0; i < study->length; i++)
        advice.moves[i] = judge(study, i, known->table.left[known->seat] == 2);
    qsort(advice.moves, advice.choices, sizeof *advice.moves, compare_advice);
    for (int i = advice.choices - 1; i >= 0; i--) {
        double variance = advice.moves[i].margin_to_best + advice.moves[0].margin_to_best;
        advice.moves[i].margin_to_best = i == 0 ? 0 : DEVIATIONS_IN_MARGIN * sqrt(variance);
    }
    return advice;
}

TokeruGoitaAdvice tokeru_goita_advise(const TokeruGoitaSeen *seen, TokeruGoitaAdviceOptions options,
                                      TokeruProgress *progress)
{
    TokeruGoitaKnowledge known = tokeru_goita_know(seen);
    g_autoptr(TokeruGoitaGuesser) guesser = tokeru_goita_guesser_new(seen, options.seed);
    TokeruGoitaRandom luck = ~options.seed;
    Study study = {0};
    list_candidates(&study, &known);
    do {
        take_sample(&study, guesser, tokeru_goita_random_next(&luck),
                    options.best_only ? RARE_IN_PLAY : RARE_IN_ADVICE);
        if (study.samples % SAMPLES_IN_BATCH != 0)
            continue;
        bool is_settled = mark_those_behind(&study) == 1 && study.samples > SAMPLES_TO_TRUST;
        if ((is_settled && options.best_only) || tokeru_progress_should_stop(progress))
            break;
        tokeru_progress_set_fraction(progress, (double)study.samples / options.samples);
        if (options.watcher && tokeru_progress_wants_snapshot(progress)) {
            TokeruGoitaAdvice so_far = conclude(&study, &known);
            options.watcher(&so_far, progress);
        }
    } while (study.samples < options.samples);
    return conclude(&study, &known);
}

static TokeruGoitaMove follow_policy(const TokeruGoitaKnowledge *known,
                                     const TokeruGoitaStyle *style)
{
    TokeruGoitaStep step = {&known->table, &known->own, TOKERU_GOITA_NOBODY};
    TokeruGoitaScores scores;
    tokeru_goita_score_step(style->policy, step, &scores);
    step.first = scores.options[tokeru_goita_choose_option(style, step, &scores)];
    if (step.first == TOKERU_GOITA_PASS_OPTION)
        return TOKERU_GOITA_PASS;
    tokeru_goita_score_step(style->policy, step, &scores);
    return (TokeruGoitaMove){false, step.first,
                             scores.options[tokeru_goita_choose_option(style, step, &scores)]};
}

TokeruGoitaMove tokeru_goita_choose_move(const TokeruGoitaSeen *seen, int level,
                                         TokeruGoitaAdviceOptions options, TokeruProgress *progress)
{
    TokeruGoitaKnowledge known = tokeru_goita_know(seen);
    TokeruGoitaPosition position = tokeru_goita_own_position(&known.table, &known.own);
    TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES];
    if (tokeru_goita_legal_moves(&position, moves) == 1)
        return moves[0];
    options.best_only = true;
    if (level == TOKERU_GOITA_LEVELS)
        return tokeru_goita_advise(seen, options, progress).moves[0].move;
    /* Not even a beginner misses the last move. */
    bool slips = level == 1 && known.table.left[known.seat] > 2;
    TokeruGoitaStyle style = {&tokeru_goita_trained_policy,
                              slips ? BEGINNER_TEMPERATURE : PLAYOUT_TEMPERATURE,
                              tokeru_goita_random_next(&options.seed)};
    return follow_policy(&known, &style);
}

double tokeru_goita_expect_points(const TokeruGoitaSeen *seen, uint64_t seed)
{
    g_autoptr(TokeruGoitaGuesser) guesser = tokeru_goita_guesser_new(seen, seed);
    TokeruGoitaRandom luck = ~seed;
    Tally points = {0};
    for (int i = 0; i < SAMPLES_FOR_EXPECTATION; i++) {
        TokeruGoitaPlayout playout;
        double weight = tokeru_goita_guess(guesser, &playout);
        TokeruGoitaStyle style = {&tokeru_goita_trained_policy, PLAYOUT_TEMPERATURE,
                                  tokeru_goita_random_next(&luck)};
        tally(&points, weight, tokeru_goita_play_out(playout, &style, seen->seat));
    }
    return points.value / points.weight;
}

const TokeruGoitaMoveAdvice *tokeru_goita_find_advice(const TokeruGoitaAdvice *advice,
                                                      TokeruGoitaMove move)
{
    for (int i = 0; i < advice->choices; i++)
        if (tokeru_goita_same_move(advice->moves[i].move, move))
            return &advice->moves[i];
    return NULL;
}
