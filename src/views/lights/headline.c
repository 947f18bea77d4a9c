/* Words the answer at the top of the page, for whichever view is on show. */
#include "formats/number.h"
#include "models/lights/report.h"
#include "views/lights/panels.h"

#include <glib/gi18n.h>

static void show_solved(TokeruPage *page, TokeruLightsModel *model, bool editing)
{
    const TokeruLightsState *state = tokeru_lights_model_get_state(model);
    int made = state->presses_made;
    int best = tokeru_lights_model_get_best_possible(model);
    if (made == 0) {
        tokeru_page_set_answer(
            page, _("Nothing to press"),
            editing ? _("Click in the lights as your game shows them, and choose Solve.")
                    : _("The board already shows the goal."),
            TOKERU_ANSWER_PLAIN, NULL);
        return;
    }
    g_autofree char *headline =
        tokeru_format_plural("Solved in %s press", "Solved in %s presses", made);
    g_autofree char *better = tokeru_format_plural("It can be done in %s press.",
                                                   "It can be done in %s presses.", MAX(best, 0));
    if (state->helped)
        tokeru_page_set_answer(page, headline, _("That was with the help of the solution."),
                               TOKERU_ANSWER_PLAIN, NULL);
    else if (made == best)
        tokeru_page_set_answer(page, headline, _("Nobody can do it in fewer."),
                               TOKERU_ANSWER_PROVED, _("Perfect"));
    else
        tokeru_page_set_answer(page, headline, best < 0 ? NULL : better, TOKERU_ANSWER_PLAIN, NULL);
}

static char *describe_goal(const TokeruLightsState *state, const TokeruLightsAnswer *answer)
{
    if (state->goal_kind == TOKERU_LIGHTS_PICTURE)
        return g_strdup(_("The goal is to light the cells that have a swatch, and no others."));
    if (!state->rules.all_alike)
        return tokeru_lights_describe_goal(&state->rules, state->goal);
    if (answer->target == 0)
        return g_strdup(_("The quickest way to make all alike is to turn them off."));
    return state->rules.states == 2
               ? g_strdup(_("The quickest way to make all alike is to turn them on."))
               : g_strdup_printf(_("The quickest way to make all alike is to bring them to %d."),
                                 answer->target);
}

static void show_presses(TokeruPage *page, TokeruLightsModel *model,
                         const TokeruLightsAnswer *answer)
{
    const TokeruLightsState *state = tokeru_lights_model_get_state(model);
    g_autofree char *headline =
        state->presses_made > 0
            ? tokeru_format_plural("%s more press", "%s more presses", answer->count)
            : tokeru_lights_format_presses(answer->count);
    g_autofree char *bound = tokeru_lights_explain_bound(answer);
    g_autofree char *goal = describe_goal(state, answer);
    if (answer->bound == answer->count)
        tokeru_page_set_answer(page, headline, goal, TOKERU_ANSWER_PROVED, _("Proved fewest"));
    else if (tokeru_lights_model_is_searching(model))
        tokeru_page_set_answer(page, headline,
                               _("That is the best so far. Still looking for fewer."),
                               TOKERU_ANSWER_WORKING, NULL);
    else
        tokeru_page_set_answer(page, headline, bound, TOKERU_ANSWER_BEST_FOUND, NULL);
}

static void show_game(TokeruPage *page, TokeruLightsModel *model, bool editing)
{
    const TokeruLightsAnswer *answer = tokeru_lights_model_get_answer(model);
    if (!answer) {
        tokeru_page_set_working(page);
    } else if (!answer->grid) {
        g_autoptr(GError) why = NULL;
        tokeru_lights_fail_unanswered(answer->verdict == TOKERU_LIGHTS_STOPPED, &why);
        tokeru_page_set_answer(page, _("No answer"), why->message, TOKERU_ANSWER_PLAIN, NULL);
    } else if (answer->verdict == TOKERU_LIGHTS_IMPOSSIBLE && editing) {
        /* Most half-entered boards are impossible, and a proof of each would get in the way. */
        tokeru_page_set_answer(page, _("No solution"), _("Choose Solve to see the proof."),
                               TOKERU_ANSWER_IMPOSSIBLE, NULL);
    } else if (answer->verdict == TOKERU_LIGHTS_IMPOSSIBLE) {
        g_autofree char *proof =
            tokeru_lights_explain_certificate(&tokeru_lights_model_get_state(model)->rules);
        tokeru_page_set_answer(page, _("No solution"), proof, TOKERU_ANSWER_IMPOSSIBLE, NULL);
    } else if (answer->count == 0) {
        show_solved(page, model, editing);
    } else {
        show_presses(page, model, answer);
    }
}

