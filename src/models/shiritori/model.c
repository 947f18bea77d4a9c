#include "models/shiritori/model.h"

#include "formats/error.h"
#include "solvers/shiritori/find.h"

#include <glib/gi18n-lib.h>

#define MOST_MATCHES 50

struct _TokeruShiritoriModel {
    TokeruModel parent_instance;
    TokeruShiritoriResults results;
    TokeruJob *reading, *matching;
};

/* What a search for words, or an export of all chains, takes with it. */
typedef struct {
    TokeruShiritoriLexicon *lexicon;
    char *text;
    TokeruShiritoriQuery query;
} Lookup;

G_DEFINE_FINAL_TYPE(TokeruShiritoriModel, tokeru_shiritori_model, TOKERU_TYPE_MODEL)

const TokeruShiritoriState *tokeru_shiritori_model_get_state(TokeruShiritoriModel *self)
{
    return tokeru_model_get_state(TOKERU_MODEL(self));
}

const TokeruShiritoriResults *tokeru_shiritori_model_get_results(TokeruShiritoriModel *self)
{
    TokeruModel *model = TOKERU_MODEL(self);
    const TokeruResult *words = tokeru_model_get_result(model, TOKERU_SHIRITORI_WORDS);
    const TokeruResult *answer = tokeru_model_get_result(model, TOKERU_SHIRITORI_ANSWER);
    self->results.words = words->value;
    self->results.answer = answer->value;
    self->results.chains =
        (TokeruRows *)tokeru_model_get_result(model, TOKERU_SHIRITORI_CHAINS)->value;
    self->results.count = tokeru_model_get_result(model, TOKERU_SHIRITORI_COUNT)->value;
    self->results.searching = tokeru_model_get_result(model, TOKERU_SHIRITORI_GUESSES)->running ||
                              words->running || answer->running;
    self->results.reading = tokeru_job_is_running(self->reading);
    return &self->results;
}

static Lookup *lookup_new(TokeruShiritoriModel *self, const char *text)
{
    const TokeruShiritoriLexicon *lexicon =
        tokeru_shiritori_model_get_results(self)->words->lexicon;
    Lookup lookup = {tokeru_shiritori_lexicon_ref(lexicon), g_strdup(text),
                     tokeru_shiritori_state_query(tokeru_shiritori_model_get_state(self), lexicon)};
    return g_memdup2(&lookup, sizeof lookup);
}

static void free_lookup(void *data)
{
    Lookup *lookup = data;
    tokeru_shiritori_lexicon_unref(lookup->lexicon);
    g_free(lookup->text);
    g_free(lookup);
}

static void *find_matches(void *input, TokeruProgress *progress, GError **error)
{
    const Lookup *lookup = input;
    return tokeru_shiritori_search(lookup->lexicon->list, lookup->text, MOST_MATCHES, progress);
}

static void drop_matches(TokeruShiritoriModel *self)
{
    tokeru_job_discard(self->matching);
    g_clear_pointer(&self->results.matches, g_array_unref);
}

static void on_matches(void *owner, void *matches, bool finished)
{
    drop_matches(owner);
    TOKERU_SHIRITORI_MODEL(owner)->results.matches = matches;
    tokeru_model_changed(owner, TOKERU_SHIRITORI_PART_MATCHES);
}

void tokeru_shiritori_model_search(TokeruShiritoriModel *self, const char *text)
{
    static const TokeruJobKind kind = {NULL, find_matches, free_lookup,
                                       (GDestroyNotify)g_array_unref, on_matches};
    if (tokeru_shiritori_model_get_results(self)->words)
        tokeru_job_start(self->matching, &kind, lookup_new(self, text));
}

static void state_changed(TokeruModel *model, const void *old_state)
{
    if (!tokeru_model_get_result(model, TOKERU_SHIRITORI_WORDS)->value)
        drop_matches(TOKERU_SHIRITORI_MODEL(model));
}

static void write_all_chains(const void *data, TokeruWriter *writer)
{
    const Lookup *lookup = data;
    tokeru_shiritori_stream_chains(lookup->lexicon, lookup->query, TOKERU_SHIRITORI_STREAM_CSV,
                                   writer);
}

