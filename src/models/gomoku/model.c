#include "models/gomoku/model.h"

#include "formats/number.h"

#include <glib/gi18n-lib.h>

#define HINT_SECONDS 1.0
/* The job bar would make the board jump at every move, so only long thought shows it. */
#define MOST_UNANNOUNCED_SECONDS 3

struct _TokeruGomokuModel {
    TokeruModel parent_instance;
    TokeruJob *analysis_job, *computer_job, *review_job, *summary_job;
    TokeruGomokuResults results;
};

G_DEFINE_FINAL_TYPE(TokeruGomokuModel, tokeru_gomoku_model, TOKERU_TYPE_MODEL)

const TokeruGomokuState *tokeru_gomoku_model_get_state(TokeruGomokuModel *self)
{
    return tokeru_model_get_state(TOKERU_MODEL(self));
}

const TokeruGomokuResults *tokeru_gomoku_model_get_results(TokeruGomokuModel *self)
{
    return &self->results;
}

static void *analyse(void *input, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = input;
    TokeruGomokuPosition position = tokeru_gomoku_state_get_position(state);
    if (state->options.question == TOKERU_GOMOKU_ASK_WIN)
        return tokeru_gomoku_analyse_win(&position, state->options.threat_fours, progress);
    if (state->options.question == TOKERU_GOMOKU_ASK_DEFENCE)
        return tokeru_gomoku_analyse_defence(&position, progress);
    return tokeru_gomoku_analyse_move(
        &position, (TokeruGomokuPlayer){TOKERU_GOMOKU_MAX_LEVEL, HINT_SECONDS}, progress);
}

static void keep_analysis(TokeruGomokuModel *self, TokeruGomokuAnalysis *analysis, bool searching)
{
    TokeruGomokuResults *results = &self->results;
    g_clear_pointer(&results->analysis, tokeru_gomoku_analysis_free);
    results->analysis = analysis;
    results->searching = searching;
    results->has_trial = analysis && analysis->line.count > 0;
    results->trial.shown = 0;
    if (!results->has_trial)
        return;
    tokeru_gomoku_trial_go_to(&results->trial, analysis, 0);
    /* A win by threats has no one line to read off, so it starts by asking for a defence. */
    if (analysis->vct && !tokeru_gomoku_model_get_state(self)->options.setting_up)
        tokeru_gomoku_trial_go_to(&results->trial, analysis, 1);
}

static void take_analysis(void *owner, void *analysis, bool finished)
{
    keep_analysis(owner, analysis, !finished);
    tokeru_model_changed(owner, TOKERU_PART_ANSWER);
}

static char *describe_positions(uint64_t count)
{
    return tokeru_format_plural("%s position", "%s positions", count);
}

static void *think(void *input, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = input;
    TokeruGomokuPosition position = tokeru_gomoku_state_get_position(state);
    TokeruGomokuPlayer player = {state->options.level, state->options.seconds, g_random_int()};
    TokeruGomokuPoint point = tokeru_gomoku_choose_move(&position, player, progress);
    return g_memdup2(&point, sizeof point);
}

static void take_move(void *owner, void *result, bool finished)
{
    g_autofree TokeruGomokuPoint *point = result;
    tokeru_gomoku_play_computer(owner, *point);
}

static void *review_game(void *input, TokeruProgress *progress, GError **error)
{
    return tokeru_gomoku_review_new(((TokeruGomokuState *)input)->record.game, progress);
}

static void keep_review(TokeruGomokuResults *results, TokeruGomokuReview *review)
{
    g_clear_pointer(&results->review, tokeru_gomoku_review_free);
    results->review = review;
    tokeru_table_take_rows(results->review_table,
                           review ? tokeru_gomoku_review_rows(review) : NULL);
}

static void take_review(void *owner, void *review, bool finished)
{
    keep_review(&TOKERU_GOMOKU_MODEL(owner)->results, review);
    tokeru_model_changed(owner, TOKERU_PART_ANSWER);
}

static void *summarise(void *input, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = input;
    return tokeru_gomoku_summarise(state->file, state->record.game->start.rules, progress);
}

static void keep_summary(TokeruGomokuResults *results, TokeruGomokuSummary *summary)
{
    g_clear_pointer(&results->summary, tokeru_gomoku_summary_unref);
    results->summary = summary;
    tokeru_table_take_rows(results->file_table,
                           summary ? tokeru_gomoku_summary_rows(summary) : NULL);
}

static void take_summary(void *owner, void *summary, bool finished)
{
    keep_summary(&TOKERU_GOMOKU_MODEL(owner)->results, summary);
    tokeru_model_changed(owner, TOKERU_PART_ANSWER);
}

#define FREE_ANALYSIS ((GDestroyNotify)tokeru_gomoku_analysis_free)