static void show_analysis(TokeruPage *page, const TokeruLightsAnalysis *analysis)
{
    bool unique = analysis->nullity == 0;
    g_autofree char *count = tokeru_lights_format_large(analysis->quiet_patterns);
    g_autofree char *headline =
        g_strdup_printf(ngettext("%s quiet pattern", "%s quiet patterns", unique ? 1 : 2), count);
    g_autofree char *solvable = tokeru_lights_describe_share(analysis);
    g_autofree char *detail = g_strdup_printf(
        _("A quiet pattern is a way of pressing that changes nothing, such as not pressing at all. %s"),
        solvable);
    tokeru_page_set_answer(page, headline, detail, TOKERU_ANSWER_PROVED, _("Exact"));
}

static void show_solutions(TokeruPage *page, const TokeruRows *rows)
{
    uint64_t count = tokeru_rows_get_count(rows);
    if (count == 0) {
        tokeru_page_set_answer(page, _("No solution"), _("The Board view shows the proof."),
                               TOKERU_ANSWER_IMPOSSIBLE, NULL);
        return;
    }
    const TokeruLightsListing *listing = tokeru_rows_get_data(rows);
    g_autofree char *headline = tokeru_format_plural("%s solution", "%s solutions", count);
    g_autofree char *fewest = tokeru_format_count(tokeru_lights_listing_get_cost(listing, 0));
    g_autofree char *most = tokeru_format_count(tokeru_lights_listing_get_cost(listing, count - 1));
    g_autofree char *detail = g_strdup_printf(_("Fewest presses: %1$s. Most: %2$s."), fewest, most);
    tokeru_page_set_answer(page, headline, detail, TOKERU_ANSWER_PROVED, _("Exact"));
}

static void show_boards(TokeruPage *page, const TokeruRows *rows)
{
    g_autofree char *headline = tokeru_format_plural("At most %s press", "At most %s presses",
                                                     tokeru_rows_get_count(rows) - 1);
    tokeru_page_set_answer(page, headline,
                           _("No board of this shape that can be solved needs more."),
                           TOKERU_ANSWER_PROVED, NULL);
}

static void show_worksheets(TokeruPage *page, const TokeruResult *result)
{
    const TokeruLightsBatch *batch = result->value;
    if (result->problem) {
        tokeru_page_set_answer(page, _("No worksheet"), result->problem, TOKERU_ANSWER_PLAIN, NULL);
    } else if (!batch) {
        tokeru_page_set_working(page);
    } else {
        g_autofree char *boards =
            tokeru_format_plural("%s board to print", "%s boards to print", batch->boards->len);
        tokeru_page_set_answer(
            page, boards,
            _("They all differ, and each needs just the presses that it names. The answers come last."),
            TOKERU_ANSWER_PLAIN, NULL);
        if (batch->shortfall)
            tokeru_page_add_doubt(page, batch->shortfall, NULL, NULL, NULL);
    }
}

static void show_problem(TokeruPage *page, const TokeruLightsAnalysis *counted, const char *problem)
{
    g_autofree char *headline = NULL;
    if (counted) {
        g_autofree char *count = tokeru_lights_format_large(counted->solutions);
        headline =
            g_strdup_printf(ngettext("%s solution", "%s solutions", counted->nullity + 2), count);
    }
    tokeru_page_set_answer(page, headline ? headline : _("No answer"), problem, TOKERU_ANSWER_PLAIN,
                           NULL);
}

static void refresh(void *self, guint parts)
{
    TokeruPage *page = ((TokeruPanel *)self)->page;
    int wanted = g_bit_nth_lsf(tokeru_model_get_wanted(tokeru_page_get_model(page)), -1);
    const char *doubt = tokeru_lights_panel_state(self)->doubt;
    if (doubt)
        tokeru_page_add_doubt(page, doubt, _("That’s Right"),
                              TOKERU_HANDLER(tokeru_lights_dismiss_doubt),
                              tokeru_page_get_model(page));
    if (wanted == TOKERU_LIGHTS_WORKSHEET) {
        show_worksheets(page, tokeru_lights_panel_result(self, wanted));
        return;
    }
    if (wanted <= TOKERU_LIGHTS_ANSWER) {
        show_game(page, tokeru_page_get_model(page), tokeru_lights_is_editing(page));
        return;
    }
    const TokeruResult *analysis = tokeru_lights_panel_result(self, TOKERU_LIGHTS_ANALYSIS);
    const TokeruResult *result = tokeru_lights_panel_result(self, wanted);
    if (analysis->problem || result->problem)
        show_problem(page, wanted == TOKERU_LIGHTS_SOLUTIONS ? analysis->value : NULL,
                     result->problem ? result->problem : analysis->problem);
    else if (wanted == TOKERU_LIGHTS_QUIET_PATTERN && analysis->value)
        show_analysis(page, analysis->value);
    else if (wanted == TOKERU_LIGHTS_SOLUTIONS && result->value)
        show_solutions(page, result->value);
    else if (wanted == TOKERU_LIGHTS_ALL_BOARDS && result->value)
        show_boards(page, result->value);
    else
        tokeru_page_set_working(page);
}

const TokeruPanelKind tokeru_lights_headline = {sizeof(TokeruPanel), .refresh = refresh};
