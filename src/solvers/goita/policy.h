/* What a practised player would do at a glance: a small network, fitted to Tokeru's own play by
 * build-aux/train-goita.c.
 *
 * A move is made in two steps, the first piece (or a pass) and then the attack. Each option of a
 * step is described by features that are on or off, and gets a score in points; only differences
 * between the scores of one step mean anything. The features come from the table and one seat's
 * secret alone. Sums are in whole numbers, so every machine gives the same scores. */
#pragma once

#include "solvers/goita/seen.h"

#define TOKERU_GOITA_FEATURES 976
#define TOKERU_GOITA_FIRST_LAYER 64
#define TOKERU_GOITA_SECOND_LAYER 16

/* A weight of 1, and the points that an output of 1 stands for. */
#define TOKERU_GOITA_WEIGHT_UNIT 128
#define TOKERU_GOITA_OUTPUT_POINTS 10

typedef struct {
    int16_t first[TOKERU_GOITA_FEATURES][TOKERU_GOITA_FIRST_LAYER];
    int16_t second[TOKERU_GOITA_SECOND_LAYER][TOKERU_GOITA_FIRST_LAYER];
    int16_t output[TOKERU_GOITA_SECOND_LAYER];
} TokeruGoitaPolicy;

extern const TokeruGoitaPolicy tokeru_goita_trained_policy;

/* An option is a kind, or this. */
#define TOKERU_GOITA_PASS_OPTION TOKERU_GOITA_KINDS
#define TOKERU_GOITA_OPTIONS (TOKERU_GOITA_KINDS + 1)

/* A step of the seat whose turn it is. */
typedef struct {
    const TokeruGoitaTable *table;
    const TokeruGoitaSecret *secret;
    int first; /* the piece already laid, or TOKERU_GOITA_NOBODY in the first step */
} TokeruGoitaStep;

typedef struct {
    int length;
    uint8_t options[TOKERU_GOITA_OPTIONS];
    float scores[TOKERU_GOITA_OPTIONS];
} TokeruGoitaScores;

typedef struct {
    int length;
    uint16_t on[TOKERU_GOITA_FEATURES / 4];
} TokeruGoitaFeatures;

/* Each adds to `features`. An option's input is the step's features and its own. */
void tokeru_goita_describe_step(TokeruGoitaStep step, TokeruGoitaFeatures *features);
void tokeru_goita_describe_option(TokeruGoitaStep step, int option, TokeruGoitaFeatures *features);

/* The legal options. */
void tokeru_goita_score_step(const TokeruGoitaPolicy *policy, TokeruGoitaStep step,
                             TokeruGoitaScores *scores);
