#include "models/shiritori/model.h"

#include "formats/error.h"
#include "formats/number.h"

#include <glib/gi18n-lib.h>

typedef enum {
    DRAFT,
    WORDS,
    CHAINS,
    COUNT,
    ANSWER,
    MATCHES,
    LANE_COUNT
} Lane;

struct _TokeruShiritoriModel {
    TokeruModel parent_instance;
    TokeruShiritoriResults results;
    TokeruJob *jobs[LANE_COUNT];
};

G_DEFINE_FINAL_TYPE(TokeruShiritoriModel, tokeru_shiritori_model, TOKERU_TYPE_MODEL)

static void proceed(TokeruShiritoriModel *self);

const TokeruShiritoriState *tokeru_shiritori_model_get_state(TokeruShiritoriModel *self)
{
    return tokeru_model_get_state(TOKERU_MODEL(self));
}

const TokeruShiritoriResults *tokeru_shiritori_model_get_results(TokeruShiritoriModel *self)
{
    self->results.searching =
        tokeru_job_is_running(self->jobs[WORDS]) || tokeru_job_is_running(self->jobs[ANSWER]);
    self->results.reading = tokeru_job_is_running(self->jobs[DRAFT]);
    return &self->results;
}

static void drop(TokeruShiritoriModel *self, Lane lane)
{
    TokeruShiritoriResults *results = &self->results;
    tokeru_job_discard(self->jobs[lane]);
    if (lane == DRAFT)
        g_clear_pointer(&results->draft, tokeru_shiritori_draft_unref);
    else if (lane == WORDS)
        g_clear_pointer(&results->words, tokeru_shiritori_words_free);
    else if (lane == CHAINS)
        g_clear_pointer(&results->chains, tokeru_rows_unref);
    else if (lane == COUNT)
        g_clear_pointer(&results->count, tokeru_shiritori_count_free);
    else if (lane == ANSWER)
        g_clear_pointer(&results->answer, tokeru_shiritori_answer_unref);
    else
        g_clear_pointer(&results->matches, g_array_unref);
}

static void on_words(void *owner, void *words, bool finished)
{
    TokeruShiritoriModel *self = owner;
    self->results.words = words;
    /* A Stop that came too late must not offer to replace the words under their answers. */
    tokeru_job_discard(self->jobs[WORDS]);
    proceed(owner);
    tokeru_model_changed(owner, TOKERU_SHIRITORI_PART_WORDS | TOKERU_PART_ANSWER);
}

static void on_words_stopped(void *owner, const GError *error)
{
    tokeru_model_changed(owner, TOKERU_SHIRITORI_PART_WORDS | TOKERU_PART_ANSWER);
}

static void on_answer(void *owner, void *answer, bool finished)
{
    TokeruShiritoriModel *self = owner;
    g_clear_pointer(&self->results.answer, tokeru_shiritori_answer_unref);
    self->results.answer = answer;
    self->results.seconds = tokeru_job_get_seconds(self->jobs[ANSWER]);
    tokeru_model_changed(owner, TOKERU_PART_ANSWER);
}

static void on_chains(void *owner, void *chains, bool finished)
{
    TOKERU_SHIRITORI_MODEL(owner)->results.chains = chains;
    tokeru_model_changed(owner, TOKERU_SHIRITORI_PART_CHAINS);
}

static void on_count(void *owner, void *count, bool finished)
{
    TOKERU_SHIRITORI_MODEL(owner)->results.count = count;
    tokeru_model_changed(owner, TOKERU_SHIRITORI_PART_COUNT);
}

static void on_matches(void *owner, void *matches, bool finished)
{
    drop(owner, MATCHES);
    TOKERU_SHIRITORI_MODEL(owner)->results.matches = matches;
    tokeru_model_changed(owner, TOKERU_SHIRITORI_PART_MATCHES);
}

/* A list that leaves nothing to choose is taken at once, and a file that cannot be read is refused
 * at once, unless the preview is already open and the user's own choice is to blame. */
static void on_draft(void *owner, void *result, bool finished)
{
    TokeruShiritoriModel *self = owner;
    TokeruShiritoriDraft *draft = result;
    const TokeruShiritoriPreview *preview = draft->import->preview;
    bool revised = self->results.draft != NULL;
    drop(self, DRAFT);
    self->results.draft = draft;

    if (g_error_matches(draft->error, TOKERU_ERROR, TOKERU_ERROR_STOPPED))
        tokeru_model_notice(owner, draft->error->message);
    else if (draft->error && !revised)
        tokeru_model_fail(owner, draft->error->message);
    if (!revised && (draft->error || !tokeru_shiritori_preview_has_choice(preview)))
        tokeru_shiritori_model_end_import(self, true);
    else
        tokeru_model_changed(owner, TOKERU_SHIRITORI_PART_DRAFT);
}

