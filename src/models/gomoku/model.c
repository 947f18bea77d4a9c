#include "models/gomoku/model.h"

#include "formats/number.h"

#include <glib/gi18n-lib.h>

#define HINT_SECONDS 1.0
/* The job bar would make the board jump at every move, so only long thought shows it. */
#define MOST_UNANNOUNCED_SECONDS 3

struct _TokeruGomokuModel {
    TokeruModel parent_instance;
    TokeruGomokuResults results;
};

G_DEFINE_FINAL_TYPE(TokeruGomokuModel, tokeru_gomoku_model, TOKERU_TYPE_MODEL)

const TokeruGomokuState *tokeru_gomoku_model_get_state(TokeruGomokuModel *self)
{
    return tokeru_model_get_state(TOKERU_MODEL(self));
}

const TokeruGomokuResults *tokeru_gomoku_model_get_results(TokeruGomokuModel *self)
{
    TokeruModel *model = TOKERU_MODEL(self);
    TokeruGomokuResults *results = &self->results;
    results->analysis = NULL;
    results->searching = false;
    for (int index = TOKERU_GOMOKU_WIN; index <= TOKERU_GOMOKU_HINT; index++) {
        const TokeruResult *result = tokeru_model_get_result(model, index);
        results->analysis = result->value ? result->value : results->analysis;
        results->searching |= result->running;
    }
    results->review = tokeru_model_get_result(model, TOKERU_GOMOKU_REVIEW)->value;
    results->summary = tokeru_model_get_result(model, TOKERU_GOMOKU_SUMMARY)->value;
    return results;
}

static const TokeruGomokuAnalysis *get_win(TokeruGomokuModel *self)
{
    return tokeru_model_get_result(TOKERU_MODEL(self), TOKERU_GOMOKU_WIN)->value;
}

static bool have_same_rule(const TokeruGomokuState *a, const TokeruGomokuState *b)
{
    TokeruGomokuRules first = a->record.game->start.rules, second = b->record.game->start.rules;
    return first.rule == second.rule && first.run == second.run;
}

static bool same_game(const void *old, const void *state)
{
    const TokeruGomokuState *a = old, *b = state;
    const TokeruGomokuGame *first = a->record.game, *second = b->record.game;
    gsize size = first->moves->len * sizeof(TokeruGomokuMove);
    return a->exhibit == b->exhibit &&
           !memcmp(&first->start, &second->start, sizeof first->start) &&
           first->moves->len == second->moves->len &&
           (size == 0 || !memcmp(first->moves->data, second->moves->data, size));
}

static bool same_position(const void *old, const void *state)
{
    return same_game(old, state) &&
           ((const TokeruGomokuState *)old)->ply == ((const TokeruGomokuState *)state)->ply;
}

static bool same_file(const void *old, const void *state)
{
    const TokeruGomokuState *a = old, *b = state;
    return a->file == b->file && (!b->file || b->file->records || have_same_rule(a, b));
}

static bool asks(const TokeruGomokuState *state, TokeruGomokuQuestion question)
{
    return state->options.question == question && tokeru_gomoku_state_is_open(state) &&
           tokeru_gomoku_rules_allow_search(&state->record.game->start.rules);
}

static bool asks_win(const void *state)
{
    return asks(state, TOKERU_GOMOKU_ASK_WIN);
}

static bool asks_defence(const void *state)
{
    return asks(state, TOKERU_GOMOKU_ASK_DEFENCE);
}

static bool asks_hint(const void *state)
{
    return asks(state, TOKERU_GOMOKU_ASK_HINT);
}

static bool awaits_slow_reply(const void *data)
{
    const TokeruGomokuState *state = data;
    return state->options.seconds > MOST_UNANNOUNCED_SECONDS &&
           tokeru_gomoku_state_awaits_computer(state);
}

static bool awaits_quick_reply(const void *state)
{
    return !awaits_slow_reply(state) && tokeru_gomoku_state_awaits_computer(state);
}

static bool shows_game(const void *state)
{
    return !((const TokeruGomokuState *)state)->exhibit;
}

