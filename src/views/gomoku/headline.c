/* Puts the verdict, or the answer to the question asked, into words at the top of the page. */
#include "formats/gomoku/notation.h"
#include "formats/number.h"
#include "views/gomoku/panels.h"

#include <glib/gi18n.h>

#define MOST_NAMED_DEFENCES 8

typedef struct {
    TokeruPage *page;
    const TokeruGomokuState *state;
    const TokeruGomokuResults *results;
    const TokeruGomokuRules *rules;
    bool black; /* is to move */
} Scene;

static void say(const Scene *scene, const char *headline, const char *detail)
{
    tokeru_page_set_answer(scene->page, headline, detail, TOKERU_ANSWER_PLAIN, NULL);
}

static void say_turn(const Scene *scene, const char *detail, TokeruCertainty certainty)
{
    tokeru_page_set_answer(scene->page, scene->black ? _("Black to move") : _("White to move"),
                           detail, certainty, NULL);
}

static void show_exhibit(const Scene *scene)
{
    const TokeruGomokuVerdict *verdict =
        tokeru_gomoku_model_get_exhibit_verdict(tokeru_page_get_model(scene->page));
    g_autofree char *detail =
        g_strdup_printf(_("A %dx%d diagram can be judged, but not played on."),
                        scene->state->exhibit->width, scene->state->exhibit->height);
    say(scene, verdict ? tokeru_gomoku_describe_winner(verdict->winner) : "…", detail);
}

static char *describe_ending(const Scene *scene, TokeruGomokuOutcome outcome)
{
    if (outcome.reason == TOKERU_GOMOKU_REASON_FULL)
        return g_strdup(_("The board is full, and there is no winning row."));
    if (outcome.result == TOKERU_GOMOKU_RESULT_DRAW)
        return g_strdup(_("No game ends like this, since the first winning row ends play."));
    if (outcome.ply == 0)
        return g_strdup(_("The winning row is drawn through."));
    const TokeruGomokuGame *game = scene->state->record.game;
    TokeruGomokuPoint point = g_array_index(game->moves, TokeruGomokuMove, outcome.ply - 1).point;
    TokeruGomokuName name = tokeru_gomoku_point_name(scene->rules, point);
    if (outcome.reason == TOKERU_GOMOKU_REASON_FIVE)
        return g_strdup_printf(_("Move %d, %s, completes the row."), outcome.ply, name.text);
    TokeruGomokuPosition before;
    tokeru_gomoku_game_position(game, outcome.ply - 1, &before);
    return g_strdup_printf(_("Move %d, %s, is forbidden to Black (%s)."), outcome.ply, name.text,
                           tokeru_gomoku_describe_foul(tokeru_gomoku_foul_at(&before, point)));
}

static void show_turn(const Scene *scene)
{
    const TokeruGomokuState *state = scene->state;
    if (!tokeru_gomoku_rules_allow_search(scene->rules) &&
        (state->options.question || state->options.computer)) {
        say_turn(scene, _("No winner yet. The computer only knows rows of five."),
                 TOKERU_ANSWER_PLAIN);
    } else if (tokeru_gomoku_state_awaits_computer(state)) {
        say_turn(scene, _("No winner yet. The computer is thinking."), TOKERU_ANSWER_WORKING);
    } else if (state->options.setting_up) {
        say_turn(scene, _("No winner yet. Right-click for the other colour."), TOKERU_ANSWER_PLAIN);
    } else if (state->record.black && state->record.white) {
        g_autofree char *detail =
            g_strdup_printf(_("No winner yet. %s (Black) against %s (White)."), state->record.black,
                            state->record.white);
        say_turn(scene, detail, TOKERU_ANSWER_PLAIN);
    } else {
        say_turn(scene, _("No winner yet."), TOKERU_ANSWER_PLAIN);
    }
}

static char *describe_trial(const Scene *scene)
{
    const TokeruGomokuTrial *trial = &scene->results->trial;
    TokeruGomokuPosition position =
        tokeru_gomoku_model_get_position(tokeru_page_get_model(scene->page));
    TokeruGomokuName name =
        tokeru_gomoku_point_name(scene->rules, trial->line.points[MAX(trial->shown - 1, 0)]);
    if (trial->shown == 0)
        return g_strdup_printf(scene->results->analysis->vct
                                   ? _("By continuous threats, starting at %s.")
                                   : _("By continuous fours, starting at %s."),
                               name.text);
    if (tokeru_gomoku_judge_position(&position, NULL))
        return g_strdup_printf(_("%s makes five. Step back to try another defence."), name.text);
    if (position.to_move == scene->results->analysis->position.to_move)
        return g_strdup_printf(_("The defence is %s. Step on to see the reply."), name.text);
    return g_strdup_printf(_("The attack is %s. Play any defence to see the reply."), name.text);
}

