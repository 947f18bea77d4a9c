#include "models/lights/study.h"

#include "models/lights/model.h"

#include <glib/gi18n-lib.h>

typedef TokeruLightsStudy Study;

/* The input of the job, and with the last fields filled in, its result. */
typedef struct {
    TokeruLightsState *state;
    TokeruLightsTopic topic;
    int pattern_index;
    TokeruLightsAnalysis *analysis; /* going in, NULL unless it is known */
    TokeruLightsGrid *pattern;
    TokeruRows *rows;
    GError *error;
} Lesson;

static void lesson_free(void *data)
{
    Lesson *lesson = data;
    tokeru_state_unref(lesson->state);
    g_clear_pointer(&lesson->analysis, tokeru_lights_analysis_unref);
    g_clear_pointer(&lesson->pattern, tokeru_lights_grid_unref);
    g_clear_pointer(&lesson->rows, tokeru_rows_unref);
    g_clear_error(&lesson->error);
    g_free(lesson);
}

static void *work_out(void *input, TokeruProgress *progress, GError **error)
{
    Lesson *lesson = input;
    const TokeruLightsState *state = lesson->state;
    if (!lesson->analysis)
        lesson->analysis =
            tokeru_lights_analysis_new(&state->rules, state->goal, progress, &lesson->error);
    if (!lesson->analysis)
        return lesson;
    if (lesson->topic == TOKERU_LIGHTS_SOLUTIONS) {
        g_autoptr(TokeruLightsGrid) need =
            tokeru_lights_grid_new_need(state->board, state->goal, state->rules.states);
        lesson->rows =
            tokeru_lights_analysis_list_solutions(lesson->analysis, need, progress, &lesson->error);
    } else if (lesson->topic == TOKERU_LIGHTS_ALL_BOARDS) {
        lesson->rows = tokeru_lights_analysis_count_boards(lesson->analysis, &state->rules,
                                                           state->goal, progress, &lesson->error);
    } else if (lesson->pattern_index < lesson->analysis->shown) {
        lesson->pattern = tokeru_lights_analysis_pattern(lesson->analysis, lesson->pattern_index);
    }
    return lesson;
}

/* Takes `rows`, which may be NULL. */
static void set_rows(TokeruRows **kept, TokeruTable *table, TokeruRows *rows)
{
    g_clear_pointer(kept, tokeru_rows_unref);
    *kept = rows;
    tokeru_table_take_rows(table, rows ? tokeru_rows_ref(rows) : NULL);
}

static void take_lesson(void *model, void *result, bool finished)
{
    Study *study = tokeru_lights_model_get_study(model);
    Lesson *lesson = result;
    if (!study->analysis)
        study->analysis = g_steal_pointer(&lesson->analysis);
    if (lesson->error)
        study->obstacle = g_strdup(lesson->error->message);
    else if (lesson->topic == TOKERU_LIGHTS_SOLUTIONS)
        set_rows(&study->solutions, study->solutions_table, g_steal_pointer(&lesson->rows));
    else if (lesson->topic == TOKERU_LIGHTS_ALL_BOARDS)
        set_rows(&study->boards, study->boards_table, g_steal_pointer(&lesson->rows));
    else
        study->pattern = g_steal_pointer(&lesson->pattern);
    lesson_free(lesson);
    tokeru_model_changed(model, TOKERU_PART_ANSWER);
}

static bool is_known(const Study *study)
{
    switch (study->topic) {
    case TOKERU_LIGHTS_QUIET_PATTERNS:
        return study->pattern || (study->analysis && study->analysis->shown == 0);
    case TOKERU_LIGHTS_SOLUTIONS:
        return study->solutions;
    case TOKERU_LIGHTS_ALL_BOARDS:
        return study->boards;
    default:
        return true;
    }
}

static void resume(Study *study)
{
#define KIND(text)                                                                                 \
    {                                                                                              \
        .label = (text), .work = work_out, .free_result = lesson_free, .deliver = take_lesson      \
    }
    static const TokeruJobKind kinds[] = {
        [TOKERU_LIGHTS_QUIET_PATTERNS] = KIND(N_("Finding quiet patterns")),
        [TOKERU_LIGHTS_SOLUTIONS] = KIND(N_("Listing solutions")),
        [TOKERU_LIGHTS_ALL_BOARDS] = KIND(N_("Counting boards")),
    };
#undef KIND
    g_clear_pointer(&study->obstacle, g_free);
    tokeru_job_discard(study->job);
    if (is_known(study))
        return;
    Lesson lesson = {
        .state = tokeru_state_ref(tokeru_model_get_state(study->model)),
        .topic = study->topic,
        .pattern_index = study->pattern_index,
        .analysis = study->analysis ? tokeru_lights_analysis_ref(study->analysis) : NULL,
    };
    tokeru_job_start(study->job, &kinds[study->topic], g_memdup2(&lesson, sizeof lesson));
}

static void forget(Study *study, bool shape_too)
{
    set_rows(&study->solutions, study->solutions_table, NULL);
    if (!shape_too)
        return;
    set_rows(&study->boards, study->boards_table, NULL);
    g_clear_pointer(&study->analysis, tokeru_lights_analysis_unref);
    g_clear_pointer(&study->pattern, tokeru_lights_grid_unref);
    study->pattern_index = 0;
}

void tokeru_lights_study_follow(Study *study, bool same_shape)
{
    forget(study, !same_shape);
    resume(study);
}

void tokeru_lights_study_set_topic(Study *study, TokeruLightsTopic topic)
{
    study->topic = topic;
    resume(study);
}

void tokeru_lights_study_choose_pattern(Study *study, int index)
{
    study->pattern_index = index;
    g_clear_pointer(&study->pattern, tokeru_lights_grid_unref);
    resume(study);
}

Study *tokeru_lights_study_new(TokeruModel *model)
{
    Study *study = g_new0(Study, 1);
    study->model = model;
    study->job = tokeru_model_add_search(model, 0);
    study->solutions_table = tokeru_table_new();
    study->boards_table = tokeru_table_new();
    return study;
}

void tokeru_lights_study_free(Study *study)
{
    forget(study, true);
    g_object_unref(study->solutions_table);
    g_object_unref(study->boards_table);
    g_free(study->obstacle);
    g_free(study);
}
