/* The house rules that are a choice among a few values. The command line, the saved state and the
 * page all go by this one table. */
#pragma once

#include "solvers/shiritori/rules.h"

typedef enum {
    TOKERU_SHIRITORI_SETTING_BY,
    TOKERU_SHIRITORI_SETTING_DAKUTEN,
    TOKERU_SHIRITORI_SETTING_SMALL,
    TOKERU_SHIRITORI_SETTING_LONG,
    TOKERU_SHIRITORI_SETTING_SYMBOLS,
    TOKERU_SHIRITORI_SETTING_DUPLICATES,
    TOKERU_SHIRITORI_SETTING_COUNT,
} TokeruShiritoriSetting;

#define TOKERU_SHIRITORI_MOST_VALUES 3

typedef struct {
    const char *key;
    const char *values[TOKERU_SHIRITORI_MOST_VALUES + 1]; /* as in the solver's enumeration */
} TokeruShiritoriSpelling;

const TokeruShiritoriSpelling *tokeru_shiritori_setting_spelling(TokeruShiritoriSetting setting);

/* Sets the rules that `settings`, a value for each setting, decide. */
void tokeru_shiritori_settings_apply(const int *settings, TokeruShiritoriRules *rules);