static void show_win(const Scene *scene, const TokeruGomokuAnalysis *win)
{
    g_autofree char *detail = describe_trial(scene);
    if (win->vct) {
        tokeru_page_set_answer(scene->page,
                               scene->black ? _("Black can win by threats")
                                            : _("White can win by threats"),
                               detail, TOKERU_ANSWER_PROVED, NULL);
        return;
    }
    g_autofree char *headline =
        scene->black ? tokeru_format_plural("Black wins in %s move", "Black wins in %s moves",
                                            win->vcf.length)
                     : tokeru_format_plural("White wins in %s move", "White wins in %s moves",
                                            win->vcf.length);
    tokeru_page_set_answer(scene->page, headline, detail,
                           win->vcf.shortest ? TOKERU_ANSWER_PROVED : TOKERU_ANSWER_BEST_FOUND,
                           win->vcf.shortest ? _("Shortest by fours") : NULL);
}

static void show_unsettled(const Scene *scene, const char *headline, const char *detail)
{
    bool stopped = scene->results->analysis->answer == TOKERU_GOMOKU_STOPPED;
    tokeru_page_set_answer(scene->page, headline, detail, TOKERU_ANSWER_BEST_FOUND,
                           stopped ? _("Stopped") : _("Search limit reached"));
}

static void show_no_win(const Scene *scene, const TokeruGomokuAnalysis *analysis)
{
    const char *no_fours =
        scene->black ? _("Black has no win by fours") : _("White has no win by fours");
    if (scene->results->searching) {
        tokeru_page_set_answer(scene->page, no_fours, _("That is proved. Now trying threats."),
                               TOKERU_ANSWER_WORKING, NULL);
    } else if (analysis->answer != TOKERU_GOMOKU_NONE) {
        show_unsettled(scene, _("No win found"),
                       analysis->vct ? _("There is none by fours. One by threats may exist.")
                                     : _("A win may still exist."));
    } else if (!analysis->vct) {
        tokeru_page_set_answer(scene->page, no_fours, _("Threats were not tried."),
                               TOKERU_ANSWER_PROVED, NULL);
    } else {
        g_autofree char *detail =
            tokeru_format_plural("Neither by fours, nor by threats that need %s four.",
                                 "Neither by fours, nor by threats that need up to %s fours.",
                                 analysis->vct->threat_fours);
        tokeru_page_set_answer(scene->page, _("No win with these threats"), detail,
                               TOKERU_ANSWER_PROVED, NULL);
    }
}

static void show_defence(const Scene *scene, const TokeruGomokuDefence *defence)
{
    const TokeruGomokuPoints *moves = &defence->moves;
    g_autofree char *names = tokeru_gomoku_join_points(scene->rules, moves->points, moves->count);
    g_autofree char *named = g_strdup_printf(_("In squares: %s. The threat is numbered."), names);
    g_autofree char *count =
        tokeru_format_plural("%s move stops the win", "%s moves stop the win", moves->count);
    if (defence->answer != TOKERU_GOMOKU_FOUND && defence->answer != TOKERU_GOMOKU_NONE)
        show_unsettled(scene, moves->count ? count : _("No defence found"),
                       _("Not every move has been tried."));
    else if (defence->threat.answer == TOKERU_GOMOKU_NONE)
        tokeru_page_set_answer(scene->page, _("Nothing to defend"),
                               scene->black ? _("White threatens no win by fours.")
                                            : _("Black threatens no win by fours."),
                               TOKERU_ANSWER_PROVED, NULL);
    else if (moves->count == 0)
        tokeru_page_set_answer(scene->page, _("No move stops the win"),
                               _("The threat is numbered."), TOKERU_ANSWER_IMPOSSIBLE, NULL);
    else
        tokeru_page_set_answer(scene->page, count,
                               moves->count <= MOST_NAMED_DEFENCES
                                   ? named
                                   : _("They are in squares. The threat is numbered."),
                               TOKERU_ANSWER_PROVED, NULL);
}

