/* Why a chain cannot be longer: it leaves a letter as often as it arrives there, so a letter with
 * more words on one side than on the other strands the difference. */
#pragma once

#include "solvers/shiritori/chain.h"

typedef struct {
    const char *text;                /* belongs to the list */
    uint32_t starts, ends;           /* words of the list that start and end with the letter */
    uint32_t used_starts, used_ends; /* those of them in the chain */
    bool closes;                     /* ン, after which nothing may follow */
} TokeruShiritoriLetterUse;

/* A TokeruShiritoriLetterUse for each letter that some word starts or ends with, in code point
 * order, which for kana is アイウエオ order. `chain` may be NULL. */
GArray *tokeru_shiritori_letter_uses(const TokeruShiritoriList *list,
                                     const TokeruShiritoriChain *chain);
