#include "solvers/gomoku/memory.h"

#include <stdatomic.h>

enum {
    LEAST_ENTRIES = 64,
    CHECK_MASK = (1 << 25) - 1,
};

struct TokeruGomokuMemory {
    int shift;
    _Atomic TokeruGomokuFinding entries[];
};

TokeruGomokuMemory *tokeru_gomoku_memory_new(size_t bytes)
{
    int bits = (int)g_bit_storage(MAX(bytes / sizeof(TokeruGomokuFinding), LEAST_ENTRIES)) - 1;
    TokeruGomokuMemory *memory = g_malloc0(sizeof *memory + (sizeof(TokeruGomokuFinding) << bits));
    memory->shift = 64 - bits;
    return memory;
}

void tokeru_gomoku_memory_free(TokeruGomokuMemory *memory)
{
    g_free(memory);
}

void tokeru_gomoku_memory_prepare(const TokeruGomokuMemory *memory, uint64_t key)
{
    __builtin_prefetch(&memory->entries[key >> memory->shift]);
}

TokeruGomokuFinding tokeru_gomoku_memory_recall(const TokeruGomokuMemory *memory, uint64_t key)
{
    TokeruGomokuFinding finding =
        atomic_load_explicit(&memory->entries[key >> memory->shift], memory_order_relaxed);
    return finding.check == (key & CHECK_MASK) ? finding : (TokeruGomokuFinding){0};
}

void tokeru_gomoku_memory_store(TokeruGomokuMemory *memory, uint64_t key,
                                TokeruGomokuFinding finding)
{
    finding.check = key & CHECK_MASK;
    atomic_store_explicit(&memory->entries[key >> memory->shift], finding, memory_order_relaxed);
}