static void show_analysis(const Scene *scene, const TokeruGomokuAnalysis *analysis)
{
    if (analysis->question == TOKERU_GOMOKU_ASK_DEFENCE) {
        show_defence(scene, &analysis->defence);
    } else if (analysis->question == TOKERU_GOMOKU_ASK_HINT) {
        g_autofree char *headline = g_strdup_printf(
            _("Try %s"), tokeru_gomoku_point_name(scene->rules, analysis->hint).text);
        say(scene, headline, _("The computer’s choice, which is not a proof."));
    } else if (scene->results->has_trial) {
        show_win(scene, analysis);
    } else {
        show_no_win(scene, analysis);
    }
}

static void show_review(const Scene *scene, const TokeruGomokuReview *review)
{
    if (!review) {
        tokeru_page_set_working(scene->page);
        return;
    }
    if (review->answer == TOKERU_GOMOKU_UNSUPPORTED) {
        say(scene, _("No review"), _("Only games of five in a row are reviewed."));
        return;
    }
    if (review->rows->len == 0) {
        say(scene, _("No review"), _("The game has no moves yet."));
        return;
    }
    int black = tokeru_gomoku_review_count(review, TOKERU_GOMOKU_MARK_MISSED, TOKERU_GOMOKU_BLACK);
    int white = tokeru_gomoku_review_count(review, TOKERU_GOMOKU_MARK_MISSED, TOKERU_GOMOKU_WHITE);
    g_autofree char *headline =
        tokeru_format_plural("%s missed win by fours", "%s missed wins by fours", black + white);
    g_autofree char *detail = g_strdup_printf(
        _("Black %d, White %d. Double-click a move to see its position."), black, white);
    bool proven = tokeru_gomoku_review_is_proven(review);
    tokeru_page_set_answer(scene->page, headline, detail,
                           proven ? TOKERU_ANSWER_PROVED : TOKERU_ANSWER_BEST_FOUND,
                           proven ? NULL : _("Incomplete"));
}

static void show_file(const Scene *scene, const TokeruGomokuFile *file)
{
    guint count = tokeru_gomoku_file_count(file);
    const TokeruGomokuSummary *summary = scene->results->summary;
    g_autofree char *headline = file->records
                                    ? tokeru_format_plural("%s game", "%s games", count)
                                    : tokeru_format_plural("%s diagram", "%s diagrams", count);
    bool stopped = summary && summary->count < count;
    tokeru_page_set_answer(scene->page, headline, _("Double-click one to see it on the board."),
                           stopped ? TOKERU_ANSWER_BEST_FOUND : TOKERU_ANSWER_PLAIN, _("Stopped"));
}

static void refresh(void *self, guint parts)
{
    TokeruPage *page = ((TokeruPanel *)self)->page;
    TokeruGomokuModel *model = tokeru_page_get_model(page);
    const TokeruGomokuState *state = tokeru_gomoku_model_get_state(model);
    TokeruGomokuPosition position = tokeru_gomoku_state_get_position(state);
    TokeruGomokuOutcome outcome = tokeru_gomoku_state_get_outcome(state);
    Scene scene = {page, state, tokeru_gomoku_model_get_results(model), &position.rules,
                   position.to_move == TOKERU_GOMOKU_BLACK};
    if (state->file && tokeru_page_shows(page, "file")) {
        show_file(&scene, state->file);
    } else if (state->exhibit) {
        show_exhibit(&scene);
    } else if (tokeru_page_shows(page, "review")) {
        show_review(&scene, scene.results->review);
    } else if (outcome.result != TOKERU_GOMOKU_RESULT_UNFINISHED) {
        g_autofree char *detail = describe_ending(&scene, outcome);
        say(&scene, tokeru_gomoku_describe_outcome(outcome), detail);
    } else if (scene.results->analysis) {
        show_analysis(&scene, scene.results->analysis);
    } else if (scene.results->searching) {
        say_turn(&scene, _("No winner yet."), TOKERU_ANSWER_WORKING);
    } else {
        show_turn(&scene);
    }
}

const TokeruPanelKind tokeru_gomoku_headline = {sizeof(TokeruPanel), .refresh = refresh};
