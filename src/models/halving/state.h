#pragma once

#include "formats/halving/cases.h"
#include "models/state.h"

#define TOKERU_HALVING_LONGEST_ATTEMPT 200

typedef struct {
    TokeruState base;
    TokeruHalvingCases *cases;
    TokeruHalvingCases *original; /* as the file had them, or NULL without a file */
    char *file_name;              /* a GRefString, with `original` */
    int puzzle_moves;             /* for a new puzzle */
    bool has_doubt;               /* the cases have a warning that is still to be shown */
    guint selected;
    TokeruHalvingRules rules;
    TokeruLayout layout;
    TokeruCommas commas;
    char attempt[TOKERU_HALVING_LONGEST_ATTEMPT + 1]; /* the user's moves on the selected case */
} TokeruHalvingState;

enum {
    TOKERU_HALVING_NEW_PUZZLE,
    TOKERU_HALVING_FILE,
    TOKERU_HALVING_BEST,
    TOKERU_HALVING_ATTEMPT,
    TOKERU_HALVING_FORCING,
    TOKERU_HALVING_RESULT_COUNT
};

/* The groups of settings. */
enum {
    TOKERU_HALVING_RULES = 1 << 0,
    TOKERU_HALVING_READING = 1 << 1,
    TOKERU_HALVING_MAKING = 1 << 2,
};

extern const TokeruSetting tokeru_halving_settings[];
extern const TokeruStateKind tokeru_halving_state_kind;

/* A new state with the options of `state`. Takes `cases`; NULL for NULL. */
TokeruHalvingState *tokeru_halving_state_with_cases(const TokeruHalvingState *state,
                                                    TokeruHalvingCases *cases);

TokeruHalvingNumbers tokeru_halving_state_get_numbers(const TokeruHalvingState *state);

/* How many cases are not as the file has them. */
guint tokeru_halving_state_count_changes(const TokeruHalvingState *state);

/* Whether it has the numbers that the tab first opens on. */
bool tokeru_halving_state_is_example(const void *state);
