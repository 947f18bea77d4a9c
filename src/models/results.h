/* A puzzle's results, each declared once, in a table. A result goes by its index there, and a set
 * of results by a bit for each. The schedule drops what is stale, starts what is wanted, and tries
 * again what was stopped; TokeruModel has one, and nothing else calls it. */
#pragma once

#include "models/job.h"
#include "models/state.h"
#include "models/table.h"

#define TOKERU_MOST_RESULTS 24

typedef struct _TokeruModel TokeruModel;

/* All that a search may read. None of it changes while the search runs. */
typedef struct {
    const void *state;
    const void *needed[TOKERU_MOST_RESULTS]; /* the values of its `needs`, by index */
    const void *carried;                     /* from `carry`, or NULL */
} TokeruRequest;

typedef struct {
    const char *label; /* for the job bar, marked with N_(); without one there is no Stop */

    /* In a thread: the value, or NULL with `error` set. It may publish snapshots of that type. */
    void *(*find)(const TokeruRequest *request, TokeruProgress *progress, GError **error);
    GDestroyNotify free_value;

    /* The rest is optional. A result is stale when a setting that `affects` it changes, when one of
     * its `needs` is dropped, or when `same_input` of the old and the new state is false. */
    bool (*same_input)(const void *old_state, const void *state);
    guint needs; /* earlier results, which must have finished first */
    bool (*applies)(const void *state);

    bool always;        /* wanted whichever view shows */
    bool goes_on;       /* once begun, also when no view wants it any more */
    bool indivisible;   /* a value is always whole, so a Stop that came too late does not count */
    bool shows_problem; /* its view explains a failure, so the model does not */
    guint parts;        /* what else to redraw when a value arrives, beside the answer */

    char *(*describe_count)(uint64_t count); /* as in a TokeruJobKind */
    TokeruRows *(*rows)(const void *value);  /* fills the result's table */

    /* In the main thread, after a value has arrived or gone. Only an arrival may edit the state. */
    void (*changed)(TokeruModel *model);

    /* Makes a new value, or NULL, from one that is stale or is to be tried again. It shows at once,
     * and the search starts from it unless `settled` is set. */
    void *(*carry)(TokeruModel *model, const void *old_state, const void *value, bool *settled);
} TokeruResultKind;

typedef struct {
    const void *value; /* NULL until something is known */
    char *problem;     /* why there is no value */
    bool running, stopped;
    double seconds;
    guint serial;       /* grows with each new value */
    TokeruTable *table; /* where the kind has `rows` */
    TokeruJob *job;
} TokeruResult;

typedef struct TokeruSchedule TokeruSchedule;

/* Told of each arrival; `error` is a failure to report, or NULL. */
typedef void (*TokeruScheduleListener)(TokeruModel *model, guint parts, const GError *error);

TokeruSchedule *tokeru_schedule_new(const TokeruResultKind *kinds, int count, TokeruModel *model,
                                    TokeruScheduleListener listener);
void tokeru_schedule_free(TokeruSchedule *schedule);

const TokeruResult *tokeru_schedule_get_result(const TokeruSchedule *schedule, int index);

void tokeru_schedule_follow(TokeruSchedule *schedule, const void *state);
void tokeru_schedule_want(TokeruSchedule *schedule, guint wanted);
void tokeru_schedule_run(TokeruSchedule *schedule, int index);

/* The results that were stopped, and are still wanted. */
guint tokeru_schedule_get_stopped(const TokeruSchedule *schedule);
void tokeru_schedule_retry(TokeruSchedule *schedule);
