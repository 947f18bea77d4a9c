/* What the look ahead has learnt about positions: its transposition table. Threads share one
 * without locks, and it stays useful from move to move for as long as the rules are the same. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct TokeruGomokuMemory TokeruGomokuMemory;

typedef struct {
    uint64_t check : 25; /* of the position's key */
    uint64_t cell : 11;
    int64_t score : 16;
    int64_t depth : 10;
    uint64_t at_least : 1, at_most : 1;
} TokeruGomokuFinding;

/* It takes at most `bytes`, and at least a few hundred. */
TokeruGomokuMemory *tokeru_gomoku_memory_new(size_t bytes);
void tokeru_gomoku_memory_free(TokeruGomokuMemory *memory);

/* Starts to fetch what a recall will soon need. */
void tokeru_gomoku_memory_prepare(const TokeruGomokuMemory *memory, uint64_t key);

/* All zeros for a position that is not known. Once in millions of times it is another position's,
 * so its cell may not be free. */
TokeruGomokuFinding tokeru_gomoku_memory_recall(const TokeruGomokuMemory *memory, uint64_t key);
void tokeru_gomoku_memory_store(TokeruGomokuMemory *memory, uint64_t key,
                                TokeruGomokuFinding finding);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuMemory, tokeru_gomoku_memory_free)
