#include "views/gomoku/panels.h"

#include "formats/gomoku/notation.h"
#include "models/gomoku/exports.h"

#include <glib/gi18n.h>

#define MOST_NAMED_POINTS 8

const TokeruGomokuState *tokeru_gomoku_panel_state(const void *panel)
{
    return tokeru_gomoku_model_get_state(((const TokeruPanel *)panel)->model);
}

const TokeruResult *tokeru_gomoku_panel_result(const void *panel, int index)
{
    return tokeru_model_get_result(((const TokeruPanel *)panel)->model, index);
}

TokeruExport *tokeru_gomoku_panel_export_file(void *panel)
{
    const TokeruGomokuFile *file = tokeru_gomoku_panel_state(panel)->file;
    return tokeru_export_new_for_table(
        file && file->records ? "games.csv" : "verdicts.csv",
        tokeru_gomoku_panel_result(panel, TOKERU_GOMOKU_SUMMARY)->table);
}

TokeruExport *tokeru_gomoku_panel_export_game(void *panel)
{
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(panel);
    return state->exhibit ? tokeru_gomoku_panel_export_file(panel)
                          : tokeru_gomoku_export_game(state);
}

char *tokeru_gomoku_panel_copy_board(void *panel)
{
    return tokeru_gomoku_copy_board(tokeru_gomoku_panel_state(panel));
}

static int get_longest_side(const TokeruGomokuState *state)
{
    const TokeruGomokuRules *rules = &state->study->tree.rules;
    return state->exhibit ? MAX(state->exhibit->width, state->exhibit->height)
                          : MAX(rules->width, rules->height);
}

static void shorten_run(TokeruPanel *panel)
{
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(panel);
    TokeruGomokuRules rules = state->study->tree.rules;
    rules.run = get_longest_side(state);
    tokeru_gomoku_set_rules(panel->model, rules);
}

static void doubt_run(const TokeruPanel *panel, int run, int longest)
{
    g_autofree char *doubt = g_strdup_printf(_("No row of %d fits on this board."), run);
    g_autofree char *button = g_strdup_printf(_("Let Rows of %d Win"), longest);
    tokeru_page_add_doubt(panel->page, doubt, button, TOKERU_HANDLER(shorten_run), (void *)panel);
}

void tokeru_gomoku_panel_say(const void *panel, const char *headline, const char *detail,
                             TokeruCertainty certainty, const char *badge)
{
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(panel);
    const TokeruGomokuTree *tree = &state->study->tree;
    g_autoptr(GString) text = g_string_new(detail);
    if (tree->rules.run != TOKERU_GOMOKU_DEFAULT_RUN)
        g_string_append_printf(text, _(" (Rows of %d win.)"), tree->rules.run);
    if (tree->rule_assumed && !state->exhibit)
        g_string_append_printf(text, _(" (Rule assumed: %s.)"),
                               tokeru_gomoku_describe_rule(tree->rules.rule));
    tokeru_page_set_answer(((const TokeruPanel *)panel)->page, headline, text->str, certainty,
                           badge);
    if (tree->rules.run > get_longest_side(state))
        doubt_run(panel, tree->rules.run, get_longest_side(state));
}

static char *describe_ending(const TokeruGomokuStudy *study)
{
    TokeruGomokuOutcome outcome = study->outcome;
    if (outcome.reason == TOKERU_GOMOKU_REASON_FULL)
        return g_strdup(_("The board is full, and there is no winning row."));
    if (outcome.result == TOKERU_GOMOKU_RESULT_DRAW)
        return g_strdup(_("No game ends like this, since the first winning row ends play."));
    if (outcome.ply == 0)
        return g_strdup(_("The winning row is drawn through."));
    const TokeruGomokuGame *game = study->game;
    int number = tokeru_gomoku_study_number(study, outcome.ply);
    TokeruGomokuPoint point = g_array_index(game->moves, TokeruGomokuMove, outcome.ply - 1).point;
    TokeruGomokuName name = tokeru_gomoku_point_name(&study->tree.rules, point);
    if (outcome.reason == TOKERU_GOMOKU_REASON_FIVE)
        return g_strdup_printf(_("Move %d, %s, completes the row."), number, name.text);
    TokeruGomokuPosition before;
    tokeru_gomoku_game_position(game, outcome.ply - 1, &before);
    return g_strdup_printf(_("Move %d, %s, is forbidden to Black (%s)."), number, name.text,
                           tokeru_gomoku_describe_foul(tokeru_gomoku_foul_at(&before, point)));
}

bool tokeru_gomoku_panel_say_ending(const void *panel)
{
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(panel);
    const TokeruGomokuStudy *study = state->study;
    if (state->exhibit) {
        const TokeruGomokuVerdict *verdict =
            tokeru_gomoku_model_get_exhibit_verdict(((const TokeruPanel *)panel)->model);
        g_autofree char *detail =
            g_strdup_printf(_("A %dx%d diagram can be judged, but not played on."),
                            state->exhibit->width, state->exhibit->height);
        tokeru_gomoku_panel_say(panel,
                                verdict ? tokeru_gomoku_describe_winner(verdict->winner) : "…",
                                detail, TOKERU_ANSWER_PLAIN, NULL);
    } else if (study->outcome.result) {
        TokeruGomokuResult recorded = tokeru_gomoku_study_get_recorded(study);
        g_autofree char *ending = describe_ending(study);
        g_autofree char *disputed = recorded && recorded != study->outcome.result
                                        ? g_strdup_printf(_("%1$s The record says: %2$s."), ending,
                                                          tokeru_gomoku_describe_result(recorded))
                                        : NULL;
        tokeru_gomoku_panel_say(panel, tokeru_gomoku_describe_outcome(study->outcome),
                                disputed ? disputed : ending, TOKERU_ANSWER_PLAIN, NULL);
    }
    return !tokeru_gomoku_state_is_open(state);
}

char *tokeru_gomoku_name_some(const TokeruGomokuRules *rules, const TokeruGomokuPoints *points)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < MIN(points->count, MOST_NAMED_POINTS); i++)
        g_string_append_printf(text, i ? ", %s" : "%s",
                               tokeru_gomoku_point_name(rules, points->points[i]).text);
    g_string_append(text, points->count > MOST_NAMED_POINTS ? " …" : "");
    return g_string_free(text, FALSE);
}
