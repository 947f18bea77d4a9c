#include "models/job.h"

#include <glib/gi18n-lib.h>
#include <stdatomic.h>

#define SAMPLE_MILLISECONDS 100

/* One piece of work. It lives until its task has called back, superseded or not. */
typedef struct {
    TokeruJob *job; /* NULL once superseded; main thread only */
    TokeruJobKind kind;
    void *input;
    TokeruProgress *progress;
    _Atomic(void *) snapshot; /* the newest that has not been delivered */
    int64_t started, ended;
} Run;

struct _TokeruJob {
    GObject parent_instance;
    void *owner;
    Run *run;
    guint sampler;
    double seconds;
    bool stopped;
};

G_DEFINE_FINAL_TYPE(TokeruJob, tokeru_job, G_TYPE_OBJECT)

enum {
    PROPERTY_RUNNING = 1,
    PROPERTY_PROGRESS,
    PROPERTY_COUNT
};

static GParamSpec *properties[PROPERTY_COUNT];
static guint failed_signal;
static guint living_runs;

static void replace_snapshot(void *snapshot, void *data)
{
    Run *run = data;
    void *unseen = atomic_exchange(&run->snapshot, snapshot);
    if (unseen)
        run->kind.free_result(unseen);
}

static void run_free(Run *run)
{
    replace_snapshot(NULL, run);
    tokeru_progress_free(run->progress);
    g_free(run);
    living_runs--;
}

static void detach_run(TokeruJob *self)
{
    if (self->run) {
        self->run->job = NULL;
        tokeru_progress_stop(self->run->progress);
        self->run = NULL;
    }
    g_clear_handle_id(&self->sampler, g_source_remove);
}

static gboolean sample(void *data)
{
    g_autoptr(TokeruJob) self = g_object_ref(data);
    void *snapshot = atomic_exchange(&self->run->snapshot, NULL);
    if (snapshot)
        self->run->kind.deliver(self->owner, snapshot, false);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROPERTY_PROGRESS]);
    return G_SOURCE_CONTINUE;
}

static void work_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Run *run = data;
    GError *error = NULL;
    void *result = run->kind.work(run->input, run->progress, &error);
    run->ended = g_get_monotonic_time();
    if (run->kind.free_input)
        run->kind.free_input(run->input);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_pointer(task, result, NULL);
}

static void hand_over(TokeruJob *job, void *result, const GError *error)
{
    g_autoptr(TokeruJob) self = g_object_ref(job);
    const TokeruJobKind *kind = &self->run->kind;
    self->seconds = (double)(self->run->ended - self->run->started) / G_USEC_PER_SEC;
    detach_run(self);
    if (!error)
        kind->deliver(self->owner, result, true);
    else if (kind->fail)
        kind->fail(self->owner, error);
    else
        g_signal_emit(self, failed_signal, 0, error);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROPERTY_RUNNING]);
}

static void on_work_ended(GObject *source, GAsyncResult *task, void *data)
{
    Run *run = data;
    g_autoptr(GError) error = NULL;
    void *result = g_task_propagate_pointer(G_TASK(task), &error);
    if (run->job)
        hand_over(run->job, result, error);
    else if (result)
        run->kind.free_result(result);
    run_free(run);
}

void tokeru_job_start(TokeruJob *self, const TokeruJobKind *kind, void *input)
{
    detach_run(self);
    self->stopped = false;
    Run *run = self->run = g_new0(Run, 1);
    run->job = self;
    run->kind = *kind;
    run->input = input;
    run->started = g_get_monotonic_time();
    run->progress = tokeru_progress_new();
    tokeru_progress_set_receiver(run->progress, replace_snapshot, run);
    living_runs++;

    /* No GCancellable: it would turn the result of stopped work into an error. */
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_work_ended, run);
    g_task_set_task_data(task, run, NULL);
    g_task_run_in_thread(task, work_in_thread);
    self->sampler = g_timeout_add(SAMPLE_MILLISECONDS, sample, self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROPERTY_RUNNING]);
}

void tokeru_job_stop(TokeruJob *self)
{
    if (!self->run)
        return;
    self->stopped = true;
    tokeru_progress_stop(self->run->progress);
}

void tokeru_job_discard(TokeruJob *self)
{
    self->stopped = false;
    if (!self->run)
        return;
    detach_run(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROPERTY_RUNNING]);
}

bool tokeru_job_is_running(TokeruJob *self)
{
    return self->run != NULL;
}

bool tokeru_job_was_stopped(TokeruJob *self)
{
    return self->stopped && !self->run;
}

double tokeru_job_get_fraction(TokeruJob *self)
{
    return tokeru_progress_get_fraction(self->run ? self->run->progress : NULL);
}

double tokeru_job_get_seconds(TokeruJob *self)
{
    if (!self->run)
        return self->seconds;
    return (double)(g_get_monotonic_time() - self->run->started) / G_USEC_PER_SEC;
}

const char *tokeru_job_get_label(TokeruJob *self)
{
    return self->run && self->run->kind.label ? _(self->run->kind.label) : NULL;
}

char *tokeru_job_describe_count(TokeruJob *self)
{
    if (!self->run || !self->run->kind.describe_count)
        return NULL;
    return self->run->kind.describe_count(tokeru_progress_get_count(self->run->progress));
}

void tokeru_job_wait_for_all(void)
{
    while (living_runs > 0)
        g_main_context_iteration(NULL, TRUE);
}

TokeruJob *tokeru_job_new(void *owner)
{
    TokeruJob *self = g_object_new(TOKERU_TYPE_JOB, NULL);
    self->owner = owner;
    return self;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *specification)
{
    if (id == PROPERTY_RUNNING)
        g_value_set_boolean(value, tokeru_job_is_running(TOKERU_JOB(object)));
    else
        g_value_set_double(value, tokeru_job_get_fraction(TOKERU_JOB(object)));
}

static void dispose(GObject *object)
{
    detach_run(TOKERU_JOB(object));
    G_OBJECT_CLASS(tokeru_job_parent_class)->dispose(object);
}

static void tokeru_job_class_init(TokeruJobClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->dispose = dispose;

    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    properties[PROPERTY_RUNNING] = g_param_spec_boolean("running", NULL, NULL, FALSE, flags);
    properties[PROPERTY_PROGRESS] =
        g_param_spec_double("progress", NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, flags);
    g_object_class_install_properties(object_class, PROPERTY_COUNT, properties);
    failed_signal = g_signal_new("failed", TOKERU_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void tokeru_job_init(TokeruJob *self)
{
}
