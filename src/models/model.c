#include "models/model.h"

#include "formats/error.h"
#include "models/autosave.h"
#include "models/history.h"
#include "models/transfer.h"

#include <glib/gi18n-lib.h>

typedef struct {
    TokeruHistory *history;
    const char *activity; /* of the last edit; interned */
    TokeruSchedule *schedule;
    GPtrArray *jobs;
    TokeruJob *export_job, *open_job;
    TokeruAutosave *autosave;
    guint wanted;
    bool loading;
    GPtrArray *sources; /* the last that were given to open; they wait while `loading` */
} TokeruModelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TokeruModel, tokeru_model, G_TYPE_OBJECT)

enum {
    SIGNAL_CHANGED,
    SIGNAL_ACTIVITY,
    SIGNAL_SAVED,
    SIGNAL_FAILED,
    SIGNAL_NOTICE,
    SIGNAL_UNDECODED,
    SIGNAL_COUNT
};

static guint signals[SIGNAL_COUNT];

static TokeruModelPrivate *private_of(TokeruModel *self)
{
    g_assert(TOKERU_IS_MODEL(self));
    return tokeru_model_get_instance_private(self);
}

static const TokeruStateKind *kind_of(TokeruModel *self)
{
    return TOKERU_MODEL_GET_CLASS(self)->state_kind;
}

void tokeru_model_changed(TokeruModel *self, guint parts)
{
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0, parts);
}

void tokeru_model_fail(TokeruModel *self, const char *message)
{
    g_signal_emit(self, signals[SIGNAL_FAILED], 0, message);
}

void tokeru_model_notice(TokeruModel *self, const char *message)
{
    g_signal_emit(self, signals[SIGNAL_NOTICE], 0, message);
}

const void *tokeru_model_get_state(TokeruModel *self)
{
    return tokeru_history_get_current(private_of(self)->history);
}

void *tokeru_model_copy_state(TokeruModel *self)
{
    return tokeru_state_copy(tokeru_model_get_state(self));
}

/* Takes `old_state`. */
static void follow_state(TokeruModel *self, void *old_state)
{
    TokeruModelPrivate *private = private_of(self);
    if (private->autosave && !private->loading)
        tokeru_autosave_schedule(private->autosave, tokeru_model_get_state(self));
    tokeru_schedule_follow(private->schedule, tokeru_model_get_state(self));
    if (TOKERU_MODEL_GET_CLASS(self)->state_changed)
        TOKERU_MODEL_GET_CLASS(self)->state_changed(self, old_state);
    tokeru_state_unref(old_state);
    tokeru_model_changed(self, TOKERU_PART_ALL);
}

static void change_state(TokeruModel *self, void *state, void (*store)(TokeruHistory *, void *))
{
    g_assert(tokeru_state_get_kind(state) == kind_of(self));
    void *old_state = tokeru_state_ref(tokeru_model_get_state(self));
    g_autofree char *notice = g_steal_pointer(&((TokeruState *)state)->notice);
    store(private_of(self)->history, state);
    follow_state(self, old_state);
    if (notice)
        (private_of(self)->loading ? tokeru_model_fail : tokeru_model_notice)(self, notice);
}

void tokeru_model_edit_as(TokeruModel *self, void *state, const char *activity)
{
    TokeruModelPrivate *private = private_of(self);
    bool continues = activity && g_intern_string(activity) == private->activity;
    private->activity = g_intern_string(activity);
    change_state(self, state, continues ? tokeru_history_replace : tokeru_history_push);
}

void tokeru_model_edit(TokeruModel *self, void *state)
{
    tokeru_model_edit_as(self, state, NULL);
}

void tokeru_model_amend(TokeruModel *self, void *state)
{
    change_state(self, state, tokeru_history_replace);
}

void tokeru_model_set(TokeruModel *self, const char *key, int value)
{
    const TokeruSetting *setting = tokeru_settings_find(kind_of(self)->settings, key);
    if (tokeru_setting_get(setting, tokeru_model_get_state(self)) == (uint64_t)value)
        return;
    void *state = tokeru_model_copy_state(self);
    tokeru_setting_put(setting, state, value);
    g_autoptr(GError) error = NULL;
    if (!setting->follow || setting->follow(state, &error)) {
        tokeru_model_edit(self, state);
        return;
    }
    tokeru_state_unref(state);
    tokeru_model_changed(self, TOKERU_PART_STATE); /* takes its row back */
    tokeru_model_fail(self, error->message);
}