static const TokeruJobKind analysis_work[] = {
    [TOKERU_GOMOKU_ASK_WIN] = {N_("Looking for a win"), analyse, tokeru_state_unref, FREE_ANALYSIS,
                               take_analysis, describe_positions},
    [TOKERU_GOMOKU_ASK_DEFENCE] = {N_("Looking for a defence"), analyse, tokeru_state_unref,
                                   FREE_ANALYSIS, take_analysis},
    [TOKERU_GOMOKU_ASK_HINT] = {NULL, analyse, tokeru_state_unref, FREE_ANALYSIS, take_analysis},
};
static const TokeruJobKind short_thought = {NULL, think, tokeru_state_unref, g_free, take_move};
static const TokeruJobKind long_thought = {N_("Thinking"), think, tokeru_state_unref, g_free,
                                           take_move};
static const TokeruJobKind review_work = {N_("Reviewing the game"), review_game, tokeru_state_unref,
                                          (GDestroyNotify)tokeru_gomoku_review_free, take_review};
static const TokeruJobKind summary_work = {N_("Judging the file"), summarise, tokeru_state_unref,
                                           (GDestroyNotify)tokeru_gomoku_summary_unref,
                                           take_summary};

static bool have_same_rule(const TokeruGomokuState *a, const TokeruGomokuState *b)
{
    TokeruGomokuRules first = a->record.game->start.rules, second = b->record.game->start.rules;
    return first.rule == second.rule && first.run == second.run;
}

static bool have_same_game(const TokeruGomokuState *a, const TokeruGomokuState *b)
{
    const TokeruGomokuGame *first = a->record.game, *second = b->record.game;
    gsize size = first->moves->len * sizeof(TokeruGomokuMove);
    return a->exhibit == b->exhibit &&
           !memcmp(&first->start, &second->start, sizeof first->start) &&
           first->moves->len == second->moves->len &&
           (size == 0 || !memcmp(first->moves->data, second->moves->data, size));
}

static void restart_analysis(TokeruGomokuModel *self)
{
    const TokeruGomokuState *state = tokeru_gomoku_model_get_state(self);
    TokeruGomokuQuestion question = state->options.question;
    bool asks = question && tokeru_gomoku_state_is_open(state) &&
                tokeru_gomoku_rules_allow_search(&state->record.game->start.rules);
    keep_analysis(self, NULL, asks);
    tokeru_model_restart(TOKERU_MODEL(self), self->analysis_job,
                         asks ? &analysis_work[question] : NULL);
}

static void follow_position(TokeruGomokuModel *self, const TokeruGomokuState *old)
{
    const TokeruGomokuState *state = tokeru_gomoku_model_get_state(self);
    const TokeruGomokuOptions *options = &state->options;
    bool same = old && have_same_game(old, state) && old->ply == state->ply;
    if (!same || old->options.question != options->question ||
        old->options.threat_fours != options->threat_fours) {
        restart_analysis(self);
    } else if (options->setting_up && self->results.has_trial) {
        tokeru_gomoku_trial_go_to(&self->results.trial, self->results.analysis, 0);
    }

    if (!tokeru_gomoku_state_awaits_computer(state))
        tokeru_job_discard(self->computer_job);
    else if (!same || !tokeru_gomoku_state_awaits_computer(old))
        tokeru_model_restart(TOKERU_MODEL(self), self->computer_job,
                             options->seconds > MOST_UNANNOUNCED_SECONDS ? &long_thought
                                                                         : &short_thought);
}

static void restart_review(TokeruGomokuModel *self)
{
    keep_review(&self->results, NULL);
    bool wanted = tokeru_model_get_wanted(TOKERU_MODEL(self)) & TOKERU_GOMOKU_WANT_REVIEW &&
                  !tokeru_gomoku_model_get_state(self)->exhibit;
    tokeru_model_restart(TOKERU_MODEL(self), self->review_job, wanted ? &review_work : NULL);
}

static void restart_summary(TokeruGomokuModel *self)
{
    keep_summary(&self->results, NULL);
    tokeru_model_restart(TOKERU_MODEL(self), self->summary_job,
                         tokeru_gomoku_model_get_state(self)->file ? &summary_work : NULL);
}

static void follow_file(TokeruGomokuModel *self, const TokeruGomokuState *old)
{
    const TokeruGomokuState *state = tokeru_gomoku_model_get_state(self);
    const TokeruGomokuFile *file = state->file;
    if (file != old->file || (file && file->figures && !have_same_rule(old, state)))
        restart_summary(self);
    if (file && file->records && (file != old->file || state->selected != old->selected)) {
        g_autofree char *skipped =
            tokeru_gomoku_describe_skipped(file->records->pdata[state->selected]);
        if (skipped)
            tokeru_model_notice(TOKERU_MODEL(self), skipped);
    }
}

