/* The part of the model behind the views of the algebra. It works only on the topic that is on
 * show, and keeps what it has found for as long as that holds. */
#pragma once

#include "models/lights/analysis.h"
#include "models/model.h"
#include "models/table.h"

/* tokeru_model_want() takes the bit of one. The game needs no study. */
typedef enum {
    TOKERU_LIGHTS_GAME,
    TOKERU_LIGHTS_QUIET_PATTERNS,
    TOKERU_LIGHTS_SOLUTIONS,
    TOKERU_LIGHTS_ALL_BOARDS,
} TokeruLightsTopic;

/* For others to read. Each pointer is NULL until it is known. */
typedef struct {
    TokeruModel *model;
    TokeruJob *job;
    TokeruLightsTopic topic;
    char *obstacle; /* why the topic has no answer */

    TokeruLightsAnalysis *analysis;
    int pattern_index;
    TokeruLightsGrid *pattern;
    TokeruRows *solutions, *boards;
    TokeruTable *solutions_table, *boards_table;
} TokeruLightsStudy;

TokeruLightsStudy *tokeru_lights_study_new(TokeruModel *model);
void tokeru_lights_study_free(TokeruLightsStudy *study);

/* The model's board has changed, or work that was stopped is wanted again. */
void tokeru_lights_study_follow(TokeruLightsStudy *study, bool same_shape);

void tokeru_lights_study_set_topic(TokeruLightsStudy *study, TokeruLightsTopic topic);
void tokeru_lights_study_choose_pattern(TokeruLightsStudy *study, int index);