static bool has_file(const void *state)
{
    return ((const TokeruGomokuState *)state)->file;
}

static void *analyse(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = request->state;
    TokeruGomokuPosition position = tokeru_gomoku_state_get_position(state);
    if (state->options.question == TOKERU_GOMOKU_ASK_WIN)
        return tokeru_gomoku_analyse_win(&position, state->options.threat_fours, progress);
    if (state->options.question == TOKERU_GOMOKU_ASK_DEFENCE)
        return tokeru_gomoku_analyse_defence(&position, progress);
    return tokeru_gomoku_analyse_move(
        &position, (TokeruGomokuPlayer){TOKERU_GOMOKU_MAX_LEVEL, HINT_SECONDS}, progress);
}

static void start_trial(TokeruModel *model)
{
    TokeruGomokuResults *results = &TOKERU_GOMOKU_MODEL(model)->results;
    const TokeruGomokuState *state = tokeru_model_get_state(model);
    const TokeruGomokuAnalysis *win = tokeru_model_get_result(model, TOKERU_GOMOKU_WIN)->value;
    results->has_trial = win && win->line.count > 0;
    results->trial.shown = 0;
    if (!results->has_trial)
        return;
    tokeru_gomoku_trial_go_to(&results->trial, win, 0);
    /* A win by threats has no one line to read off, so it starts by asking for a defence. */
    if (win->vct && !state->options.setting_up)
        tokeru_gomoku_trial_go_to(&results->trial, win, 1);
}

static char *describe_positions(uint64_t count)
{
    return tokeru_format_plural("%s position", "%s positions", count);
}

static void *think(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = request->state;
    TokeruGomokuPosition position = tokeru_gomoku_state_get_position(state);
    TokeruGomokuPlayer player = {state->options.level, state->options.seconds, g_random_int()};
    TokeruGomokuPoint point = tokeru_gomoku_choose_move(&position, player, progress);
    return g_memdup2(&point, sizeof point);
}

static void play_reply(TokeruModel *model)
{
    for (int reply = TOKERU_GOMOKU_QUICK_REPLY; reply <= TOKERU_GOMOKU_SLOW_REPLY; reply++) {
        const TokeruGomokuPoint *point = tokeru_model_get_result(model, reply)->value;
        if (point)
            tokeru_gomoku_play_computer(model, *point);
    }
}

static void *review_game(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = request->state;
    return tokeru_gomoku_review_new(state->record.game, progress);
}

static void *summarise(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = request->state;
    return tokeru_gomoku_summarise(state->file, state->record.game->start.rules, progress);
}

#define FREE_ANALYSIS ((GDestroyNotify)tokeru_gomoku_analysis_free)
#define ROWS(function) ((TokeruRows * (*)(const void *))(function))

static const TokeruResultKind result_kinds[] = {
    [TOKERU_GOMOKU_WIN] = {N_("Looking for a win"), analyse, FREE_ANALYSIS, same_position,
                           .applies = asks_win, .always = true,
                           .describe_count = describe_positions, .changed = start_trial},
    [TOKERU_GOMOKU_DEFENCE] = {N_("Looking for a defence"), analyse, FREE_ANALYSIS, same_position,
                               .applies = asks_defence, .always = true},
    [TOKERU_GOMOKU_HINT] = {NULL, analyse, FREE_ANALYSIS, same_position, .applies = asks_hint,
                            .always = true},
    [TOKERU_GOMOKU_QUICK_REPLY] = {NULL, think, g_free, same_position,
                                   .applies = awaits_quick_reply, .always = true,
                                   .changed = play_reply},
    [TOKERU_GOMOKU_SLOW_REPLY] = {N_("Thinking"), think, g_free, same_position,
                                  .applies = awaits_slow_reply, .always = true, .indivisible = true,
                                  .changed = play_reply},
    [TOKERU_GOMOKU_REVIEW] = {N_("Reviewing the game"), review_game,
                              (GDestroyNotify)tokeru_gomoku_review_free, same_game,
                              .applies = shows_game, .rows = ROWS(tokeru_gomoku_review_rows)},
    [TOKERU_GOMOKU_SUMMARY] = {N_("Judging the file"), summarise,
                               (GDestroyNotify)tokeru_gomoku_summary_unref, same_file,
                               .applies = has_file, .always = true,
                               .rows = ROWS(tokeru_gomoku_summary_rows)},
};

