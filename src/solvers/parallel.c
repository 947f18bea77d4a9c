#include "solvers/parallel.h"

#include <glib.h>
#include <pthread.h>
#include <stdbool.h>

typedef struct {
    TokeruWorker work;
    void *shared;
    int number;
    pthread_t thread;
    bool has_thread;
} Worker;

static void *run_worker(void *data)
{
    Worker *worker = data;
    worker->work(worker->shared, worker->number);
    return NULL;
}

void tokeru_parallel_run(int workers, TokeruWorker work, void *shared)
{
    g_autofree Worker *team = g_new0(Worker, workers);
    /* Two even on one core, so that the tests meet real concurrency on any machine. */
    int most_threads = MAX((int)g_get_num_processors(), 2);
    for (int i = 0; i < workers; i++) {
        team[i] = (Worker){.work = work, .shared = shared, .number = i};
        if (i > 0 && i < most_threads)
            team[i].has_thread = pthread_create(&team[i].thread, NULL, run_worker, &team[i]) == 0;
    }
    for (int i = 0; i < workers; i++) {
        if (team[i].has_thread)
            pthread_join(team[i].thread, NULL);
        else
            run_worker(&team[i]);
    }
}
