/* Words the answer at the top of the page. */
#include "formats/number.h"
#include "views/halving/panels.h"

#include <glib/gi18n.h>

/* A longer play is left to its drawing. */
#define LONGEST_WORDING 160

/* Whoever tries it alone must not be told the play. */
static char *describe_best(TokeruPage *page, const TokeruHalvingState *state,
                           const TokeruHalvingPlay *best)
{
    if (!tokeru_halving_is_proven(best->answer))
        return g_strdup_printf(_("Stopped. No play is shorter than %d."), best->answer.bound);
    g_autofree char *numbers = tokeru_format_plural("%s number", "%s numbers", best->left[0]);
    g_autofree char *what =
        tokeru_halving_cases_count(state->cases) > 1
            ? g_strdup_printf(_("the %1$s of case %2$u"), numbers, state->selected + 1)
            : g_strdup(numbers);
    g_autofree char *words = tokeru_halving_describe_moves(state->rules, best->moves);
    if (tokeru_page_shows(page, tokeru_halving_attempt_view.name) ||
        g_utf8_strlen(words, -1) > LONGEST_WORDING)
        return g_strdup_printf(_("That is what it takes to clear %s."), what);
    return g_strdup_printf(_("To clear %1$s: %2$s."), what, words);
}

static void refresh(void *data, guint parts)
{
    const TokeruPanel *self = data;
    TokeruPage *page = self->page;
    const TokeruHalvingPlay *best = tokeru_halving_model_get_best(self->model);
    const TokeruHalvingState *state = tokeru_halving_panel_state(self);
    if (state->has_doubt)
        tokeru_page_add_doubt(page, tokeru_halving_cases_get_warning(state->cases),
                              _("That’s Right"), TOKERU_HANDLER(tokeru_halving_dismiss_doubt),
                              self->model);
    if (tokeru_halving_rejects_typing(page)) {
        tokeru_page_set_answer(page, _("Check the numbers"),
                               _("Below is the last list that could be read."), TOKERU_ANSWER_PLAIN,
                               NULL);
    } else if (!best) {
        tokeru_page_set_working(page);
    } else if (best->left[0] == 0) {
        tokeru_page_set_answer(page, _("No numbers yet"),
                               _("Type or paste some, open a file, or ask for a new puzzle."),
                               TOKERU_ANSWER_PLAIN, NULL);
    } else {
        bool proven = tokeru_halving_is_proven(best->answer);
        g_autofree char *moves = tokeru_format_plural("%s move", "%s moves", best->answer.moves);
        g_autofree char *detail = describe_best(page, state, best);
        tokeru_page_set_answer(page, moves, detail,
                               proven ? TOKERU_ANSWER_PROVED : TOKERU_ANSWER_BEST_FOUND,
                               proven ? _("Proved fewest") : NULL);
    }
}

const TokeruPanelKind tokeru_halving_headline = {sizeof(TokeruPanel), .refresh = refresh};