void tokeru_model_end_activity(TokeruModel *self)
{
    private_of(self)->activity = NULL;
}

bool tokeru_model_can_travel(TokeruModel *self, int steps)
{
    return tokeru_history_can_move(private_of(self)->history, steps);
}

void tokeru_model_travel(TokeruModel *self, int steps)
{
    if (!tokeru_model_can_travel(self, steps))
        return;
    void *old_state = tokeru_state_ref(tokeru_model_get_state(self));
    tokeru_model_end_activity(self);
    tokeru_history_move(private_of(self)->history, steps);
    follow_state(self, old_state);
}

const TokeruResult *tokeru_model_get_result(TokeruModel *self, int index)
{
    return tokeru_schedule_get_result(private_of(self)->schedule, index);
}

void tokeru_model_run(TokeruModel *self, int index)
{
    tokeru_schedule_run(private_of(self)->schedule, index);
    tokeru_model_changed(self, TOKERU_PART_ANSWER);
}

guint tokeru_model_get_wanted(TokeruModel *self)
{
    return private_of(self)->wanted;
}

void tokeru_model_want(TokeruModel *self, guint wanted)
{
    private_of(self)->wanted = wanted;
    tokeru_schedule_want(private_of(self)->schedule, wanted);
}

static void on_opened(void *self, void *state, bool finished)
{
    tokeru_model_edit(self, state);
}

static void on_exported(void *self, void *message, bool finished)
{
    tokeru_model_notice(self, message);
    g_free(message);
}

void tokeru_model_open(TokeruModel *self, GPtrArray *sources)
{
    TokeruModelPrivate *private = private_of(self);
    g_autoptr(GPtrArray) earlier = private->sources;
    private->sources = g_ptr_array_ref(sources);
    if (private->loading)
        return;
    if (TOKERU_MODEL_GET_CLASS(self)->open) {
        TOKERU_MODEL_GET_CLASS(self)->open(self, sources);
    } else if (sources->len != 1) {
        tokeru_model_fail(self, _("This tab opens one file at a time."));
    } else {
        tokeru_transfer_open(private->open_job, tokeru_model_get_state(self), sources->pdata[0],
                             on_opened);
    }
}

bool tokeru_model_is_exporting(TokeruModel *self)
{
    return tokeru_job_is_running(private_of(self)->export_job);
}

void tokeru_model_export(TokeruModel *self, TokeruExport *export, const char *path)
{
    if (tokeru_model_is_exporting(self)) {
        tokeru_export_free(export);
        tokeru_model_fail(self, _("An export is still running. Wait for it, or stop it."));
    } else {
        tokeru_transfer_export(private_of(self)->export_job, export, path, on_exported);
    }
}

static void on_loaded(void *owner, void *state)
{
    TokeruModel *self = owner;
    TokeruModelPrivate *private = private_of(self);
    if (state)
        tokeru_model_amend(self, state);
    private->loading = false;
    if (private->sources)
        tokeru_model_open(self, private->sources);
}

static void on_saved(void *self)
{
    g_signal_emit(self, signals[SIGNAL_SAVED], 0);
}

const char *tokeru_model_get_save_trouble(TokeruModel *self)
{
    const TokeruAutosave *autosave = private_of(self)->autosave;
    return autosave ? tokeru_autosave_get_trouble(autosave) : NULL;
}

void tokeru_model_save_now(TokeruModel *self)
{
    if (private_of(self)->autosave)
        tokeru_autosave_hurry(private_of(self)->autosave);
}

bool tokeru_model_is_saving(TokeruModel *self)
{
    return private_of(self)->autosave && tokeru_autosave_is_saving(private_of(self)->autosave);
}

void tokeru_model_remember(TokeruModel *self)
{
    TokeruModelPrivate *private = private_of(self);
    g_return_if_fail(!private->autosave);
    private->loading = true;
    private->autosave = tokeru_autosave_new(kind_of(self), on_loaded, on_saved, self);
}

static void on_job_changed(TokeruModel *self)
{
    g_signal_emit(self, signals[SIGNAL_ACTIVITY], 0);
}

void tokeru_model_report(TokeruModel *self, const GError *error)
{
    GPtrArray *sources = private_of(self)->sources;
    if (g_error_matches(error, TOKERU_ERROR, TOKERU_ERROR_STOPPED))
        tokeru_model_notice(self, error->message);
    else if (g_error_matches(error, TOKERU_ERROR, TOKERU_ERROR_ENCODING) && sources)
        g_signal_emit(self, signals[SIGNAL_UNDECODED], 0, error->message, sources);
    else
        tokeru_model_fail(self, error->message);
}

