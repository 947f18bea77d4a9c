#include "models/goita/model.h"

#include "formats/goita/pieces.h"
#include "formats/number.h"
#include "models/goita/browse.h"
#include "models/goita/chances.h"
#include "models/goita/counts.h"
#include "models/goita/play.h"

#include <glib/gi18n-lib.h>

struct _TokeruGoitaModel {
    TokeruModel parent_instance;
    TokeruJob *jobs[TOKERU_GOITA_TOPICS], *locate_job;
    TokeruGoitaResult results[TOKERU_GOITA_TOPICS];
};

G_DEFINE_FINAL_TYPE(TokeruGoitaModel, tokeru_goita_model, TOKERU_TYPE_MODEL)

typedef struct {
    TokeruGoitaTopic topic;
    TokeruGoitaState *state;
} Request;

typedef struct {
    TokeruGoitaTopic topic;
    TokeruGoitaResult result;
} Reply;

typedef struct {
    TokeruGoitaDeck deck;
    TokeruGoitaPattern pattern;
} Location;

static void *find_counts(const TokeruGoitaState *state, TokeruProgress *progress, GError **error)
{
    return tokeru_goita_counts_new(&state->deck, progress, error);
}

static void *find_check(const TokeruGoitaState *state, TokeruProgress *progress, GError **error)
{
    return tokeru_goita_check_new(&state->deck, progress, error);
}

static void *find_page(const TokeruGoitaState *state, TokeruProgress *progress, GError **error)
{
    return tokeru_goita_listing_rows(&state->deck, &state->index, progress, error);
}

static void *find_odds(const TokeruGoitaState *state, TokeruProgress *progress, GError **error)
{
    TokeruGoitaQuestion question = tokeru_goita_state_get_question(state);
    return tokeru_goita_odds_new(&question, progress, error);
}

static void *find_holdings(const TokeruGoitaState *state, TokeruProgress *progress, GError **error)
{
    TokeruGoitaQuestion question = tokeru_goita_state_get_question(state);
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
    if (!tokeru_progress_takes_snapshots(progress))
        return;
    Reply reply = {TOKERU_GOITA_MOVES, {copy_ranked(so_far)}};
    tokeru_progress_publish(progress, g_memdup2(&reply, sizeof reply));
}

static void *find_moves(const TokeruGoitaState *state, TokeruProgress *progress, GError **error)
{
    TokeruGoitaPosition position = tokeru_goita_state_get_position(state);
    TokeruGoitaAnalysisOptions options = {.watcher = publish_moves, .user_data = progress};
    TokeruGoitaAnalysis analysis = tokeru_goita_analyse(&position, options, progress);
    return copy_ranked(&analysis);
}

static void *find_review(const TokeruGoitaState *state, TokeruProgress *progress, GError **error)
{
    TokeruGoitaReview review = tokeru_goita_review(&state->round, progress);
    return g_memdup2(&review, sizeof review);
}

static bool same_deck(const TokeruGoitaState *a, const TokeruGoitaState *b)
{
    return memcmp(&a->deck, &b->deck, sizeof a->deck) == 0;
}

static bool same_page(const TokeruGoitaState *a, const TokeruGoitaState *b)
{
    return same_deck(a, b) && g_str_equal(a->index.digits, b->index.digits);
}

static bool same_events(const TokeruGoitaEvents *a, const TokeruGoitaEvents *b)
{
    return a->length == b->length &&
           memcmp(a->events, b->events, a->length * sizeof *a->events) == 0;
}

static bool same_knowledge(const TokeruGoitaState *a, const TokeruGoitaState *b)
{
    return same_deck(a, b) && memcmp(&a->hand, &b->hand, sizeof a->hand) == 0 &&
           same_events(&a->given, &b->given);
}

static bool same_question(const TokeruGoitaState *a, const TokeruGoitaState *b)
{
    return same_knowledge(a, b) && same_events(&a->events, &b->events);
}

static bool same_position(const TokeruGoitaState *a, const TokeruGoitaState *b)
{
    return a->round.strict_king == b->round.strict_king && a->shown == b->shown &&
           tokeru_goita_same_moves(&a->round, &b->round, a->shown);
}

static bool same_round(const TokeruGoitaState *a, const TokeruGoitaState *b)
{
    return a->round.strict_king == b->round.strict_king &&
           tokeru_goita_same_round(&a->round, &b->round);
}

static char *describe_visits(uint64_t count)
{
    return tokeru_format_plural("%s pattern visited", "%s patterns visited", count);
}

static void *answer_request(void *input, TokeruProgress *progress, GError **error);
static void free_request(void *request);
static void free_reply(void *data);
static void deliver_reply(void *owner, void *data, bool finished);

#define JOB(label, describe_count)                                                                 \
    {                                                                                              \
        label, answer_request, free_request, free_reply, deliver_reply, describe_count             \
    }

static const struct {
    TokeruJobKind job;
    void *(*find)(const TokeruGoitaState *state, TokeruProgress *progress, GError **error);
    GDestroyNotify free_value;
    bool (*same_input)(const TokeruGoitaState *a, const TokeruGoitaState *b);
} topics[TOKERU_GOITA_TOPICS] = {
    {JOB(N_("Counting patterns"), NULL), find_counts, (GDestroyNotify)tokeru_goita_counts_free,
     same_deck},
    {JOB(N_("Visiting every pattern"), describe_visits), find_check,
     (GDestroyNotify)tokeru_goita_check_free, same_deck},
    {JOB(N_("Finding the pattern"), NULL), find_page, (GDestroyNotify)tokeru_rows_unref, same_page},
    {JOB(N_("Working out the odds"), NULL), find_odds, (GDestroyNotify)tokeru_goita_odds_free,
     same_question},
    {JOB(N_("Working out the odds"), NULL), find_holdings,
     (GDestroyNotify)tokeru_goita_holdings_free, same_knowledge},
    {JOB(N_("Solving every move"), NULL), find_moves, g_free, same_position},
    {JOB(N_("Reviewing the round"), NULL), find_review, g_free, same_round},
};