static void state_changed(TokeruModel *model, const void *old_state)
{
    TokeruGomokuModel *self = TOKERU_GOMOKU_MODEL(model);
    const TokeruGomokuState *old = old_state, *state = tokeru_model_get_state(model);
    const TokeruGomokuFile *file = state->file;
    if (state->options.setting_up && self->results.has_trial)
        start_trial(model);
    if (!old || !same_game(old, state))
        tokeru_table_take_rows(self->results.move_table,
                               state->exhibit ? NULL
                                              : tokeru_gomoku_moves_rows(state->record.game));
    if (old && file && file->records && (file != old->file || state->selected != old->selected)) {
        g_autofree char *skipped =
            tokeru_gomoku_describe_skipped(file->records->pdata[state->selected]);
        if (skipped)
            tokeru_model_notice(model, skipped);
    }
}

TokeruGomokuPosition tokeru_gomoku_model_get_position(TokeruGomokuModel *self)
{
    if (self->results.has_trial)
        return tokeru_gomoku_trial_get_position(&self->results.trial, get_win(self));
    return tokeru_gomoku_state_get_position(tokeru_gomoku_model_get_state(self));
}

const TokeruGomokuVerdict *tokeru_gomoku_model_get_exhibit_verdict(TokeruGomokuModel *self)
{
    const TokeruGomokuState *state = tokeru_gomoku_model_get_state(self);
    const TokeruGomokuSummary *summary = tokeru_gomoku_model_get_results(self)->summary;
    return state->exhibit && summary && state->selected < summary->count
               ? &summary->verdicts[state->selected]
               : NULL;
}

void tokeru_gomoku_model_activate(TokeruGomokuModel *self, TokeruGomokuPoint point, bool secondary)
{
    TokeruModel *model = TOKERU_MODEL(self);
    const TokeruGomokuOptions *options = &tokeru_gomoku_model_get_state(self)->options;
    TokeruGomokuResults *results = &self->results;
    TokeruGomokuStone brush = tokeru_gomoku_state_get_brush(tokeru_gomoku_model_get_state(self));
    if (options->setting_up)
        tokeru_gomoku_place(model, point, secondary ? tokeru_gomoku_opponent(brush) : brush);
    else if (!secondary && results->trial.shown == 0)
        tokeru_gomoku_play(model, point);
    else if (!secondary && tokeru_gomoku_trial_defend(&results->trial, get_win(self), point))
        tokeru_model_changed(model, TOKERU_PART_ANSWER);
}

void tokeru_gomoku_model_step(TokeruGomokuModel *self, int steps)
{
    TokeruGomokuResults *results = &self->results;
    if (results->has_trial && (steps > 0 || results->trial.shown > 0)) {
        tokeru_gomoku_trial_go_to(&results->trial, get_win(self), results->trial.shown + steps);
        tokeru_model_changed(TOKERU_MODEL(self), TOKERU_PART_ANSWER);
    } else {
        tokeru_gomoku_go_to(TOKERU_MODEL(self), tokeru_gomoku_model_get_state(self)->ply + steps);
    }
}

static void finalize(GObject *object)
{
    g_clear_object(&TOKERU_GOMOKU_MODEL(object)->results.move_table);
    G_OBJECT_CLASS(tokeru_gomoku_model_parent_class)->finalize(object);
}

static void tokeru_gomoku_model_class_init(TokeruGomokuModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    TOKERU_MODEL_CLASS(class)->state_kind = &tokeru_gomoku_state_kind;
    TOKERU_MODEL_CLASS(class)->state_changed = state_changed;
    TOKERU_MODEL_CLASS(class)->results = result_kinds;
    TOKERU_MODEL_CLASS(class)->result_count = G_N_ELEMENTS(result_kinds);
}

static void tokeru_gomoku_model_init(TokeruGomokuModel *self)
{
    self->results.move_table = tokeru_table_new();
}
