#include "models/shiritori/settings.h"

const TokeruShiritoriSpelling *tokeru_shiritori_setting_spelling(TokeruShiritoriSetting setting)
{
    static const TokeruShiritoriSpelling spellings[] = {
        [TOKERU_SHIRITORI_SETTING_BY] = {"by", {"words", "chars"}},
        [TOKERU_SHIRITORI_SETTING_DAKUTEN] = {"dakuten", {"ignore", "strict"}},
        [TOKERU_SHIRITORI_SETTING_SMALL] = {"small", {"large", "drop", "unit"}},
        [TOKERU_SHIRITORI_SETTING_LONG] = {"long", {"drop", "vowel"}},
        [TOKERU_SHIRITORI_SETTING_SYMBOLS] = {"symbols", {"keep", "strip"}},
        [TOKERU_SHIRITORI_SETTING_DUPLICATES] = {"duplicates", {"name", "reading", "keep"}},
    };
    return &spellings[setting];
}

void tokeru_shiritori_settings_apply(const int *settings, TokeruShiritoriRules *rules)
{
    rules->dakuten = settings[TOKERU_SHIRITORI_SETTING_DAKUTEN];
    rules->small = settings[TOKERU_SHIRITORI_SETTING_SMALL];
    rules->long_vowel = settings[TOKERU_SHIRITORI_SETTING_LONG];
    rules->symbols = settings[TOKERU_SHIRITORI_SETTING_SYMBOLS];
    rules->duplicates = settings[TOKERU_SHIRITORI_SETTING_DUPLICATES];
}