static char *describe_found(uint64_t count)
{
    return tokeru_format_plural("%s chain found", "%s chains found", count);
}

static const TokeruJobKind kinds[LANE_COUNT] = {
    [DRAFT] = {N_("Reading names"), tokeru_shiritori_work_draft,
               (GDestroyNotify)tokeru_shiritori_draft_unref,
               (GDestroyNotify)tokeru_shiritori_draft_unref, on_draft},
    [WORDS] = {N_("Finding first and last letters"), tokeru_shiritori_work_words,
               tokeru_shiritori_task_free, (GDestroyNotify)tokeru_shiritori_words_free, on_words,
               .fail = on_words_stopped},
    [CHAINS] = {N_("Listing chains"), tokeru_shiritori_work_chains, tokeru_shiritori_task_free,
                (GDestroyNotify)tokeru_rows_unref, on_chains, describe_found},
    [COUNT] = {N_("Counting chains"), tokeru_shiritori_work_count, tokeru_shiritori_task_free,
               (GDestroyNotify)tokeru_shiritori_count_free, on_count},
    [ANSWER] = {N_("Searching for the chain"), tokeru_shiritori_work_answer,
                tokeru_shiritori_task_free, (GDestroyNotify)tokeru_shiritori_answer_unref,
                on_answer},
    [MATCHES] = {NULL, tokeru_shiritori_work_matches, tokeru_shiritori_task_free,
                 (GDestroyNotify)g_array_unref, on_matches},
};

static TokeruShiritoriTask *make_task(TokeruShiritoriModel *self, const char *text)
{
    const TokeruShiritoriWords *words = self->results.words;
    return tokeru_shiritori_task_new(tokeru_shiritori_model_get_state(self),
                                     words ? words->lexicon : NULL, text);
}

static void ensure_running(TokeruShiritoriModel *self, Lane lane)
{
    if (!tokeru_job_is_running(self->jobs[lane]))
        tokeru_job_start(self->jobs[lane], &kinds[lane], make_task(self, NULL));
}

/* Starts whatever is missing and can be worked out from the words. */
static void proceed(TokeruShiritoriModel *self)
{
    const TokeruShiritoriResults *results = &self->results;
    if (!results->words)
        return;
    TokeruShiritoriQuestion question = tokeru_shiritori_state_question(
        tokeru_shiritori_model_get_state(self), results->words->lexicon);
    bool lacks_an_end = question.shortest && (question.goal.first == TOKERU_SHIRITORI_NO_WORD ||
                                              question.goal.last == TOKERU_SHIRITORI_NO_WORD);
    if (!results->answer && !lacks_an_end)
        ensure_running(self, ANSWER);
    guint wanted = tokeru_model_get_wanted(TOKERU_MODEL(self));
    if (!results->chains && wanted & TOKERU_SHIRITORI_PART_CHAINS)
        ensure_running(self, CHAINS);
    if (!results->count && wanted & TOKERU_SHIRITORI_PART_COUNT)
        ensure_running(self, COUNT);
}

static bool same_end(const TokeruShiritoriState *a, const TokeruShiritoriState *b, int end)
{
    return tokeru_shiritori_state_list(a)->ends[end] == tokeru_shiritori_state_list(b)->ends[end];
}

static void state_changed(TokeruModel *model, const void *old_state)
{
    TokeruShiritoriModel *self = TOKERU_SHIRITORI_MODEL(model);
    const TokeruShiritoriState *old = old_state;
    const TokeruShiritoriState *state = tokeru_shiritori_model_get_state(self);
    bool same_words = old && tokeru_shiritori_state_same_lexicon(old, state);
    bool same_start = same_words && same_end(old, state, TOKERU_SHIRITORI_FIRST);

    if (!same_words) {
        drop(self, WORDS);
        drop(self, MATCHES);
    }
    if (!same_start)
        drop(self, COUNT);
    if (!same_start || old->min_length != state->min_length)
        drop(self, CHAINS);
    if (!same_start || !same_end(old, state, TOKERU_SHIRITORI_LAST) || old->aim != state->aim ||
        old->settings[TOKERU_SHIRITORI_SETTING_BY] != state->settings[TOKERU_SHIRITORI_SETTING_BY])
        drop(self, ANSWER);
    if (!self->results.words)
        ensure_running(self, WORDS);
    proceed(self);
}

