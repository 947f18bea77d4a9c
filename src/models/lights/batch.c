#include "models/lights/batch.h"

#include "formats/error.h"
#include "formats/number.h"
#include "models/lights/analysis.h"
#include "solvers/lights/generate.h"
#include "solvers/lights/solve.h"

#include <glib/gi18n-lib.h>

typedef TokeruLightsBatch Batch;

/* Each difficulty gets an equal share, and both ends are met. */
static int presses_of(TokeruLightsBatchOrder order, int board)
{
    int64_t span = order.last_presses - order.first_presses;
    if (order.count > span)
        return order.first_presses + (int)(board * (span + 1) / order.count);
    return order.first_presses + (int)(board * span / MAX(order.count - 1, 1));
}

static char *describe_never(int presses, int most_presses)
{
    g_autofree char *wanted = tokeru_format_plural("%s press", "%s presses", presses);
    g_autofree char *most = tokeru_format_count(most_presses);
    return g_strdup_printf(_("No such board needs %1$s: none needs more than %2$s."), wanted, most);
}

static bool fail_unmade(TokeruLightsGenerated made, int presses, bool stopped, GError **error)
{
    g_autofree char *wanted = tokeru_format_plural("%s press", "%s presses", presses);
    g_autofree char *never = describe_never(presses, made.most_presses);
    if (made.outcome == TOKERU_LIGHTS_NEVER_NEEDED)
        return tokeru_fail(error, TOKERU_ERROR_INVALID, "%s", never);
    if (made.outcome == TOKERU_LIGHTS_SHAPE_TOO_LARGE || stopped)
        return tokeru_lights_fail_unanswered(stopped, error);
    return tokeru_fail(
        error, TOKERU_ERROR_LIMIT,
        _("No board could be proved to need %s, though one may exist. Ask for fewer."), wanted);
}

static char *describe_shortfall(const Batch *batch, TokeruLightsBatchOrder order)
{
    g_autofree char *made = tokeru_format_count(batch->boards->len);
    g_autofree char *ordered = tokeru_format_count(order.count);
    g_autofree char *presses = tokeru_format_plural("%s press", "%s presses", order.last_presses);
    return g_strdup_printf(
        batch->may_be_more
            ? _("Only %1$s of the %2$s boards could be made: no other was found that needs %3$s.")
            : _("Only %1$s of the %2$s boards could be made: no other board needs %3$s."),
        made, ordered, presses);
}

/* What is known of the hardest board may be only a bound, so it can take several tries. */
static TokeruLightsGenerated settle(Batch *batch, TokeruLightsGenerated made, int *presses,
                                    uint32_t seed, TokeruProgress *progress)
{
    int wanted = *presses;
    while (made.outcome == TOKERU_LIGHTS_NEVER_NEEDED && made.most_presses > 0) {
        *presses = made.most_presses;
        made =
            tokeru_lights_generate(&batch->rules, batch->goal,
                                   (TokeruLightsOrder){*presses, 1, seed}, batch->boards, progress);
    }
    if (*presses < wanted)
        batch->shortfall = describe_never(wanted, *presses);
    return made;
}

static bool make_boards(Batch *batch, TokeruLightsBatchOrder order, TokeruProgress *progress,
                        GError **error)
{
    for (int first = 0, end = 0; end < order.count; first = end) {
        int presses = presses_of(order, first), before = (int)batch->boards->len;
        while (end < order.count && presses_of(order, end) == presses)
            end++;
        g_autoptr(TokeruProgress) step = tokeru_progress_new_step(
            progress, (double)first / order.count, (double)end / order.count);
        TokeruLightsGenerated made = tokeru_lights_generate(
            &batch->rules, batch->goal,
            (TokeruLightsOrder){presses, end - before, order.seed + first}, batch->boards, step);
        if (order.settles)
            made = settle(batch, made, &presses, order.seed, step);
        bool stopped = tokeru_progress_should_stop(progress);
        if ((int)batch->boards->len == before && !(stopped && before > 0))
            return fail_unmade(made, presses, stopped, error);
        while (batch->presses->len < batch->boards->len)
            g_array_append_val(batch->presses, presses);
        batch->may_be_more = made.outcome != TOKERU_LIGHTS_NO_MORE || end < order.count;
        if (stopped)
            break;
    }
    if ((int)batch->boards->len < order.count)
        batch->shortfall = describe_shortfall(batch, order);
    return true;
}

static bool solve_boards(Batch *batch, TokeruProgress *progress, GError **error)
{
    g_autoptr(TokeruProgress) silent = tokeru_progress_new_step(progress, 0, 0);
    for (guint i = 0; i < batch->boards->len; i++) {
        g_autoptr(TokeruLightsGrid) need =
            tokeru_lights_grid_new_need(batch->boards->pdata[i], batch->goal, batch->rules.states);
        g_autoptr(TokeruLightsAnswer) answer =
            tokeru_lights_solve(&batch->rules, need, NULL, silent);
        if (tokeru_progress_should_stop(progress))
            return tokeru_fail_stopped(error);
        int presses = g_array_index(batch->presses, int, i);
        if (answer->count != presses)
            return fail_unmade((TokeruLightsGenerated){TOKERU_LIGHTS_NONE_FOUND}, presses, false,
                               error);
        g_ptr_array_add(batch->solutions, g_steal_pointer(&answer->grid));
    }
    return true;
}

Batch *tokeru_lights_batch_new(const TokeruLightsRules *rules, const TokeruLightsGrid *goal,
                               TokeruLightsBatchOrder order, TokeruProgress *progress,
                               GError **error)
{
    if ((int64_t)order.count * goal->size > TOKERU_LIGHTS_MOST_BATCH_CELLS) {
        tokeru_fail_past_limit(error, 0, _("The boards can have at most %s cells in all."),
                               TOKERU_LIGHTS_MOST_BATCH_CELLS);
        return NULL;
    }
    g_autoptr(TokeruLightsBatch) batch = g_atomic_rc_box_new0(Batch);
    tokeru_lights_rules_copy(&batch->rules, rules);
    batch->goal = tokeru_lights_grid_ref(goal);
    batch->boards = tokeru_lights_grids_new();
    batch->presses = g_array_new(false, false, sizeof(int));
    batch->solutions = tokeru_lights_grids_new();
    bool made = make_boards(batch, order, progress, error) &&
                (!order.with_solutions || solve_boards(batch, progress, error));
    return made ? g_steal_pointer(&batch) : NULL;
}

Batch *tokeru_lights_batch_ref(const Batch *batch)
{
    return g_atomic_rc_box_acquire((Batch *)batch);
}

static void clear(void *data)
{
    Batch *batch = data;
    g_clear_pointer(&batch->rules.wiring, tokeru_lights_wiring_unref);
    tokeru_lights_grid_unref(batch->goal);
    g_ptr_array_unref(batch->boards);
    g_array_unref(batch->presses);
    g_ptr_array_unref(batch->solutions);
    g_free(batch->shortfall);
}

void tokeru_lights_batch_unref(void *batch)
{
    g_atomic_rc_box_release_full(batch, clear);
}
