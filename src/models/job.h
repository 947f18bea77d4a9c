/* Runs work in a GTask, on a private copy of its input, and hands the result to the main thread.
 *
 * A job is a lane that runs one piece of work at a time. *Stop* ends the work early and keeps its
 * result. Starting new work, or discarding, *supersedes* the old: nothing more of it arrives.
 *
 * Properties: `running`, and `progress` (0 to 1, or negative when unknown), which is sampled ten
 * times a second, so work cannot flood the main loop. */
#pragma once

#include "solvers/progress.h"

#include <gio/gio.h>

#define TOKERU_TYPE_JOB (tokeru_job_get_type())
G_DECLARE_FINAL_TYPE(TokeruJob, tokeru_job, TOKERU, JOB, GObject)

typedef struct {
    const char *label; /* "Listing chains", marked with N_() */

    /* In a thread. Returns the result, or NULL with `error` set. Snapshots that it publishes
     * through `progress` have the type of the result. */
    void *(*work)(void *input, TokeruProgress *progress, GError **error);
    GDestroyNotify free_input; /* may be NULL; runs in the thread */
    GDestroyNotify free_result;

    /* In the main thread. Takes a snapshot or, with `finished`, the result. */
    void (*deliver)(void *owner, void *result, bool finished);

    /* Optional: "412,000 found", from the count of the progress. */
    char *(*describe_count)(uint64_t count);

    /* Optional: takes the place of the `failed` signal. */
    void (*fail)(void *owner, const GError *error);
} TokeruJobKind;

/* `owner` is not referenced: it must discard the job's work before it goes.
 * Signal: failed(const GError *). */
TokeruJob *tokeru_job_new(void *owner);

/* Copies `kind`, and takes `input`. */
void tokeru_job_start(TokeruJob *self, const TokeruJobKind *kind, void *input);
void tokeru_job_stop(TokeruJob *self);
void tokeru_job_discard(TokeruJob *self);

bool tokeru_job_is_running(TokeruJob *self);

/* Whether the last work ended on Stop, and has not been discarded since. */
bool tokeru_job_was_stopped(TokeruJob *self);

double tokeru_job_get_fraction(TokeruJob *self);

/* How long the running work has taken so far or, from `deliver` on, how long it took. */
double tokeru_job_get_seconds(TokeruJob *self);

/* Translated; NULL when there is nothing to say. */
const char *tokeru_job_get_label(TokeruJob *self);
char *tokeru_job_describe_count(TokeruJob *self);

/* Runs the main loop until no job has a thread left: for shutdown, and for tests. */
void tokeru_job_wait_for_all(void);
