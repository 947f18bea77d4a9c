/* What is worked out from a state: first the guesses and the words, and from those all else. All
 * chains and their count can be costly, and are worked out only while a view wants them. */
#pragma once

#include "models/model.h"
#include "models/shiritori/chains.h"
#include "models/shiritori/counts.h"
#include "models/shiritori/state.h"

enum {
    TOKERU_SHIRITORI_PART_WORDS = TOKERU_PART_FIRST_OWN << 0,
    TOKERU_SHIRITORI_PART_COUNT = TOKERU_PART_FIRST_OWN << 1,
    TOKERU_SHIRITORI_PART_MATCHES = TOKERU_PART_FIRST_OWN << 2,
    TOKERU_SHIRITORI_PART_DRAFT = TOKERU_PART_FIRST_OWN << 3,
};

typedef struct {
    TokeruShiritoriLexicon *lexicon;
    TokeruRows *rows, *remarks;
    char *common[TOKERU_SHIRITORI_SUFFIXES + 1]; /* a prefix and a suffix to offer, or NULL */
    char *kept[TOKERU_SHIRITORI_SUFFIXES + 1];   /* of those in kanji, what readings still hold */
    bool has_accent_gap;
    guint32 accent_gap[2]; /* two words that would link but for an accent */
    GArray *unchecked;     /* from tokeru_shiritori_list_unchecked() */
    const char *lack;      /* what must be installed before readings can be guessed, or NULL */
} TokeruShiritoriWords;

extern const TokeruResultKind tokeru_shiritori_results[TOKERU_SHIRITORI_RESULT_COUNT];

TokeruShiritoriQuery tokeru_shiritori_state_query(const TokeruShiritoriState *state,
                                                  const TokeruShiritoriLexicon *lexicon);
