/* The options that hold for every list. */
#include "models/shiritori/state.h"

#include <glib/gi18n-lib.h>

#define CHOICE(member) TOKERU_CHOICE(TokeruShiritoriState, member)
#define WORDS (1U << TOKERU_SHIRITORI_WORDS)
#define ANSWER (1U << TOKERU_SHIRITORI_ANSWER)

static bool plays_kana(const void *state)
{
    return tokeru_shiritori_name_list_is_japanese(tokeru_shiritori_state_list(state));
}

/* The words said so far would otherwise change hands. */
static bool clear_game(void *state, GError **error)
{
    TokeruShiritoriPicks *picks = &tokeru_shiritori_state_list(state)->picks;
    tokeru_shiritori_picks_set(picks, TOKERU_SHIRITORI_SAID, NULL);
    picks->computer_has_win = false;
    return true;
}

const TokeruSetting tokeru_shiritori_settings[] = {
    {"aim", CHOICE(aim),
     .choices = {{"longest", N_("Longest chain")},
                 {"loop", N_("Longest loop")},
                 {"shortest", N_("Shortest chain")}},
     .affects = ANSWER, .groups = TOKERU_SHIRITORI_GOAL, .title = N_("Find")},
    {"by", CHOICE(by), .choices = {{"words", N_("Words")}, {"chars", N_("Characters")}},
     .affects = ANSWER, .groups = TOKERU_SHIRITORI_GOAL, .help = N_("What a chain is measured in"),
     .title = N_("Measure in")},
    {"dakuten", CHOICE(rules.dakuten),
     .choices = {{"ignore", N_("Ignore (ガ = カ)")}, {"strict", N_("Strict (ガ ≠ カ)")}},
     .affects = WORDS, .groups = TOKERU_SHIRITORI_MAIN_RULES,
     .help = N_("Whether ガ links with カ"), .title = N_("Voicing marks"),
     .gloss = N_("Whether ガ links with カ"), .matters = plays_kana},
    {"small", CHOICE(rules.small),
     .choices = {{"large", N_("ティ ends in イ")},
                 {"drop", N_("ティ ends in テ")},
                 {"unit", N_("ティ ends in ティ")}},
     .affects = WORDS, .groups = TOKERU_SHIRITORI_LETTER_RULES,
     .help = N_("Whether ティ ends in イ, テ or ティ"), .title = N_("Small kana"),
     .matters = plays_kana},
    {"long", CHOICE(rules.long_vowel),
     .choices = {{"drop", N_("ルー ends in ル")}, {"vowel", N_("ルー ends in ウ")}},
     .affects = WORDS, .groups = TOKERU_SHIRITORI_LETTER_RULES,
     .help = N_("Whether ルー ends in ル or ウ"), .title = N_("Long vowel"), .matters = plays_kana},
    {"symbols", CHOICE(rules.symbols),
     .choices = {{"keep", N_("Play them")}, {"strip", N_("Skip them")}}, .affects = WORDS,
     .groups = TOKERU_SHIRITORI_LETTER_RULES,
     .help = N_("Whether digits and symbols count as letters"), .title = N_("Digits and symbols")},
    {"accents", CHOICE(rules.accents),
     .choices = {{"keep", N_("Strict (á ≠ a)")}, {"ignore", N_("Ignore (á = a)")}},
     .affects = WORDS, .groups = TOKERU_SHIRITORI_LETTER_RULES,
     .help = N_("Whether á links with a"), .title = N_("Accents")},
    {"ignore-brackets", TOKERU_SWITCH(TokeruShiritoriState, rules.ignore_brackets),
     .affects = WORDS, .groups = TOKERU_SHIRITORI_WORD_RULES,
     .help = N_("Leave out what is in brackets"), .title = N_("Ignore brackets")},
    {"duplicates", CHOICE(rules.duplicates),
     .choices = {{"name", N_("Merge by spelling")},
                 {"reading", N_("Merge by reading")},
                 {"keep", N_("Keep all")}},
     .affects = WORDS, .groups = TOKERU_SHIRITORI_WORD_RULES,
     .help = N_("What makes two words count once"), .title = N_("Duplicates")},
    {"min-length", TOKERU_NUMBER(TokeruShiritoriState, min_length), 1, 1,
     TOKERU_SHIRITORI_WORD_LIMIT, .affects = 1U << TOKERU_SHIRITORI_CHAINS,
     .title = N_("Minimum length")},
    {"opponent", CHOICE(level), TOKERU_SHIRITORI_LEVEL_EASY,
     .choices = {{"easy", N_("Easy: says any word")}, {"perfect", N_("Hard: plays to win")}},
     .affects = 1U << TOKERU_SHIRITORI_MOVE, .groups = TOKERU_SHIRITORI_GAME,
     .title = N_("Opponent")},
    {"opener", CHOICE(opener),
     .choices = {{"user", N_("You begin")}, {"computer", N_("The computer begins")}},
     .affects = 1U << TOKERU_SHIRITORI_TURN, .groups = TOKERU_SHIRITORI_GAME, .follow = clear_game,
     .title = N_("First word of a game")},
    {NULL},
};
