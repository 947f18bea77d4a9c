/* Puts the verdict, or the answer to the question asked, into words above the board. */
#include "formats/error.h"
#include "formats/gomoku/notation.h"
#include "formats/number.h"
#include "solvers/gomoku/opening.h"
#include "views/gomoku/panels.h"

#include <glib/gi18n.h>

typedef struct {
    const TokeruPanel *panel;
    const TokeruGomokuState *state;
    const TokeruGomokuRules *rules;
    bool black; /* is to move */
    const TokeruGomokuAnalysis *analysis;
    bool searching;
} Scene;

static void say(const Scene *scene, const char *headline, const char *detail,
                TokeruCertainty certainty)
{
    tokeru_gomoku_panel_say(scene->panel, headline, detail, certainty, NULL);
}

static void say_turn(const Scene *scene, const char *detail, TokeruCertainty certainty)
{
    say(scene, scene->black ? _("Black to move") : _("White to move"), detail, certainty);
}

/* Takes `sentence`, which may be NULL. */
static void add_sentence(GString *text, char *sentence)
{
    if (sentence)
        g_string_append_printf(text, text->len ? " %s" : "%s", sentence);
    g_free(sentence);
}

static char *get_header(const TokeruGomokuStudy *study, const char *name)
{
    g_autofree char *value = tokeru_gomoku_properties_get(study->tree.root->properties, name);
    return value ? tokeru_excerpt(value, -1) : NULL;
}

static char *describe_game(const TokeruGomokuStudy *study)
{
    GString *text = g_string_new(NULL);
    g_autofree char *black = get_header(study, "PB"), *white = get_header(study, "PW");
    g_autofree char *opening = study->ply >= TOKERU_GOMOKU_OPENING_MOVES
                                   ? tokeru_gomoku_describe_opening(study->game)
                                   : NULL;
    if (black && white)
        add_sentence(text, g_strdup_printf(_("%s (Black) against %s (White)."), black, white));
    add_sentence(text, opening ? g_strdup_printf(_("Opening: %s."), opening) : NULL);
    add_sentence(text, text->len ? NULL : g_strdup(_("No winner yet.")));
    return g_string_free(text, FALSE);
}

static void show_recorded(const Scene *scene, TokeruGomokuResult recorded)
{
    g_autofree char *result = get_header(scene->state->study, "RE");
    const char *how = strchr(result, '+');
    bool resigned = how && g_ascii_toupper(how[1]) == 'R';
    say(scene,
        !resigned                                ? tokeru_gomoku_describe_result(recorded)
        : recorded == TOKERU_GOMOKU_RESULT_BLACK ? _("White resigned")
                                                 : _("Black resigned"),
        _("So the record says. The board has no winning row."), TOKERU_ANSWER_PLAIN);
}

static void show_turn(const Scene *scene)
{
    const TokeruGomokuState *state = scene->state;
    const TokeruGomokuStudy *study = state->study;
    TokeruGomokuResult recorded = tokeru_gomoku_study_get_recorded(study);
    g_autofree char *game = describe_game(study);
    if (tokeru_gomoku_state_awaits_computer(state))
        say_turn(scene, _("No winner yet. The computer is thinking."), TOKERU_ANSWER_WORKING);
    else if (state->options.setting_up)
        say_turn(scene, _("No winner yet. Right-click for the other colour."), TOKERU_ANSWER_PLAIN);
    else if (state->options.marking)
        say_turn(scene, _("Click a point to mark it, and again to clear it."), TOKERU_ANSWER_PLAIN);
    else if (recorded && study->depth + 1 == study->line->len)
        show_recorded(scene, recorded);
    else if (!tokeru_gomoku_state_is_playable(state) && state->options.computer)
        say_turn(scene, _("Rows this long are only judged."), TOKERU_ANSWER_PLAIN);
    else if (tokeru_gomoku_state_is_solved_outright(state))
        say_turn(scene, _("No winner yet. Analyse gives the result of perfect play."),
                 TOKERU_ANSWER_PLAIN);
    else
        say_turn(scene, game, TOKERU_ANSWER_PLAIN);
}

static char *describe_first_moves(const Scene *scene, const TokeruGomokuFirstMoves *moves)
{
    GString *text = g_string_new(NULL);
    g_autofree char *winning = tokeru_gomoku_name_some(scene->rules, &moves->winning);
    g_autofree char *undecided = tokeru_gomoku_name_some(scene->rules, &moves->undecided);
    bool unique = moves->winning.count == 1 && moves->undecided.count == 0;
    if (moves->winning.count > 0)
        add_sentence(text, g_strdup_printf(unique ? _("Only %s starts such a win.")
                                                  : _("Such a win can start at: %s."),
                                           winning));
    if (moves->undecided.count > 0)
        add_sentence(text, g_strdup_printf(_("Not decided: %s."), undecided));
    return g_string_free(text, FALSE);
}

