#include "models/autosave.h"

#include "models/job.h"
#include "models/store.h"

#include <glib/gi18n-lib.h>

#define DELAY_MILLISECONDS 400
#define RETRY_MILLISECONDS 5000

struct TokeruAutosave {
    TokeruStore *store;
    TokeruAutosaveLoaded loaded;
    TokeruAutosaveSaved saved;
    void *owner; /* NULL once closed */
    TokeruJob *job;
    guint timer;
    void *due;    /* the state that waits to be saved */
    void *saving; /* the state that the job is writing */
    bool hurried; /* since that save began */
    char *trouble;
};

static void proceed(TokeruAutosave *autosave);

static void on_delay_over(void *data)
{
    TokeruAutosave *autosave = data;
    autosave->timer = 0;
    proceed(autosave);
}

static void *load(void *store, TokeruProgress *progress, GError **error)
{
    return tokeru_store_load(store);
}

static void on_loaded(void *data, void *state, bool finished)
{
    TokeruAutosave *autosave = data;
    if (autosave->owner)
        autosave->loaded(autosave->owner, state);
    else
        tokeru_state_unref(state);
    proceed(autosave);
}

/* Returns the trouble, or NULL. The main thread leaves these two members alone meanwhile. */
static void *save(void *data, TokeruProgress *progress, GError **unused)
{
    const TokeruAutosave *autosave = data;
    g_autoptr(GError) error = NULL;
    if (tokeru_store_save(autosave->store, autosave->saving, &error))
        return NULL;
    return g_strdup_printf(_("Your latest changes have not been saved. %s"), error->message);
}

static void on_saved(void *data, void *trouble, bool finished)
{
    TokeruAutosave *autosave = data;
    g_free(autosave->trouble);
    autosave->trouble = trouble;
    if (trouble && !autosave->due && (autosave->owner || autosave->hurried)) {
        autosave->due = g_steal_pointer(&autosave->saving);
        if (!autosave->hurried)
            autosave->timer = g_timeout_add_once(RETRY_MILLISECONDS, on_delay_over, autosave);
    }
    g_clear_pointer(&autosave->saving, tokeru_state_unref);
    bool has_owner = autosave->owner != NULL;
    proceed(autosave);
    if (has_owner)
        autosave->saved(autosave->owner);
}

static void proceed(TokeruAutosave *autosave)
{
    if (autosave->timer || tokeru_job_is_running(autosave->job))
        return;
    if (autosave->due) {
        autosave->saving = g_steal_pointer(&autosave->due);
        autosave->hurried = false;
        /* This work is never superseded, so the job has nothing to free. */
        tokeru_job_start(autosave->job, &(TokeruJobKind){.work = save, .deliver = on_saved},
                         autosave);
    } else if (!autosave->owner) {
        tokeru_store_free(autosave->store);
        g_object_unref(autosave->job);
        g_free(autosave->trouble);
        g_free(autosave);
    }
}

TokeruAutosave *tokeru_autosave_new(const TokeruStateKind *kind, TokeruAutosaveLoaded loaded,
                                    TokeruAutosaveSaved saved, void *owner)
{
    TokeruAutosave *autosave = g_new(TokeruAutosave, 1);
    *autosave =
        (TokeruAutosave){tokeru_store_new(kind), loaded, saved, owner, tokeru_job_new(autosave)};
    tokeru_job_start(autosave->job, &(TokeruJobKind){.work = load, .deliver = on_loaded},
                     autosave->store);
    return autosave;
}

void tokeru_autosave_schedule(TokeruAutosave *autosave, const void *state)
{
    tokeru_state_unref(autosave->due);
    autosave->due = tokeru_state_ref(state);
    if (!autosave->timer)
        autosave->timer = g_timeout_add_once(DELAY_MILLISECONDS, on_delay_over, autosave);
}

void tokeru_autosave_hurry(TokeruAutosave *autosave)
{
    g_clear_handle_id(&autosave->timer, g_source_remove);
    autosave->hurried = true;
    proceed(autosave);
}

bool tokeru_autosave_is_saving(const TokeruAutosave *autosave)
{
    return autosave->saving != NULL;
}

const char *tokeru_autosave_get_trouble(const TokeruAutosave *autosave)
{
    return autosave->trouble;
}

void tokeru_autosave_close(TokeruAutosave *autosave)
{
    autosave->owner = NULL;
    tokeru_autosave_hurry(autosave);
}
