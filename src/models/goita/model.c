#include "models/goita/model.h"

#include "formats/goita/pieces.h"
#include "formats/number.h"
#include "models/goita/advice.h"
#include "models/goita/browse.h"
#include "models/goita/chances.h"
#include "models/goita/counts.h"
#include "models/goita/match.h"
#include "models/goita/play.h"
#include "models/goita/review.h"

#include <glib/gi18n-lib.h>

struct _TokeruGoitaModel {
    TokeruModel parent_instance;
    TokeruJob *locate_job;
};

G_DEFINE_FINAL_TYPE(TokeruGoitaModel, tokeru_goita_model, TOKERU_TYPE_MODEL)

#define HINT_SAMPLES 1500

typedef struct {
    TokeruGoitaDeck deck;
    TokeruGoitaPattern pattern;
} Location;

static void *find_counts(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGoitaState *state = request->state;
    return tokeru_goita_counts_new(&state->deck, progress, error);
}

static void *find_check(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGoitaState *state = request->state;
    return tokeru_goita_check_new(&state->deck, progress, error);
}

static void *find_page(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGoitaState *state = request->state;
    return tokeru_goita_listing_rows(&state->deck, &state->index, progress, error);
}

static void *find_odds(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    TokeruGoitaQuestion question = tokeru_goita_state_get_question(request->state);
    return tokeru_goita_odds_new(&question, progress, error);
}

static void *find_holdings(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    TokeruGoitaQuestion question = tokeru_goita_state_get_question(request->state);
    return tokeru_goita_holdings_new(&question, progress, error);
}

static TokeruGoitaAnalysis *copy_ranked(const TokeruGoitaAnalysis *analysis)
{
    TokeruGoitaAnalysis *copy = g_memdup2(analysis, sizeof *analysis);
    tokeru_goita_rank_moves(copy);
    return copy;
}

static void publish_moves(const TokeruGoitaAnalysis *so_far, void *progress)
{
    if (tokeru_progress_takes_snapshots(progress))
        tokeru_progress_publish(progress, copy_ranked(so_far));
}

static void *find_moves(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGoitaState *state = request->state;
    TokeruGoitaPosition position = tokeru_goita_state_get_position(state);
    TokeruGoitaAnalysisOptions options = {.watcher = publish_moves, .user_data = progress};
    TokeruGoitaAnalysis analysis = tokeru_goita_analyse(&position, options, progress);
    return copy_ranked(&analysis);
}

static void *find_review(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGoitaState *state = request->state;
    TokeruGoitaReview review = tokeru_goita_review(&state->round, true, progress);
    return g_memdup2(&review, sizeof review);
}

static void *find_summary(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGoitaState *state = request->state;
    return tokeru_goita_summary_new(state->record, state->chosen_round, state->round.strict_king,
                                    progress);
}

static void publish_advice(const TokeruGoitaAdvice *so_far, TokeruProgress *progress)
{
    tokeru_progress_publish(progress, g_memdup2(so_far, sizeof *so_far));
}

static void *find_advice(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGoitaState *state = request->state;
    TokeruGoitaAdviceOptions options = {TOKERU_GOITA_ADVICE_SAMPLES, .watcher = publish_advice};
    TokeruGoitaAdvice advice = tokeru_goita_advise(&state->seen, options, progress);
    return g_memdup2(&advice, sizeof advice);
}

static void *find_hint(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGoitaState *state = request->state;
    TokeruGoitaSeen seen = tokeru_goita_match_seen_by(&state->match, TOKERU_GOITA_USER);
    TokeruGoitaAdviceOptions options = {HINT_SAMPLES, .best_only = true};
    TokeruGoitaAdvice advice = tokeru_goita_advise(&seen, options, progress);
    return g_memdup2(&advice, sizeof advice);
}

static void *find_decision(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    TokeruGoitaDecision decision = tokeru_goita_decide(request->state, progress);
    return g_memdup2(&decision, sizeof decision);
}

