#include "solvers/progress.h"

#include <stdatomic.h>

/* Keeps a deadline inside 64 bits of microseconds. */
#define LONGEST_TIME_LIMIT_SECONDS 1e9
#define SNAPSHOT_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

struct TokeruProgress {
    TokeruProgress *parent;
    double from, to;
    atomic_bool stopped;
    _Atomic int64_t deadline; /* monotonic microseconds; 0 for none */
    _Atomic double fraction;
    _Atomic uint64_t count;
    atomic_int threads; /* 0 to follow the parent */
    double budget_share;
    TokeruSnapshotReceiver receiver;
    void *receiver_data;
    _Atomic int64_t next_snapshot;
};

TokeruProgress *tokeru_progress_new(void)
{
    return tokeru_progress_new_step(NULL, 0, 0);
}

TokeruProgress *tokeru_progress_new_step(TokeruProgress *parent, double from, double to)
{
    TokeruProgress *progress = g_new0(TokeruProgress, 1);
    progress->parent = parent;
    progress->from = from;
    progress->to = to;
    progress->fraction = TOKERU_PROGRESS_UNKNOWN;
    progress->budget_share = 1;
    return progress;
}

void tokeru_progress_free(TokeruProgress *progress)
{
    g_free(progress);
}

void tokeru_progress_stop(TokeruProgress *progress)
{
    progress->stopped = true;
}

void tokeru_progress_set_time_limit(TokeruProgress *progress, double seconds_from_now)
{
    double seconds = CLAMP(seconds_from_now, 0, LONGEST_TIME_LIMIT_SECONDS);
    progress->deadline = g_get_monotonic_time() + (int64_t)(seconds * G_USEC_PER_SEC);
}

bool tokeru_progress_should_stop(TokeruProgress *progress)
{
    for (; progress; progress = progress->parent) {
        int64_t deadline = progress->deadline;
        if (progress->stopped || (deadline && g_get_monotonic_time() >= deadline))
            return true;
    }
    return false;
}

void tokeru_progress_set_fraction(TokeruProgress *progress, double fraction)
{
    for (; progress; progress = progress->parent) {
        atomic_store_explicit(&progress->fraction, fraction, memory_order_relaxed);
        if (progress->to <= progress->from || fraction < 0)
            return;
        fraction = progress->from + fraction * (progress->to - progress->from);
    }
}

double tokeru_progress_get_fraction(const TokeruProgress *progress)
{
    return progress ? progress->fraction : TOKERU_PROGRESS_UNKNOWN;
}

void tokeru_progress_set_count(TokeruProgress *progress, uint64_t count)
{
    if (progress)
        atomic_store_explicit(&progress->count, count, memory_order_relaxed);
}

uint64_t tokeru_progress_get_count(const TokeruProgress *progress)
{
    return progress ? progress->count : 0;
}

void tokeru_progress_set_threads(TokeruProgress *progress, int threads)
{
    progress->threads = threads;
}

int tokeru_progress_get_threads(const TokeruProgress *progress)
{
    for (; progress; progress = progress->parent)
        if (progress->threads > 0)
            return progress->threads;
    return (int)g_get_num_processors();
}

void tokeru_progress_shrink_budgets(TokeruProgress *progress, double share)
{
    progress->budget_share = share;
}

size_t tokeru_progress_get_budget(const TokeruProgress *progress, size_t full)
{
    double budget = (double)full;
    for (; progress; progress = progress->parent)
        budget *= progress->budget_share;
    return MAX((size_t)budget, 1);
}

void tokeru_progress_set_receiver(TokeruProgress *progress, TokeruSnapshotReceiver receiver,
                                  void *data)
{
    progress->receiver = receiver;
    progress->receiver_data = data;
    progress->next_snapshot = g_get_monotonic_time() + SNAPSHOT_INTERVAL;
}

bool tokeru_progress_takes_snapshots(const TokeruProgress *progress)
{
    return progress && progress->receiver;
}

bool tokeru_progress_wants_snapshot(const TokeruProgress *progress)
{
    return tokeru_progress_takes_snapshots(progress) &&
           g_get_monotonic_time() >= progress->next_snapshot;
}

void tokeru_progress_publish(TokeruProgress *progress, void *snapshot)
{
    progress->next_snapshot = g_get_monotonic_time() + SNAPSHOT_INTERVAL;
    progress->receiver(snapshot, progress->receiver_data);
}