static void replace_result(TokeruGoitaTopic topic, TokeruGoitaResult *result,
                           TokeruGoitaResult next)
{
    if (result->value)
        topics[topic].free_value(result->value);
    g_free(result->problem);
    next.serial = result->serial + 1;
    *result = next;
}

static void *answer_request(void *input, TokeruProgress *progress, GError **error)
{
    const Request *request = input;
    g_autoptr(GError) problem = NULL;
    Reply reply = {request->topic,
                   {topics[request->topic].find(request->state, progress, &problem)}};
    reply.result.problem = problem ? g_strdup(problem->message) : NULL;
    reply.result.stopped = tokeru_progress_should_stop(progress);
    return g_memdup2(&reply, sizeof reply);
}

static void free_request(void *request)
{
    tokeru_state_unref(((Request *)request)->state);
    g_free(request);
}

static void free_reply(void *data)
{
    Reply *reply = data;
    replace_result(reply->topic, &reply->result, (TokeruGoitaResult){0});
    g_free(reply);
}

static void deliver_reply(void *owner, void *data, bool finished)
{
    TokeruGoitaModel *self = owner;
    g_autofree Reply *reply = data;
    reply->result.running = !finished;
    reply->result.seconds = tokeru_job_get_seconds(self->jobs[reply->topic]);
    replace_result(reply->topic, &self->results[reply->topic], reply->result);
    tokeru_model_changed(owner, TOKERU_PART_ANSWER);
}

const TokeruGoitaState *tokeru_goita_model_get_state(TokeruGoitaModel *self)
{
    return tokeru_model_get_state(TOKERU_MODEL(self));
}

const TokeruGoitaResult *tokeru_goita_model_get_result(TokeruGoitaModel *self,
                                                       TokeruGoitaTopic topic)
{
    return &self->results[topic];
}

static void start_topic(TokeruGoitaModel *self, TokeruGoitaTopic topic)
{
    Request request = {topic, tokeru_state_ref(tokeru_goita_model_get_state(self))};
    replace_result(topic, &self->results[topic], (TokeruGoitaResult){.running = true});
    tokeru_job_start(self->jobs[topic], &topics[topic].job, g_memdup2(&request, sizeof request));
}

static void drop_topic(TokeruGoitaModel *self, TokeruGoitaTopic topic)
{
    tokeru_job_discard(self->jobs[topic]);
    replace_result(topic, &self->results[topic], (TokeruGoitaResult){0});
}

static void start_wanted(TokeruGoitaModel *self, bool stopped_too)
{
    guint wanted = tokeru_model_get_wanted(TOKERU_MODEL(self));
    for (int topic = 0; topic < TOKERU_GOITA_TOPICS; topic++) {
        const TokeruGoitaResult *result = &self->results[topic];
        bool has_run = result->running || result->value || result->problem;
        if (wanted >> topic & 1 && (!has_run || (stopped_too && result->stopped)))
            start_topic(self, topic);
    }
}

static void wanted_changed(TokeruModel *model, guint old_wanted)
{
    TokeruGoitaModel *self = TOKERU_GOITA_MODEL(model);
    guint unwanted = old_wanted & ~tokeru_model_get_wanted(model);
    for (int topic = 0; topic < TOKERU_GOITA_TOPICS; topic++)
        if (unwanted >> topic & 1 && self->results[topic].running)
            drop_topic(self, topic);
    start_wanted(self, true);
}

static void retry(TokeruModel *model, TokeruJob *job)
{
    TokeruGoitaModel *self = TOKERU_GOITA_MODEL(model);
    for (int topic = 0; topic < TOKERU_GOITA_TOPICS; topic++)
        if (job == self->jobs[topic])
            start_topic(self, topic);
}

void tokeru_goita_model_run(TokeruGoitaModel *self, TokeruGoitaTopic topic)
{
    start_topic(self, topic);
    tokeru_model_changed(TOKERU_MODEL(self), TOKERU_PART_ANSWER);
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
    TokeruGoitaModel *self = TOKERU_GOITA_MODEL(model);
    tokeru_job_discard(self->locate_job);
    for (int topic = 0; old_state && topic < TOKERU_GOITA_TOPICS; topic++)
        if (!topics[topic].same_input(old_state, tokeru_goita_model_get_state(self)))
            drop_topic(self, topic);
    start_wanted(self, false);
}

static void finalize(GObject *object)
{
    for (int topic = 0; topic < TOKERU_GOITA_TOPICS; topic++)
        replace_result(topic, &TOKERU_GOITA_MODEL(object)->results[topic], (TokeruGoitaResult){0});
    G_OBJECT_CLASS(tokeru_goita_model_parent_class)->finalize(object);
}

static void tokeru_goita_model_class_init(TokeruGoitaModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    TOKERU_MODEL_CLASS(class)->state_kind = &tokeru_goita_state_kind;
    TOKERU_MODEL_CLASS(class)->state_changed = state_changed;
    TOKERU_MODEL_CLASS(class)->retry = retry;
    TOKERU_MODEL_CLASS(class)->wanted_changed = wanted_changed;
}

static void tokeru_goita_model_init(TokeruGoitaModel *self)
{
    for (int topic = 0; topic < TOKERU_GOITA_TOPICS; topic++)
        self->jobs[topic] = tokeru_model_add_search(TOKERU_MODEL(self), 1U << topic);
    self->locate_job = tokeru_model_add_job(TOKERU_MODEL(self));
}
