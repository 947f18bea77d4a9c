/* What the search has proved about positions of one deal, shared between threads without locks.
 *
 * An entry is one atomic word, which with its place in the table holds the whole key, so two
 * positions are never confused. The table has a fixed size: when it is crowded, the positions
 * with the fewest pieces are forgotten and proved again, which costs time and no exactness. */
#pragma once

#include <glib.h>
#include <stdint.h>

#define TOKERU_GOITA_MEMO_KEY_BITS 33

typedef struct TokeruGoitaMemo TokeruGoitaMemo;

/* Each field is below 16. A position that is not known has bounds 0 and 15. */
typedef struct {
    uint8_t lower, upper;
    uint8_t effort; /* more is kept longer; 0 for a position that is not known */
} TokeruGoitaProof;

/* Takes between 1 and 128 MB, according to how many positions the search may meet. */
TokeruGoitaMemo *tokeru_goita_memo_new(uint64_t positions);
void tokeru_goita_memo_free(TokeruGoitaMemo *memo);

TokeruGoitaProof tokeru_goita_memo_find(const TokeruGoitaMemo *memo, uint64_t key);
void tokeru_goita_memo_store(TokeruGoitaMemo *memo, uint64_t key, TokeruGoitaProof proof);