static char *describe_trial(const Scene *scene, const TokeruGomokuTrial *trial)
{
    const TokeruGomokuFirstMoves *first =
        tokeru_gomoku_panel_result(scene->panel, TOKERU_GOMOKU_FIRST_MOVES)->value;
    TokeruGomokuPosition position = tokeru_gomoku_trial_get_position(trial);
    TokeruGomokuName name =
        tokeru_gomoku_point_name(scene->rules, trial->line.points[MAX(trial->shown - 1, 0)]);
    if (trial->shown == 0 && first)
        return describe_first_moves(scene, first);
    if (trial->shown == 0)
        return g_strdup_printf(trial->win->vct ? _("By continuous threats (VCT), starting at %s.")
                                               : _("By continuous fours (VCF), starting at %s."),
                               name.text);
    if (tokeru_gomoku_judge_position(&position, NULL))
        return g_strdup_printf(_("%s makes five. Step back to try another defence."), name.text);
    if (position.to_move == trial->win->position.to_move)
        return g_strdup_printf(_("The defence is %s. Step on to see the reply."), name.text);
    return g_strdup_printf(_("The attack is %s. Play any defence to see the reply."), name.text);
}

static char *name_win(const Scene *scene, const TokeruGomokuAnalysis *win)
{
    const TokeruGomokuFocus *focus = &scene->state->focus;
    if (focus->tries_defence)
        return g_strdup_printf(win->vct ? _("%s loses to threats (VCT)")
                                        : _("%s loses to fours (VCF)"),
                               tokeru_gomoku_point_name(scene->rules, focus->defence).text);
    if (win->vct)
        return g_strdup(scene->black ? _("Black can win by threats (VCT)")
                                     : _("White can win by threats (VCT)"));
    return scene->black ? tokeru_format_plural("Black wins in %s move", "Black wins in %s moves",
                                               win->vcf.length)
                        : tokeru_format_plural("White wins in %s move", "White wins in %s moves",
                                               win->vcf.length);
}

static void show_win(const Scene *scene, const TokeruGomokuTrial *trial)
{
    const TokeruGomokuAnalysis *win = trial->win;
    g_autofree char *headline = name_win(scene, win);
    g_autoptr(GString) detail = g_string_new(NULL);
    add_sentence(detail, describe_trial(scene, trial));
    if (tokeru_gomoku_wins_by_foul(&win->line) && (!win->vct || trial->shown == 0))
        add_sentence(detail, g_strdup_printf(
                                 _("It is a win by a forbidden point: Black may not block at %s."),
                                 tokeru_gomoku_point_name(scene->rules,
                                                          win->line.points[win->line.count - 1])
                                     .text));
    tokeru_gomoku_panel_say(scene->panel, headline, detail->str,
                            win->vct || win->vcf.shortest ? TOKERU_ANSWER_PROVED
                                                          : TOKERU_ANSWER_BEST_FOUND,
                            !win->vct && win->vcf.shortest ? _("Shortest VCF") : NULL);
}

static void show_unsettled(const Scene *scene, const char *headline, const char *detail)
{
    bool stopped = scene->analysis->answer == TOKERU_GOMOKU_STOPPED;
    tokeru_gomoku_panel_say(scene->panel, headline, detail,
                            scene->searching ? TOKERU_ANSWER_WORKING : TOKERU_ANSWER_UNDECIDED,
                            stopped ? _("Stopped") : NULL);
}

static char *describe_threats(int threat_fours)
{
    return threat_fours == 0
               ? g_strdup(_("Threats were not tried."))
               : tokeru_format_plural("Neither by fours, nor by threats that need %s four.",
                                      "Neither by fours, nor by threats that need up to %s fours.",
                                      threat_fours);
}

static void show_no_win(const Scene *scene, const TokeruGomokuAnalysis *analysis)
{
    const char *no_fours = analysis->position.to_move == TOKERU_GOMOKU_BLACK
                               ? _("Black has no win by fours (VCF)")
                               : _("White has no win by fours (VCF)");
    g_autofree char *tried = describe_threats(scene->state->options.threat_fours);
    if (scene->searching)
        say(scene, no_fours, _("That is proved. Now trying threats."), TOKERU_ANSWER_WORKING);
    else if (analysis->answer != TOKERU_GOMOKU_NONE)
        show_unsettled(scene, _("No win found"),
                       analysis->vct ? _("There is none by fours. One by threats may exist.")
                                     : _("A win may still exist."));
    else
        say(scene, analysis->vct ? _("No win with these threats") : no_fours, tried,
            TOKERU_ANSWER_PROVED);
}