static void act_on_decision(TokeruModel *model)
{
    const TokeruGoitaDecision *decision =
        tokeru_model_get_result(model, TOKERU_GOITA_COMPUTER)->value;
    if (decision)
        tokeru_goita_apply_decision(model, *decision);
}

static bool has_several_rounds(const void *data)
{
    const TokeruGoitaState *state = data;
    return state->record && tokeru_goita_find_match(state->record, state->chosen_round).rounds > 1;
}

static bool awaits_advice(const void *data)
{
    const TokeruGoitaState *state = data;
    return tokeru_goita_has_whole_hand(&state->seen) &&
           tokeru_goita_check_advisable(&state->seen, NULL);
}

static bool awaits_hint(const void *data)
{
    const TokeruGoitaState *state = data;
    return state->shows_hints && tokeru_goita_user_is_to_move(state);
}

static bool awaits_computer(const void *state)
{
    return tokeru_goita_computer_is_to_act(state);
}

static bool same_deck(const void *old_state, const void *state)
{
    const TokeruGoitaState *a = old_state, *b = state;
    return memcmp(&a->deck, &b->deck, sizeof a->deck) == 0;
}

static bool same_page(const void *old_state, const void *state)
{
    const TokeruGoitaState *a = old_state, *b = state;
    return same_deck(a, b) && g_str_equal(a->index.digits, b->index.digits);
}

static bool same_events(const TokeruGoitaEvents *a, const TokeruGoitaEvents *b)
{
    return a->length == b->length &&
           memcmp(a->events, b->events, a->length * sizeof *a->events) == 0;
}

static bool same_real_table(const void *old_state, const void *state)
{
    const TokeruGoitaState *a = old_state, *b = state;
    return tokeru_goita_same_view(&a->seen, &b->seen);
}

static bool same_match(const void *old_state, const void *state)
{
    const TokeruGoitaState *a = old_state, *b = state;
    return a->match.fives_accepted == b->match.fives_accepted &&
           a->round.strict_king == b->round.strict_king &&
           tokeru_goita_same_round(tokeru_goita_match_round(&a->match),
                                   tokeru_goita_match_round(&b->match));
}

static bool same_recorded_match(const void *old_state, const void *state)
{
    const TokeruGoitaState *a = old_state, *b = state;
    return a->record == b->record &&
           (!a->record || tokeru_goita_find_match(a->record, a->chosen_round).first_round ==
                              tokeru_goita_find_match(b->record, b->chosen_round).first_round);
}

static bool same_knowledge(const void *old_state, const void *state)
{
    const TokeruGoitaState *a = old_state, *b = state;
    return same_deck(a, b) && memcmp(&a->hand, &b->hand, sizeof a->hand) == 0 &&
           same_events(&a->given, &b->given) && a->subject == b->subject && same_real_table(a, b) &&
           same_match(a, b);
}

static bool same_question(const void *old_state, const void *state)
{
    const TokeruGoitaState *a = old_state, *b = state;
    return same_knowledge(a, b) && same_events(&a->events, &b->events);
}

static bool same_position(const void *old_state, const void *state)
{
    const TokeruGoitaState *a = old_state, *b = state;
    return a->shown == b->shown && tokeru_goita_same_moves(&a->round, &b->round, a->shown);
}

static bool same_round(const void *old_state, const void *state)
{
    const TokeruGoitaState *a = old_state, *b = state;
    return tokeru_goita_same_round(&a->round, &b->round);
}

static char *describe_visits(uint64_t count)
{
    return tokeru_format_plural("%s pattern visited", "%s patterns visited", count);
}

