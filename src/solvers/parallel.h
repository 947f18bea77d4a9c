/* Runs one function on several threads.
 *
 * Workers share state through C11 atomics and pthread locks only: ThreadSanitizer cannot see the
 * locks inside a distribution's GLib, and would report races that are none. */
#pragma once

typedef void (*TokeruWorker)(void *shared, int worker);

/* Calls `work` once for each worker number below `workers` and returns when all have ended. More
 * threads than cores would only take memory, so the workers beyond that run after the others, as
 * does one whose thread the system refuses. None may therefore wait for another. */
void tokeru_parallel_run(int workers, TokeruWorker work, void *shared);
