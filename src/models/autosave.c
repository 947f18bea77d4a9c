#include "models/autosave.h"

#include "models/job.h"
#include "models/store.h"

#include <glib/gi18n-lib.h>

#define DELAY_MILLISECONDS 400

struct TokeruAutosave {
    const TokeruStateKind *kind;
    TokeruAutosaveLoaded loaded;
    TokeruAutosaveTrouble trouble;
    void *owner; /* NULL once closed */
    TokeruJob *job;
    guint timer;
    void *due;       /* the state that waits to be saved */
    bool blocked;    /* a file that could be neither read nor set aside is in the way */
    bool complained; /* the last save failed, and the user has been told */
};

/* What a load or a save is given, and gives back. */
typedef struct {
    const TokeruStateKind *kind;
    void *state;
    GError *error;
    bool blocked;
} Errand;

static void proceed(TokeruAutosave *autosave);

static void errand_free(Errand *errand)
{
    tokeru_state_unref(errand->state);
    g_clear_error(&errand->error);
    g_free(errand);
}

static void start_errand(TokeruAutosave *autosave, const TokeruJobKind *job_kind, void *state)
{
    Errand errand = {.kind = autosave->kind, .state = state};
    tokeru_job_start(autosave->job, job_kind, g_memdup2(&errand, sizeof errand));
}

static void *load(void *input, TokeruProgress *progress, GError **error)
{
    Errand *errand = input;
    errand->state = tokeru_store_load_state(errand->kind, &errand->blocked, &errand->error);
    return errand;
}

static void on_loaded(void *data, void *result, bool finished)
{
    TokeruAutosave *autosave = data;
    Errand *errand = result;
    autosave->blocked = errand->blocked;
    if (autosave->owner)
        autosave->loaded(autosave->owner, g_steal_pointer(&errand->state));
    if (autosave->owner && errand->error)
        autosave->trouble(autosave->owner, errand->error->message);
    errand_free(errand);
    proceed(autosave);
}

static void *save(void *input, TokeruProgress *progress, GError **error)
{
    Errand *errand = input;
    tokeru_store_save_state(errand->state, &errand->error);
    return errand;
}

static void on_saved(void *data, void *result, bool finished)
{
    TokeruAutosave *autosave = data;
    Errand *errand = result;
    if (autosave->owner && errand->error && !autosave->complained) {
        g_autofree char *message = g_strdup_printf(
            _("Your latest changes will not be remembered. %s"), errand->error->message);
        autosave->trouble(autosave->owner, message);
    }
    autosave->complained = errand->error != NULL;
    errand_free(errand);
    proceed(autosave);
}

/* An errand is its own result, and is never superseded, so the job has nothing to free. */
static const TokeruJobKind loading = {.work = load, .deliver = on_loaded};
static const TokeruJobKind saving = {.work = save, .deliver = on_saved};

static void proceed(TokeruAutosave *autosave)
{
    if (autosave->timer || tokeru_job_is_running(autosave->job))
        return;
    if (autosave->due) {
        start_errand(autosave, &saving, g_steal_pointer(&autosave->due));
    } else if (!autosave->owner) {
        g_object_unref(autosave->job);
        g_free(autosave);
    }
}

static void on_delay_over(void *data)
{
    TokeruAutosave *autosave = data;
    autosave->timer = 0;
    proceed(autosave);
}

TokeruAutosave *tokeru_autosave_new(const TokeruStateKind *kind, TokeruAutosaveLoaded loaded,
                                    TokeruAutosaveTrouble trouble, void *owner)
{
    TokeruAutosave *autosave = g_new(TokeruAutosave, 1);
    *autosave = (TokeruAutosave){kind, loaded, trouble, owner, tokeru_job_new(autosave)};
    start_errand(autosave, &loading, NULL);
    return autosave;
}

void tokeru_autosave_schedule(TokeruAutosave *autosave, const void *state)
{
    if (autosave->blocked)
        return;
    tokeru_state_unref(autosave->due);
    autosave->due = tokeru_state_ref(state);
    if (!autosave->timer)
        autosave->timer = g_timeout_add_once(DELAY_MILLISECONDS, on_delay_over, autosave);
}

void tokeru_autosave_close(TokeruAutosave *autosave)
{
    autosave->owner = NULL;
    g_clear_handle_id(&autosave->timer, g_source_remove);
    proceed(autosave);
}