TokeruExport *tokeru_shiritori_model_export_all_chains(TokeruShiritoriModel *self)
{
    if (!tokeru_shiritori_model_get_results(self)->chains)
        return NULL;
    TokeruExport *export =
        tokeru_export_new("all-chains.csv", write_all_chains, lookup_new(self, NULL), free_lookup);
    const char *total = tokeru_shiritori_chain_rows_get_collection(self->results.chains)->total;
    if (total)
        export->row_count = g_ascii_strtoull(total, NULL, 10);
    else
        export->question = g_strdup(_("The chains have not been counted, and may be more than the "
                                      "disk can hold. A larger minimum length gives fewer."));
    return export;
}

static void drop_draft(TokeruShiritoriModel *self)
{
    tokeru_job_discard(self->reading);
    g_clear_pointer(&self->results.draft, tokeru_shiritori_draft_unref);
}

static void *read_draft(void *draft, TokeruProgress *progress, GError **error)
{
    tokeru_shiritori_draft_read(draft, progress);
    return tokeru_shiritori_draft_ref(draft);
}

/* A list that leaves nothing to choose is taken at once, and a file that cannot be read is refused
 * at once, unless the preview is already open and the user's own choice is to blame. */
static void on_draft(void *owner, void *result, bool finished)
{
    TokeruShiritoriModel *self = owner;
    TokeruShiritoriDraft *draft = result;
    const TokeruShiritoriPreview *preview = draft->import->preview;
    bool revised = self->results.draft != NULL;
    drop_draft(self);
    self->results.draft = draft;

    if ((draft->error && !revised) ||
        g_error_matches(draft->error, TOKERU_ERROR, TOKERU_ERROR_STOPPED))
        tokeru_model_report(owner, draft->error);
    if (!revised && (draft->error || !tokeru_shiritori_preview_has_choice(preview)))
        tokeru_shiritori_model_end_import(self, true);
    else
        tokeru_model_changed(owner, TOKERU_SHIRITORI_PART_DRAFT);
}

static void start_import(TokeruShiritoriModel *self, GPtrArray *sources,
                         const TokeruShiritoriChoices *choices)
{
    static const TokeruJobKind kind = {N_("Reading the list"), read_draft,
                                       (GDestroyNotify)tokeru_shiritori_draft_unref,
                                       (GDestroyNotify)tokeru_shiritori_draft_unref, on_draft};
    tokeru_job_start(self->reading, &kind, tokeru_shiritori_draft_new(sources, choices));
    tokeru_model_changed(TOKERU_MODEL(self), TOKERU_SHIRITORI_PART_DRAFT);
}

static void open_sources(TokeruModel *model, GPtrArray *sources)
{
    TokeruShiritoriModel *self = TOKERU_SHIRITORI_MODEL(model);
    drop_draft(self);
    start_import(self, sources,
                 &(TokeruShiritoriChoices){.rules = tokeru_shiritori_model_get_state(self)->rules});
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
    drop_draft(self);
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
    drop_draft(TOKERU_SHIRITORI_MODEL(object));
    drop_matches(TOKERU_SHIRITORI_MODEL(object));
    G_OBJECT_CLASS(tokeru_shiritori_model_parent_class)->finalize(object);
}

static void tokeru_shiritori_model_class_init(TokeruShiritoriModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    TOKERU_MODEL_CLASS(class)->state_kind = &tokeru_shiritori_state_kind;
    TOKERU_MODEL_CLASS(class)->state_changed = state_changed;
    TOKERU_MODEL_CLASS(class)->results = tokeru_shiritori_results;
    TOKERU_MODEL_CLASS(class)->result_count = TOKERU_SHIRITORI_RESULT_COUNT;
    TOKERU_MODEL_CLASS(class)->open = open_sources;
}

static void tokeru_shiritori_model_init(TokeruShiritoriModel *self)
{
    self->reading = tokeru_model_add_job(TOKERU_MODEL(self));
    self->matching = tokeru_model_add_job(TOKERU_MODEL(self));
}
