/* The one handle through which a solver reports how far it is and learns that it must stop.
 *
 * Every function may be called from any thread. Those that a solver calls accept NULL, which
 * stands for a run that nobody watches and nobody stops. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct TokeruProgress TokeruProgress;

/* The fraction of work whose size cannot be estimated. */
#define TOKERU_PROGRESS_UNKNOWN (-1.0)

TokeruProgress *tokeru_progress_new(void);

/* A handle for one step of a larger job. It stops when `parent` (which may be NULL) does, and can
 * have a shorter time limit of its own. Its fraction fills `from`..`to` of the parent's; with
 * `from` equal to `to` it reports nothing. Free it before the parent. */
TokeruProgress *tokeru_progress_new_step(TokeruProgress *parent, double from, double to);

void tokeru_progress_free(TokeruProgress *progress);

/* Safe in a signal handler. */
void tokeru_progress_stop(TokeruProgress *progress);
void tokeru_progress_set_time_limit(TokeruProgress *progress, double seconds_from_now);

/* Reads the clock when there is a time limit, so call it every few thousand steps of a hot loop,
 * and at least every 20 ms. Once true, it stays true. */
bool tokeru_progress_should_stop(TokeruProgress *progress);

/* `fraction` is 0 to 1, or TOKERU_PROGRESS_UNKNOWN. */
void tokeru_progress_set_fraction(TokeruProgress *progress, double fraction);
double tokeru_progress_get_fraction(const TokeruProgress *progress);

/* How many things have been found or visited. A step's count is its own. */
void tokeru_progress_set_count(TokeruProgress *progress, uint64_t count);
uint64_t tokeru_progress_get_count(const TokeruProgress *progress);

/* How many threads the solver may use: every core unless set. */
void tokeru_progress_set_threads(TokeruProgress *progress, int threads);
int tokeru_progress_get_threads(const TokeruProgress *progress);

/* What a search may spend of its `full` budget (of bytes, say): all of it, unless the budgets
 * were shrunk to a share before the work started. That is how a limit on memory is kept. */
size_t tokeru_progress_get_budget(const TokeruProgress *progress, size_t full);
void tokeru_progress_shrink_budgets(TokeruProgress *progress, double share);

/* Snapshots: results shown while the work goes on. Set the receiver before the work starts. */
typedef void (*TokeruSnapshotReceiver)(void *snapshot, void *data);
void tokeru_progress_set_receiver(TokeruProgress *progress, TokeruSnapshotReceiver receiver,
                                  void *data);

/* Whether anyone is watching. */
bool tokeru_progress_takes_snapshots(const TokeruProgress *progress);

/* Whether anyone is watching, and has had no snapshot for a tenth of a second. */
bool tokeru_progress_wants_snapshot(const TokeruProgress *progress);

/* Gives `snapshot` away. Only after one of the two above has said yes. */
void tokeru_progress_publish(TokeruProgress *progress, void *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruProgress, tokeru_progress_free)
