#include "models/routing.h"

TokeruRoute *tokeru_route_new(GPtrArray *sources, const TokeruStateKind *const *kinds, int puzzle,
                              bool aimed)
{
    TokeruRoute route = {g_ptr_array_ref(sources), kinds, puzzle, aimed};
    return g_memdup2(&route, sizeof route);
}

void tokeru_route_free(TokeruRoute *route)
{
    g_ptr_array_unref(route->sources);
    g_free(route);
}

void *tokeru_route_decide(void *route, TokeruProgress *progress, GError **error)
{
    const TokeruRoute *asked = route;
    const TokeruSource *source = asked->sources->pdata[0];
    g_autofree char *name = g_utf8_strdown(source->name, -1);
    g_autofree char *start = tokeru_source_peek(source);

    int best = asked->puzzle;
    TokeruFit best_fit = asked->kinds[best]->recognise(name, start);
    if (asked->aimed && best_fit > TOKERU_FIT_NONE)
        best_fit = MAX(best_fit, TOKERU_FIT_LIKELY);
    else if (asked->aimed)
        best_fit = TOKERU_FIT_POSSIBLE;
    for (int puzzle = 0; asked->kinds[puzzle]; puzzle++) {
        TokeruFit fit = asked->kinds[puzzle]->recognise(name, start);
        if (fit > best_fit) {
            best = puzzle;
            best_fit = fit;
        }
    }
    return tokeru_route_new(asked->sources, asked->kinds, best, asked->aimed);
}
