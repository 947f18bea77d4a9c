#include "models/gomoku/model.h"

#include "formats/number.h"

#include <glib/gi18n-lib.h>

#define HINT_SECONDS 1.0
#define ESTIMATE_SECONDS 10.0
/* The job bar would make the board jump at every move, so only long thought shows it. */
#define MOST_UNANNOUNCED_SECONDS 3

struct _TokeruGomokuModel {
    TokeruModel parent_instance;
    TokeruGomokuTrial trial; /* without a `win` while there is none */
    TokeruTable *steps;
};

G_DEFINE_FINAL_TYPE(TokeruGomokuModel, tokeru_gomoku_model, TOKERU_TYPE_MODEL)

const TokeruGomokuState *tokeru_gomoku_model_get_state(TokeruGomokuModel *self)
{
    return tokeru_model_get_state(TOKERU_MODEL(self));
}

static bool same_position(const void *old, const void *state)
{
    const TokeruGomokuState *a = old, *b = state;
    return !memcmp(&a->study->position, &b->study->position, sizeof a->study->position);
}

static bool same_attacked_position(const void *old, const void *state)
{
    const TokeruGomokuState *a = old, *b = state;
    return same_position(a, b) && a->focus.tries_defence == b->focus.tries_defence &&
           (!b->focus.tries_defence || a->focus.defence == b->focus.defence);
}

static bool same_game(const void *old, const void *state)
{
    const TokeruGomokuStudy *a = ((const TokeruGomokuState *)old)->study;
    const TokeruGomokuStudy *b = ((const TokeruGomokuState *)state)->study;
    gsize size = a->game->moves->len * sizeof(TokeruGomokuMove);
    return !memcmp(&a->game->start, &b->game->start, sizeof a->game->start) &&
           a->game->moves->len == b->game->moves->len &&
           (size == 0 || !memcmp(a->game->moves->data, b->game->moves->data, size)) &&
           tokeru_gomoku_study_get_recorded(a) == tokeru_gomoku_study_get_recorded(b);
}

static bool same_file(const void *old, const void *state)
{
    const TokeruGomokuState *a = old, *b = state;
    return a->file == b->file && a->file_rule == b->file_rule &&
           (!b->file || b->file->records || a->study->tree.rules.run == b->study->tree.rules.run);
}

static bool asks(const TokeruGomokuState *state, TokeruGomokuQuestion question)
{
    return state->options.question == question && tokeru_gomoku_state_is_searchable(state);
}

static bool asks_defence(const void *state)
{
    return asks(state, TOKERU_GOMOKU_ASK_DEFENCE);
}

static bool asks_win(const void *state)
{
    return asks(state, TOKERU_GOMOKU_ASK_WIN) ||
           (asks_defence(state) && ((const TokeruGomokuState *)state)->focus.tries_defence);
}

static bool asks_first_moves(const void *state)
{
    return asks_win(state) && ((const TokeruGomokuState *)state)->focus.asks_first_moves;
}

static bool asks_hint(const void *state)
{
    return ((const TokeruGomokuState *)state)->options.question == TOKERU_GOMOKU_ASK_HINT &&
           tokeru_gomoku_state_is_playable(state);
}

/* Not on the computer's turn, which needs the processor. */
static bool is_estimated(const void *state)
{
    return tokeru_gomoku_state_is_searchable(state) &&
           !tokeru_gomoku_state_is_solved_outright(state) &&
           !tokeru_gomoku_state_awaits_computer(state);
}

