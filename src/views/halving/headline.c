/* Words the answer at the top of the page. */
#include "formats/number.h"
#include "views/halving/panels.h"

#include <glib/gi18n.h>

static char *describe_search(const TokeruPanel *self, const TokeruHalvingPlay *best)
{
    const TokeruHalvingState *state = tokeru_halving_panel_state(self);
    g_autofree char *numbers = tokeru_format_plural("%s number", "%s numbers", best->left[0]);
    g_autofree char *duration =
        tokeru_format_duration(tokeru_model_get_result(self->model, TOKERU_HALVING_BEST)->seconds);
    if (!tokeru_halving_is_proven(best->answer))
        return g_strdup_printf(_("Stopped. No play is shorter than %d."), best->answer.bound);
    if (tokeru_halving_cases_count(state->cases) > 1)
        return g_strdup_printf(_("to clear the %1$s of case %2$u, found in %3$s"), numbers,
                               state->selected + 1, duration);
    return g_strdup_printf(_("to clear %s, found in %s"), numbers, duration);
}

static void refresh(void *data, guint parts)
{
    const TokeruPanel *self = data;
    TokeruPage *page = self->page;
    const TokeruHalvingPlay *best = tokeru_halving_model_get_best(self->model);
    if (tokeru_halving_rejects_typing(page)) {
        tokeru_page_set_answer(page, _("Check the numbers"),
                               _("Below is the last list that could be read."), TOKERU_ANSWER_PLAIN,
                               NULL);
    } else if (!best) {
        tokeru_page_set_working(page);
    } else {
        bool proven = tokeru_halving_is_proven(best->answer);
        g_autofree char *moves = tokeru_format_plural("%s move", "%s moves", best->answer.moves);
        g_autofree char *detail = describe_search(self, best);
        tokeru_page_set_answer(page, moves, detail,
                               proven ? TOKERU_ANSWER_PROVED : TOKERU_ANSWER_BEST_FOUND,
                               proven ? _("Proved fewest") : NULL);
    }
}

const TokeruPanelKind tokeru_halving_headline = {sizeof(TokeruPanel), .refresh = refresh};