static const TokeruResultKind results[TOKERU_GOITA_RESULT_COUNT] = {
    [TOKERU_GOITA_COUNTS] = {N_("Counting patterns"), find_counts,
                             (GDestroyNotify)tokeru_goita_counts_free, same_deck,
                             .shows_problem = true},
    [TOKERU_GOITA_CHECK] = {N_("Visiting every pattern"), find_check,
                            (GDestroyNotify)tokeru_goita_check_free, same_deck,
                            .shows_problem = true, .describe_count = describe_visits},
    [TOKERU_GOITA_LISTING] = {N_("Finding the pattern"), find_page,
                              (GDestroyNotify)tokeru_rows_unref, same_page, .shows_problem = true},
    [TOKERU_GOITA_ODDS] = {N_("Working out the odds"), find_odds,
                           (GDestroyNotify)tokeru_goita_odds_free, same_question,
                           .shows_problem = true},
    [TOKERU_GOITA_HOLDINGS] = {N_("Working out the odds"), find_holdings,
                               (GDestroyNotify)tokeru_goita_holdings_free, same_knowledge,
                               .shows_problem = true},
    [TOKERU_GOITA_MOVES] = {N_("Solving every move"), find_moves, g_free, same_position},
    [TOKERU_GOITA_REVIEW] = {N_("Reviewing the round"), find_review, g_free, same_round},
    [TOKERU_GOITA_SUMMARY] = {N_("Summing up the match"), find_summary, g_free, same_recorded_match,
                              .applies = has_several_rounds},
    [TOKERU_GOITA_ADVICE] = {N_("Sharpening the advice"), find_advice, g_free, same_real_table,
                             .applies = awaits_advice},
    [TOKERU_GOITA_HINT] = {NULL, find_hint, g_free, same_match, .applies = awaits_hint},
    [TOKERU_GOITA_COMPUTER] = {NULL, find_decision, g_free, same_match, .applies = awaits_computer,
                               .changed = act_on_decision},
};

const TokeruGoitaState *tokeru_goita_model_get_state(TokeruGoitaModel *self)
{
    return tokeru_model_get_state(TOKERU_MODEL(self));
}

static void *find_index(void *input, TokeruProgress *progress, GError **error)
{
    const Location *location = input;
    TokeruGoitaIndex index;
    if (!tokeru_goita_index_find(&location->deck, &location->pattern, &index, progress, error))
        return NULL;
    return g_memdup2(&index, sizeof index);
}

static void deliver_index(void *owner, void *result, bool finished)
{
    g_autofree TokeruGoitaIndex *index = result;
    tokeru_goita_browse(owner, index);
}

void tokeru_goita_model_locate(TokeruGoitaModel *self, const TokeruGoitaPattern *pattern)
{
    static const TokeruJobKind kind = {N_("Finding the pattern"), find_index, g_free, g_free,
                                       deliver_index};
    const TokeruGoitaDeck *deck = &tokeru_goita_model_get_state(self)->deck;
    if (!tokeru_goita_check_deck(deck, NULL))
        return;
    g_autoptr(GRand) random = g_rand_new_with_seed(g_random_int());
    Location location = {*deck, pattern ? *pattern : tokeru_goita_random_deal(deck, random)};
    tokeru_job_start(self->locate_job, &kind, g_memdup2(&location, sizeof location));
}

static void state_changed(TokeruModel *model, const void *old_state)
{
    tokeru_job_discard(TOKERU_GOITA_MODEL(model)->locate_job);
}

static void tokeru_goita_model_class_init(TokeruGoitaModelClass *class)
{
    TOKERU_MODEL_CLASS(class)->state_kind = &tokeru_goita_state_kind;
    TOKERU_MODEL_CLASS(class)->results = results;
    TOKERU_MODEL_CLASS(class)->result_count = G_N_ELEMENTS(results);
    TOKERU_MODEL_CLASS(class)->state_changed = state_changed;
}

static void tokeru_goita_model_init(TokeruGoitaModel *self)
{
    self->locate_job = tokeru_model_add_job(TOKERU_MODEL(self));
}