static bool is_solved_outright(const void *state)
{
    return tokeru_gomoku_state_is_solved_outright(state);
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

static bool is_problem(const void *state)
{
    return tokeru_gomoku_state_is_searchable(state);
}

static bool awaits_defence(const void *state)
{
    return ((const TokeruGomokuState *)state)->focus.attempt.stage == TOKERU_GOMOKU_ATTEMPT_WAITING;
}

static bool solves_all(const void *state)
{
    return has_file(state) && ((const TokeruGomokuState *)state)->solves_all;
}

static TokeruGomokuPosition get_attacked_position(const TokeruGomokuState *state)
{
    TokeruGomokuPosition position = state->study->position;
    if (state->focus.tries_defence)
        tokeru_gomoku_position_play(&position, state->focus.defence);
    return position;
}

static void *find_win(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = request->state;
    TokeruGomokuPosition position = get_attacked_position(state);
    return tokeru_gomoku_analyse_win(&position, state->options.threat_fours, progress);
}

static void *find_defence(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = request->state;
    return tokeru_gomoku_analyse_defence(&state->study->position, state->options.threat_fours,
                                         progress);
}

static void *find_hint(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = request->state;
    TokeruGomokuPlayer player = {TOKERU_GOMOKU_MAX_LEVEL, HINT_SECONDS};
    return tokeru_gomoku_analyse_move(&state->study->position, player, progress);
}

static void *find_first_moves(const TokeruRequest *request, TokeruProgress *progress,
                              GError **error)
{
    const TokeruGomokuState *state = request->state;
    TokeruGomokuPosition position = get_attacked_position(state);
    return tokeru_gomoku_find_first_moves(&position, state->options.threat_fours, progress);
}

static void list_steps(TokeruGomokuModel *self)
{
    const TokeruGomokuState *state = tokeru_gomoku_model_get_state(self);
    tokeru_table_take_rows(self->steps, self->trial.win ? tokeru_gomoku_trial_rows(&self->trial)
                                                        : tokeru_gomoku_line_rows(state->study));
}

static void start_trial(TokeruModel *model)
{
    TokeruGomokuModel *self = TOKERU_GOMOKU_MODEL(model);
    const TokeruGomokuAnalysis *win = tokeru_model_get_result(model, TOKERU_GOMOKU_WIN)->value;
    self->trial = (TokeruGomokuTrial){win && win->line.count > 0 ? win : NULL};
    if (self->trial.win)
        tokeru_gomoku_trial_go_to(&self->trial, 0);
    /* A win by threats has no one line to read off, so it starts by asking for a defence. */
    if (self->trial.win && win->vct && !tokeru_gomoku_model_get_state(self)->options.setting_up)
        tokeru_gomoku_trial_go_to(&self->trial, 1);
    list_steps(self);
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

static void *estimate(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = request->state;
    TokeruGomokuEstimate *found = g_new(TokeruGomokuEstimate, 1);
    tokeru_gomoku_think(&state->study->position,
                        (TokeruGomokuThinking){TOKERU_GOMOKU_USUAL_CHOICES, ESTIMATE_SECONDS},
                        progress, found);
    return found;
}

static void *solve_outright(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = request->state;
    TokeruGomokuPerfectPlay *play = g_new(TokeruGomokuPerfectPlay, 1);
    tokeru_gomoku_solve(&state->study->position, true, progress, play);
    return play;
}

static void *review_game(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = request->state;
    TokeruGomokuReviewRequest asked = {true, state->options.threat_fours,
                                       tokeru_gomoku_study_get_recorded(state->study), true,
                                       tokeru_gomoku_study_number(state->study, 0)};
    return tokeru_gomoku_review_new(state->study->game, asked, progress);
}

static void *solve_problem(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = request->state;
    return tokeru_gomoku_solve_problem(&state->study->position, state->options.threat_fours,
                                       progress);
}

static void *answer_attempt(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = request->state;
    TokeruGomokuAttempt *attempt = g_memdup2(&state->focus.attempt, sizeof *attempt);
    tokeru_gomoku_attempt_answer(attempt, &state->study->position, state->options.threat_fours,
                                 progress);
    return attempt;
}

static void play_defence(TokeruModel *model)
{
    const TokeruGomokuAttempt *attempt =
        tokeru_model_get_result(model, TOKERU_GOMOKU_ATTEMPT)->value;
    if (!attempt)
        return;
    TokeruGomokuFocus focus = ((const TokeruGomokuState *)tokeru_model_get_state(model))->focus;
    focus.attempt = *attempt;
    tokeru_gomoku_set_focus(model, &focus);
}

static void *summarise(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = request->state;
    return tokeru_gomoku_summarise(state->file, tokeru_gomoku_state_get_file_rules(state),
                                   progress);
}

static void *solve_all(const TokeruRequest *request, TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *state = request->state;
    return tokeru_gomoku_solve_all(state->file, tokeru_gomoku_state_get_file_rules(state),
                                   state->options.threat_fours, progress);
}

#define FREE_ANALYSIS ((GDestroyNotify)tokeru_gomoku_analysis_free)
#define ROWS(function) ((TokeruRows * (*)(const void *))(function))

static const TokeruResultKind result_kinds[] = {
    [TOKERU_GOMOKU_WIN] = {N_("Looking for a win"), find_win, FREE_ANALYSIS, same_attacked_position,
                           .applies = asks_win, .describe_count = describe_positions,
                           .changed = start_trial},
    [TOKERU_GOMOKU_DEFENCE] = {N_("Looking for a defence"), find_defence, FREE_ANALYSIS,
                               same_position, .applies = asks_defence},
    [TOKERU_GOMOKU_HINT] = {NULL, find_hint, FREE_ANALYSIS, same_position, .applies = asks_hint},
    [TOKERU_GOMOKU_FIRST_MOVES] = {N_("Trying every first move"), find_first_moves, g_free,
                                   same_attacked_position, .applies = asks_first_moves},
    [TOKERU_GOMOKU_QUICK_REPLY] = {NULL, think, g_free, same_position,
                                   .applies = awaits_quick_reply, .always = true,
                                   .changed = play_reply},
    [TOKERU_GOMOKU_SLOW_REPLY] = {N_("Thinking"), think, g_free, same_position,
                                  .applies = awaits_slow_reply, .always = true, .indivisible = true,
                                  .changed = play_reply},
    [TOKERU_GOMOKU_ESTIMATE] = {N_("Analysing"), estimate, g_free, same_position,
                                .applies = is_estimated, .rows = ROWS(tokeru_gomoku_estimate_rows)},
    [TOKERU_GOMOKU_PERFECT_PLAY] = {N_("Trying every move"), solve_outright, g_free, same_position,
                                    .applies = is_solved_outright,
                                    .describe_count = describe_positions,
                                    .rows = ROWS(tokeru_gomoku_perfect_play_rows)},
    [TOKERU_GOMOKU_REVIEW] = {N_("Reviewing the game"), review_game,
                              (GDestroyNotify)tokeru_gomoku_review_free, same_game,
                              .applies = shows_game, .rows = ROWS(tokeru_gomoku_review_remarks)},
    [TOKERU_GOMOKU_PROBLEM] = {N_("Checking the problem"), solve_problem, FREE_ANALYSIS,
                               same_position, .applies = is_problem},
    [TOKERU_GOMOKU_ATTEMPT] = {N_("Looking for a defence"), answer_attempt, g_free, same_position,
                               .applies = awaits_defence, .indivisible = true,
                               .changed = play_defence},
    [TOKERU_GOMOKU_SUMMARY] = {N_("Judging the file"), summarise,
                               (GDestroyNotify)tokeru_gomoku_summary_unref, same_file,
                               .applies = has_file, .always = true,
                               .rows = ROWS(tokeru_gomoku_summary_rows)},
    [TOKERU_GOMOKU_SOLUTIONS] = {N_("Solving the problems"), solve_all,
                                 (GDestroyNotify)tokeru_gomoku_solutions_unref, same_file,
                                 .applies = solves_all, .goes_on = true,
                                 .rows = ROWS(tokeru_gomoku_solutions_rows)},
};

static bool same_line(const TokeruGomokuStudy *a, const TokeruGomokuStudy *b)
{
    guint last = a->line->len - 1;
    return a->tree.root == b->tree.root && a->line->len == b->line->len &&
           tokeru_gomoku_study_step(a, last)->node == tokeru_gomoku_study_step(b, last)->node;
}

static void state_changed(TokeruModel *model, const void *old_state)
{
    TokeruGomokuModel *self = TOKERU_GOMOKU_MODEL(model);
    const TokeruGomokuState *old = old_state, *state = tokeru_model_get_state(model);
    const TokeruGomokuFile *file = state->file;
    if (state->options.setting_up && self->trial.shown > 0)
        start_trial(model);
    if (!old || !same_line(old->study, state->study))
        list_steps(self);
    if (old && state->in_file && file->records && file == old->file &&
        state->selected != old->selected) {
        g_autofree char *skipped =
            tokeru_gomoku_describe_skipped(file->records->pdata[state->selected], true);
        if (skipped)
            tokeru_model_notice(model, skipped);
    }
}

const TokeruResult *tokeru_gomoku_model_get_answer(TokeruGomokuModel *self)
{
    const TokeruGomokuState *state = tokeru_gomoku_model_get_state(self);
    int index = asks_win(state)       ? TOKERU_GOMOKU_WIN
                : asks_defence(state) ? TOKERU_GOMOKU_DEFENCE
                                      : TOKERU_GOMOKU_HINT;
    return index != TOKERU_GOMOKU_HINT || asks_hint(state)
               ? tokeru_model_get_result(TOKERU_MODEL(self), index)
               : NULL;
}

const TokeruGomokuTrial *tokeru_gomoku_model_get_trial(TokeruGomokuModel *self)
{
    return self->trial.win ? &self->trial : NULL;
}

TokeruTable *tokeru_gomoku_model_get_steps(TokeruGomokuModel *self)
{
    return self->steps;
}

TokeruGomokuPosition tokeru_gomoku_model_get_position(TokeruGomokuModel *self)
{
    return self->trial.win ? tokeru_gomoku_trial_get_position(&self->trial)
                           : get_attacked_position(tokeru_gomoku_model_get_state(self));
}

const TokeruGomokuVerdict *tokeru_gomoku_model_get_exhibit_verdict(TokeruGomokuModel *self)
{
    const TokeruGomokuState *state = tokeru_gomoku_model_get_state(self);
    const TokeruGomokuSummary *summary =
        tokeru_model_get_result(TOKERU_MODEL(self), TOKERU_GOMOKU_SUMMARY)->value;
    return state->exhibit && summary && state->selected < summary->count
               ? &summary->verdicts[state->selected]
               : NULL;
}

static bool is_known_to_lose(TokeruModel *model, TokeruGomokuPoint point)
{
    const TokeruGomokuAnalysis *analysis =
        tokeru_model_get_result(model, TOKERU_GOMOKU_DEFENCE)->value;
    return analysis && analysis->weighed.effects[point] == TOKERU_GOMOKU_EFFECT_LOSES;
}

void tokeru_gomoku_model_activate(TokeruGomokuModel *self, TokeruGomokuPoint point)
{
    TokeruModel *model = TOKERU_MODEL(self);
    TokeruGomokuFocus focus = tokeru_gomoku_model_get_state(self)->focus;
    if (self->trial.shown > 0) {
        if (!tokeru_gomoku_trial_defend(&self->trial, point))
            return;
        list_steps(self);
        tokeru_model_changed(model, TOKERU_PART_ANSWER);
    } else if (is_known_to_lose(model, point)) {
        focus.tries_defence = true;
        focus.defence = point;
        tokeru_gomoku_set_focus(model, &focus);
    } else {
        tokeru_gomoku_play(model, point);
    }
}

void tokeru_gomoku_model_go_to(TokeruGomokuModel *self, int step)
{
    if (!self->trial.win) {
        tokeru_gomoku_go_to(TOKERU_MODEL(self), MAX(step, 0));
        return;
    }
    tokeru_gomoku_trial_go_to(&self->trial, step);
    if (step <= 0)
        list_steps(self);
    tokeru_model_changed(TOKERU_MODEL(self), TOKERU_PART_ANSWER);
}

void tokeru_gomoku_model_keep_trial(TokeruGomokuModel *self)
{
    const TokeruGomokuState *state = tokeru_gomoku_model_get_state(self);
    if (!self->trial.win)
        return;
    g_autoptr(GArray) moves = tokeru_gomoku_trial_list_moves(&self->trial);
    TokeruGomokuMove defence = {state->focus.defence, state->study->position.to_move};
    if (state->focus.tries_defence)
        g_array_prepend_val(moves, defence);
    tokeru_gomoku_play_line(TOKERU_MODEL(self), moves);
}

static void finalize(GObject *object)
{
    g_clear_object(&TOKERU_GOMOKU_MODEL(object)->steps);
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
    self->steps = tokeru_table_new();
}
