/* The computer as a player of the game in winner.h, and as its critic. */
#pragma once

#include "solvers/shiritori/winner.h"

typedef enum {
    TOKERU_SHIRITORI_LEVEL_EASY,    /* any word, though one in ン only if it has no other */
    TOKERU_SHIRITORI_LEVEL_PERFECT, /* a proved win if there is one */
} TokeruShiritoriLevel;

/* One of the words in `verdicts`, or TOKERU_SHIRITORI_NO_WORD if there are none. Lacking a win, the
 * perfect player takes an undecided word before a lost one, and then the one that leaves the other
 * side the smallest share of answers that end the game at once. `seed` breaks ties. */
uint32_t tokeru_shiritori_choose_word(const TokeruShiritoriList *list, TokeruShiritoriPlayed played,
                                      const TokeruShiritoriVerdicts *verdicts,
                                      TokeruShiritoriLevel level, uint32_t seed);

typedef struct {
    /* The place of the loser's last word that threw a win away, and a word that would have kept it.
     * Without one, `better` is TOKERU_SHIRITORI_NO_WORD, and the loser had no win from `place` on.
     */
    uint32_t place, better;
} TokeruShiritoriMistake;

/* For a game that is over. It works back from the end, and stops at a position that it cannot
 * decide within `seconds`. */
TokeruShiritoriMistake tokeru_shiritori_find_mistake(const TokeruShiritoriList *list,
                                                     TokeruShiritoriPlayed game, double seconds,
                                                     TokeruProgress *progress);