static void state_changed(TokeruModel *model, const void *old)
{
    TokeruGomokuModel *self = TOKERU_GOMOKU_MODEL(model);
    const TokeruGomokuState *state = tokeru_gomoku_model_get_state(self);
    follow_position(self, old);
    if (!old || !have_same_game(old, state)) {
        tokeru_table_take_rows(self->results.move_table,
                               state->exhibit ? NULL
                                              : tokeru_gomoku_moves_rows(state->record.game));
        restart_review(self);
    }
    if (old)
        follow_file(self, old);
}

static void wanted_changed(TokeruModel *model, guint old_wanted)
{
    TokeruGomokuModel *self = TOKERU_GOMOKU_MODEL(model);
    const TokeruGomokuReview *review = self->results.review;
    if (!review || review->answer == TOKERU_GOMOKU_STOPPED)
        restart_review(self);
}

static void retry(TokeruModel *model, TokeruJob *job)
{
    TokeruGomokuModel *self = TOKERU_GOMOKU_MODEL(model);
    if (job == self->analysis_job)
        restart_analysis(self);
    else if (job == self->review_job)
        restart_review(self);
    else
        restart_summary(self);
}

TokeruGomokuPosition tokeru_gomoku_model_get_position(TokeruGomokuModel *self)
{
    if (self->results.has_trial)
        return tokeru_gomoku_trial_get_position(&self->results.trial, self->results.analysis);
    return tokeru_gomoku_state_get_position(tokeru_gomoku_model_get_state(self));
}

const TokeruGomokuVerdict *tokeru_gomoku_model_get_exhibit_verdict(TokeruGomokuModel *self)
{
    const TokeruGomokuState *state = tokeru_gomoku_model_get_state(self);
    const TokeruGomokuSummary *summary = self->results.summary;
    return state->exhibit && summary && state->selected < summary->count
               ? &summary->verdicts[state->selected]
               : NULL;
}

void tokeru_gomoku_model_activate(TokeruGomokuModel *self, TokeruGomokuPoint point, bool secondary)
{
    TokeruModel *model = TOKERU_MODEL(self);
    const TokeruGomokuOptions *options = &tokeru_gomoku_model_get_state(self)->options;
    TokeruGomokuResults *results = &self->results;
    if (options->setting_up)
        tokeru_gomoku_place(model, point,
                            secondary ? tokeru_gomoku_opponent(options->brush) : options->brush);
    else if (!secondary && results->trial.shown == 0)
        tokeru_gomoku_play(model, point);
    else if (!secondary && tokeru_gomoku_trial_defend(&results->trial, results->analysis, point))
        tokeru_model_changed(model, TOKERU_PART_ANSWER);
}

void tokeru_gomoku_model_step(TokeruGomokuModel *self, int steps)
{
    TokeruGomokuResults *results = &self->results;
    if (results->has_trial && (steps > 0 || results->trial.shown > 0)) {
        tokeru_gomoku_trial_go_to(&results->trial, results->analysis, results->trial.shown + steps);
        tokeru_model_changed(TOKERU_MODEL(self), TOKERU_PART_ANSWER);
    } else {
        tokeru_gomoku_go_to(TOKERU_MODEL(self), tokeru_gomoku_model_get_state(self)->ply + steps);
    }
}

static void finalize(GObject *object)
{
    TokeruGomokuResults *results = &TOKERU_GOMOKU_MODEL(object)->results;
    g_clear_pointer(&results->analysis, tokeru_gomoku_analysis_free);
    g_clear_pointer(&results->review, tokeru_gomoku_review_free);
    g_clear_pointer(&results->summary, tokeru_gomoku_summary_unref);
    g_clear_object(&results->move_table);
    g_clear_object(&results->review_table);
    g_clear_object(&results->file_table);
    G_OBJECT_CLASS(tokeru_gomoku_model_parent_class)->finalize(object);
}

static void tokeru_gomoku_model_class_init(TokeruGomokuModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    TOKERU_MODEL_CLASS(class)->state_kind = &tokeru_gomoku_state_kind;
    TOKERU_MODEL_CLASS(class)->state_changed = state_changed;
    TOKERU_MODEL_CLASS(class)->retry = retry;
    TOKERU_MODEL_CLASS(class)->wanted_changed = wanted_changed;
}

static void tokeru_gomoku_model_init(TokeruGomokuModel *self)
{
    self->computer_job = tokeru_model_add_job(TOKERU_MODEL(self));
    self->review_job = tokeru_model_add_search(TOKERU_MODEL(self), TOKERU_GOMOKU_WANT_REVIEW);
    self->summary_job = tokeru_model_add_search(TOKERU_MODEL(self), 0);
    self->analysis_job = tokeru_model_add_search(TOKERU_MODEL(self), TOKERU_GOMOKU_WANT_ANALYSIS);
    self->results.move_table = tokeru_table_new();
    self->results.review_table = tokeru_table_new();
    self->results.file_table = tokeru_table_new();
}
