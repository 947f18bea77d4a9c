/* All that the user has entered for shiritori: the lists, each with its edits and the rules that
 * concern its names, and the rules that hold for all. */
#pragma once

#include "models/shiritori/answer.h"
#include "models/shiritori/name-list.h"
#include "models/state.h"
#include "solvers/shiritori/opponent.h"

#define TOKERU_SHIRITORI_LIST_LIMIT 200

/* The results. */
enum {
    TOKERU_SHIRITORI_GUESSES,
    TOKERU_SHIRITORI_WORDS,
    TOKERU_SHIRITORI_CHAINS,
    TOKERU_SHIRITORI_COUNT,
    TOKERU_SHIRITORI_ANSWER,
    TOKERU_SHIRITORI_OPENINGS, /* a TokeruShiritoriAnalysis of the first word */
    TOKERU_SHIRITORI_REPLIES,  /* one of the line that is followed */
    TOKERU_SHIRITORI_TURN,     /* the game's TokeruShiritoriTurn; the next three are in play.h */
    TOKERU_SHIRITORI_MOVE,
    TOKERU_SHIRITORI_HINT,
    TOKERU_SHIRITORI_REVIEW,
    TOKERU_SHIRITORI_RESULT_COUNT,
};

/* The groups of settings. */
enum {
    TOKERU_SHIRITORI_GOAL = 1 << 0,
    TOKERU_SHIRITORI_MAIN_RULES = 1 << 1,
    TOKERU_SHIRITORI_LETTER_RULES = 1 << 2,
    TOKERU_SHIRITORI_WORD_RULES = 1 << 3,
    TOKERU_SHIRITORI_GAME = 1 << 4,
};

typedef enum {
    TOKERU_SHIRITORI_AIM_LONGEST,
    TOKERU_SHIRITORI_AIM_LOOP,
    TOKERU_SHIRITORI_AIM_SHORTEST,
} TokeruShiritoriAim;

typedef enum {
    TOKERU_SHIRITORI_USER_OPENS,
    TOKERU_SHIRITORI_COMPUTER_OPENS,
} TokeruShiritoriOpener;

typedef struct {
    TokeruState base;
    GArray *lists; /* the built-in ones come first */
    int current;
    TokeruShiritoriRules rules; /* without its texts, which each list has for itself */
    TokeruShiritoriMeasure by;
    TokeruShiritoriAim aim;
    int min_length;
    TokeruShiritoriLevel level;
    TokeruShiritoriOpener opener;
} TokeruShiritoriState;

extern const TokeruSetting tokeru_shiritori_settings[];
extern const TokeruStateKind tokeru_shiritori_state_kind;

/* The current one. It may be changed only in a state that is not yet shared. */
TokeruShiritoriNameList *tokeru_shiritori_state_list(const TokeruShiritoriState *state);

/* Makes `names` the current list: a new one, or the one that holds them already. */
bool tokeru_shiritori_state_add_list(TokeruShiritoriState *state, TokeruShiritoriNames *names,
                                     const char *title, GError **error);

/* Blocks, as does the next, which takes its result. */
TokeruShiritoriGuesses *tokeru_shiritori_state_make_guesses(const TokeruShiritoriState *state,
                                                            TokeruProgress *progress,
                                                            GError **error);
TokeruShiritoriLexicon *tokeru_shiritori_state_make_lexicon(const TokeruShiritoriState *state,
                                                            const TokeruShiritoriGuesses *guesses,
                                                            TokeruProgress *progress,
                                                            GError **error);

/* A fixed or included word that no longer plays is passed over. */
TokeruShiritoriQuestion tokeru_shiritori_state_question(const TokeruShiritoriState *state,
                                                        const TokeruShiritoriLexicon *lexicon);