static void wanted_changed(TokeruModel *model, guint old_wanted)
{
    proceed(TOKERU_SHIRITORI_MODEL(model));
}

static void retry(TokeruModel *model, TokeruJob *job)
{
    TokeruShiritoriModel *self = TOKERU_SHIRITORI_MODEL(model);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        if (job == self->jobs[lane]) {
            drop(self, lane);
            ensure_running(self, lane);
        }
    }
}

void tokeru_shiritori_model_search(TokeruShiritoriModel *self, const char *text)
{
    if (self->results.words)
        tokeru_job_start(self->jobs[MATCHES], &kinds[MATCHES], make_task(self, text));
}

TokeruExport *tokeru_shiritori_model_export_all_chains(TokeruShiritoriModel *self)
{
    if (!self->results.chains)
        return NULL;
    TokeruExport *export = tokeru_export_new("all-chains.csv", tokeru_shiritori_write_all_chains,
                                             make_task(self, NULL), tokeru_shiritori_task_free);
    const char *total = tokeru_shiritori_chain_rows_get_collection(self->results.chains)->total;
    if (total)
        export->row_count = g_ascii_strtoull(total, NULL, 10);
    else
        export->question = g_strdup(_("The chains have not been counted, and may be more than the "
                                      "disk can hold. A larger least length gives fewer."));
    return export;
}

static void start_import(TokeruShiritoriModel *self, GPtrArray *sources,
                         const TokeruShiritoriChoices *choices)
{
    tokeru_job_start(self->jobs[DRAFT], &kinds[DRAFT],
                     tokeru_shiritori_draft_new(sources, choices));
    tokeru_model_changed(TOKERU_MODEL(self), TOKERU_SHIRITORI_PART_DRAFT);
}

static void open_sources(TokeruModel *model, GPtrArray *sources)
{
    drop(TOKERU_SHIRITORI_MODEL(model), DRAFT);
    start_import(TOKERU_SHIRITORI_MODEL(model), sources, &(TokeruShiritoriChoices){0});
}

void tokeru_shiritori_model_revise_import(TokeruShiritoriModel *self,
                                          const TokeruShiritoriChoices *choices)
{
    if (self->results.draft)
        start_import(self, self->results.draft->sources, choices);
}

void tokeru_shiritori_model_end_import(TokeruShiritoriModel *self, bool accept)
{
    g_autoptr(TokeruShiritoriDraft) draft = g_steal_pointer(&self->results.draft);
    drop(self, DRAFT);
    tokeru_model_changed(TOKERU_MODEL(self), TOKERU_SHIRITORI_PART_DRAFT);
    if (!accept || !draft || draft->error)
        return;

    TokeruShiritoriState *state = tokeru_model_copy_state(TOKERU_MODEL(self));
    g_autofree char *title = tokeru_shiritori_draft_title(draft);
    g_autoptr(GError) error = NULL;
    if (tokeru_shiritori_state_add_list(state, draft->import->names, title, &error)) {
        tokeru_model_edit(TOKERU_MODEL(self), state);
    } else {
        tokeru_state_unref(state);
        tokeru_model_fail(TOKERU_MODEL(self), error->message);
    }
}

static void finalize(GObject *object)
{
    for (int lane = 0; lane < LANE_COUNT; lane++)
        drop(TOKERU_SHIRITORI_MODEL(object), lane);
    G_OBJECT_CLASS(tokeru_shiritori_model_parent_class)->finalize(object);
}

static void tokeru_shiritori_model_class_init(TokeruShiritoriModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    TOKERU_MODEL_CLASS(class)->state_kind = &tokeru_shiritori_state_kind;
    TOKERU_MODEL_CLASS(class)->state_changed = state_changed;
    TOKERU_MODEL_CLASS(class)->retry = retry;
    TOKERU_MODEL_CLASS(class)->wanted_changed = wanted_changed;
    TOKERU_MODEL_CLASS(class)->open = open_sources;
}

static void tokeru_shiritori_model_init(TokeruShiritoriModel *self)
{
    TokeruModel *model = TOKERU_MODEL(self);
    self->jobs[DRAFT] = tokeru_model_add_job(model);
    self->jobs[WORDS] = tokeru_model_add_search(model, 0);
    self->jobs[CHAINS] = tokeru_model_add_search(model, TOKERU_SHIRITORI_PART_CHAINS);
    self->jobs[COUNT] = tokeru_model_add_search(model, TOKERU_SHIRITORI_PART_COUNT);
    self->jobs[ANSWER] = tokeru_model_add_search(model, 0);
    self->jobs[MATCHES] = tokeru_model_add_job(model);
}