static void add_points(const Scene *scene, GString *text, const char *lead,
                       const TokeruGomokuPoints *points)
{
    g_autofree char *names = tokeru_gomoku_name_some(scene->rules, points);
    if (points->count > 0)
        add_sentence(text, g_strdup_printf(_("%1$s: %2$s."), lead, names));
}

static void show_defences(const Scene *scene, const TokeruGomokuAnalysis *analysis)
{
    const TokeruGomokuDefence *defence = &analysis->defence;
    bool threats = analysis->counts_threats, settled = tokeru_gomoku_is_settled(defence->answer);
    g_autoptr(GString) detail =
        g_string_new(analysis->threat_is_vct ? _("The numbers show the threat, a VCT.")
                                             : _("The numbers show the threat, a VCF."));
    add_points(scene, detail, _("Squares mark the defences"), &defence->moves);
    add_points(scene, detail, _("Fours that only put it off"), &defence->delays);
    add_points(scene, detail, _("Not decided"), &analysis->undecided);
    add_sentence(detail, g_strdup(threats ? _("Click any other point to see how it loses.")
                                          : _("Threats were not tried.")));
    g_autofree char *count =
        threats ? tokeru_format_plural("%s move holds", "%s moves hold", defence->moves.count)
                : tokeru_format_plural("%s move stops the win by fours",
                                       "%s moves stop the win by fours", defence->moves.count);
    if (!settled && defence->moves.count > 0 && !scene->searching)
        tokeru_gomoku_panel_say(scene->panel, count, detail->str, TOKERU_ANSWER_BEST_FOUND,
                                _("Perhaps more"));
    else if (!settled)
        show_unsettled(scene, defence->moves.count ? count : _("No defence found"), detail->str);
    else if (defence->moves.count > 0)
        say(scene, count, detail->str, TOKERU_ANSWER_PROVED);
    else if (threats && defence->delays.count > 0)
        say(scene, _("Every move but a four loses"), detail->str, TOKERU_ANSWER_PROVED);
    else
        say(scene, _("Every move loses"), detail->str, TOKERU_ANSWER_PROVED);
}

static void show_defence(const Scene *scene, const TokeruGomokuAnalysis *analysis)
{
    TokeruGomokuAnswer threat = analysis->defence.threat.answer;
    const char *no_fours = scene->black ? _("White threatens no win by fours (VCF)")
                                        : _("Black threatens no win by fours (VCF)");
    const char *nothing =
        scene->black ? _("White threatens no forced win") : _("Black threatens no forced win");
    g_autofree char *tried = describe_threats(scene->state->options.threat_fours);
    if (threat == TOKERU_GOMOKU_FOUND)
        show_defences(scene, analysis);
    else if (threat == TOKERU_GOMOKU_NONE)
        say(scene, analysis->counts_threats ? nothing : no_fours, tried, TOKERU_ANSWER_PROVED);
    else
        show_unsettled(scene, analysis->threat_is_vct ? no_fours : _("No threat found"),
                       _("A win by threats may still be threatened."));
}

static void show_analysis(const Scene *scene, const TokeruGomokuAnalysis *analysis)
{
    const TokeruGomokuTrial *trial = tokeru_gomoku_model_get_trial(scene->panel->model);
    if (analysis->question == TOKERU_GOMOKU_ASK_DEFENCE) {
        show_defence(scene, analysis);
    } else if (analysis->question == TOKERU_GOMOKU_ASK_HINT) {
        g_autofree char *headline = g_strdup_printf(
            _("Try %s"), tokeru_gomoku_point_name(scene->rules, analysis->hint).text);
        say(scene, headline, _("The computer’s choice, which is not a proof."),
            TOKERU_ANSWER_ESTIMATE);
    } else if (trial) {
        show_win(scene, trial);
    } else {
        show_no_win(scene, analysis);
    }
}

static void refresh(void *self, guint parts)
{
    const TokeruPanel *panel = self;
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    const TokeruResult *answer = tokeru_gomoku_model_get_answer(panel->model);
    Scene scene = {panel,
                   state,
                   &state->study->tree.rules,
                   state->study->position.to_move == TOKERU_GOMOKU_BLACK,
                   answer ? answer->value : NULL,
                   answer && answer->running};
    if (tokeru_gomoku_panel_say_ending(self))
        return;
    if (scene.analysis)
        show_analysis(&scene, scene.analysis);
    else if (answer)
        say_turn(&scene, _("No winner yet."), TOKERU_ANSWER_WORKING);
    else
        show_turn(&scene);
}

static const char *const views[] = {"board", NULL};

const TokeruPanelKind tokeru_gomoku_headline = {sizeof(TokeruPanel), .refresh = refresh,
                                                .views = views};
