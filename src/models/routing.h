/* Decides which puzzle some files belong to. */
#pragma once

#include "models/job.h"
#include "models/source.h"
#include "models/state.h"

typedef struct {
    GPtrArray *sources;
    const TokeruStateKind *const *kinds; /* ends with NULL */
    int puzzle; /* going in, the tab that shows; coming out, the one that should open them */

    /* The user opened them from this tab, so they lead away only if they are plainly another
     * puzzle's: in its own format, or in its likely one and in none of this tab's. */
    bool aimed;
} TokeruRoute;

/* References `sources`. */
TokeruRoute *tokeru_route_new(GPtrArray *sources, const TokeruStateKind *const *kinds, int puzzle,
                              bool aimed);
void tokeru_route_free(TokeruRoute *route);

/* The work of a job, from one route to another. Looks at the start of the first source. */
void *tokeru_route_decide(void *route, TokeruProgress *progress, GError **error);
