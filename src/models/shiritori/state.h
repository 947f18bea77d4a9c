/* All that the user has entered for shiritori: the lists, each with its edits and the rules that
 * concern its names, and the rules that hold for all. */
#pragma once

#include "models/shiritori/answer.h"
#include "models/shiritori/name-list.h"
#include "models/shiritori/settings.h"
#include "models/state.h"

#define TOKERU_SHIRITORI_LIST_LIMIT 200

typedef enum {
    TOKERU_SHIRITORI_AIM_LONGEST,
    TOKERU_SHIRITORI_AIM_LOOP,
    TOKERU_SHIRITORI_AIM_SHORTEST,
} TokeruShiritoriAim;

typedef struct {
    TokeruState base;
    GArray *lists; /* the built-in ones come first */
    int current;
    int settings[TOKERU_SHIRITORI_SETTING_COUNT];
    bool ignore_brackets;
    int aim;
    int min_length;
} TokeruShiritoriState;

extern const TokeruStateKind tokeru_shiritori_state_kind;

/* The current one. It may be changed only in a state that is not yet shared. */
TokeruShiritoriNameList *tokeru_shiritori_state_list(const TokeruShiritoriState *state);

/* Makes `names` the current list: a new one, or the one that holds them already. */
bool tokeru_shiritori_state_add_list(TokeruShiritoriState *state, TokeruShiritoriNames *names,
                                     const char *title, GError **error);

/* Blocks. */
TokeruShiritoriLexicon *tokeru_shiritori_state_make_lexicon(const TokeruShiritoriState *state,
                                                            TokeruProgress *progress,
                                                            GError **error);
bool tokeru_shiritori_state_same_lexicon(const TokeruShiritoriState *a,
                                         const TokeruShiritoriState *b);

/* A fixed word that no longer plays counts as not fixed. */
TokeruShiritoriQuestion tokeru_shiritori_state_question(const TokeruShiritoriState *state,
                                                        const TokeruShiritoriLexicon *lexicon);