static void on_result(TokeruModel *self, guint parts, const GError *error)
{
    tokeru_model_changed(self, parts | TOKERU_PART_ANSWER);
    if (error)
        tokeru_model_report(self, error);
}

/* Takes `job`. */
static TokeruJob *watch_job(TokeruModel *self, TokeruJob *job)
{
    g_signal_connect_object(job, "notify", G_CALLBACK(on_job_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(job, "failed", G_CALLBACK(tokeru_model_report), self,
                            G_CONNECT_SWAPPED);
    g_ptr_array_add(private_of(self)->jobs, job);
    return job;
}

TokeruJob *tokeru_model_add_job(TokeruModel *self)
{
    return watch_job(self, tokeru_job_new(self));
}

TokeruJob *tokeru_model_get_busy_job(TokeruModel *self)
{
    GPtrArray *jobs = private_of(self)->jobs;
    for (guint i = 0; i < jobs->len; i++)
        if (tokeru_job_get_label(jobs->pdata[i]))
            return jobs->pdata[i];
    return NULL;
}

void tokeru_model_stop(TokeruModel *self)
{
    GPtrArray *jobs = private_of(self)->jobs;
    for (guint i = 0; i < jobs->len; i++)
        if (tokeru_job_get_label(jobs->pdata[i]))
            tokeru_job_stop(jobs->pdata[i]);
}

bool tokeru_model_can_retry(TokeruModel *self)
{
    return tokeru_schedule_get_stopped(private_of(self)->schedule) != 0;
}

void tokeru_model_retry(TokeruModel *self)
{
    tokeru_schedule_retry(private_of(self)->schedule);
    tokeru_model_changed(self, TOKERU_PART_ALL);
}

void tokeru_model_close(TokeruModel *self)
{
    TokeruModelPrivate *private = private_of(self);
    for (guint i = 0; i < private->jobs->len; i++)
        tokeru_job_discard(private->jobs->pdata[i]);
    g_clear_pointer(&private->autosave, tokeru_autosave_close);
}

TokeruModel *tokeru_model_new(GType type)
{
    TokeruModel *self = g_object_new(type, NULL);
    const TokeruModelClass *class = TOKERU_MODEL_GET_CLASS(self);
    TokeruSchedule *schedule =
        tokeru_schedule_new(class->results, class->result_count, self, on_result);
    for (int i = 0; i < class->result_count; i++)
        watch_job(self, g_object_ref(tokeru_schedule_get_result(schedule, i)->job));
    private_of(self)->schedule = schedule;
    private_of(self)->history = tokeru_history_new(kind_of(self)->create());
    follow_state(self, NULL);
    return self;
}

static void dispose(GObject *object)
{
    tokeru_model_close(TOKERU_MODEL(object));
    G_OBJECT_CLASS(tokeru_model_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    TokeruModelPrivate *private = private_of(TOKERU_MODEL(object));
    g_clear_pointer(&private->jobs, g_ptr_array_unref);
    g_clear_pointer(&private->schedule, tokeru_schedule_free);
    g_clear_pointer(&private->sources, g_ptr_array_unref);
    g_clear_pointer(&private->history, tokeru_history_free);
    G_OBJECT_CLASS(tokeru_model_parent_class)->finalize(object);
}

static guint add_signal(const char *name, GType parameter)
{
    return g_signal_new(name, TOKERU_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, parameter != G_TYPE_NONE, parameter);
}

static void tokeru_model_class_init(TokeruModelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[SIGNAL_CHANGED] = add_signal("changed", G_TYPE_UINT);
    signals[SIGNAL_ACTIVITY] = add_signal("activity", G_TYPE_NONE);
    signals[SIGNAL_SAVED] = add_signal("saved", G_TYPE_NONE);
    signals[SIGNAL_FAILED] = add_signal("failed", G_TYPE_STRING);
    signals[SIGNAL_NOTICE] = add_signal("notice", G_TYPE_STRING);
    signals[SIGNAL_UNDECODED] =
        g_signal_new("undecoded", TOKERU_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_PTR_ARRAY);
}

static void tokeru_model_init(TokeruModel *self)
{
    TokeruModelPrivate *private = private_of(self);
    private->jobs = g_ptr_array_new_with_free_func(g_object_unref);
    private->export_job = tokeru_model_add_job(self);
    private->open_job = tokeru_model_add_job(self);
}
