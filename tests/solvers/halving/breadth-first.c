#include "solvers/halving/breadth-first.h"

#include <stdlib.h>

static int compare_numbers(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* A sorted set stays sorted under both moves. */
static GBytes *after_move(GBytes *state, uint64_t divisor, uint64_t modulus)
{
    gsize size = 0, kept = 0;
    const uint64_t *numbers = g_bytes_get_data(state, &size);
    uint64_t *next = g_malloc(size + 1);
    for (gsize i = 0; i < size / sizeof *numbers; i++) {
        uint64_t value = numbers[i] / divisor;
        if ((!modulus || value % modulus) && (kept == 0 || next[kept - 1] != value))
            next[kept++] = value;
    }
    return g_bytes_new_take(next, kept * sizeof *next);
}

int breadth_first_moves(const uint64_t *numbers, gsize count, uint64_t divisor, uint64_t modulus,
                        guint most_states)
{
    if (count == 0)
        return 0;
    uint64_t *sorted = g_memdup2(numbers, count * sizeof *numbers);
    qsort(sorted, count, sizeof *sorted, compare_numbers);
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    g_ptr_array_add(queue, g_bytes_new_take(sorted, count * sizeof *sorted));
    for (guint head = 0, depth = 1; queue->len <= most_states; depth++) {
        for (guint end = queue->len; head < end && queue->len <= most_states; head++) {
            for (int removes = 0; removes < 2; removes++) {
                g_autoptr(GBytes) next =
                    after_move(queue->pdata[head], removes ? 1 : divisor, removes ? modulus : 0);
                if (g_bytes_get_size(next) == 0)
                    return (int)depth;
                if (g_hash_table_contains(seen, next))
                    continue;
                g_hash_table_add(seen, next);
                g_ptr_array_add(queue, g_steal_pointer(&next));
            }
        }
    }
    return -1;
}

bool sequence_clears(const char *sequence, const uint64_t *numbers, gsize count, uint64_t divisor,
                     uint64_t modulus)
{
    for (gsize i = 0; i < count; i++) {
        const char *move = sequence;
        for (uint64_t value = numbers[i]; *move && !(*move == 'R' && value % modulus == 0); move++)
            value /= *move == 'H' ? divisor : 1;
        if (!*move)
            return false;
    }
    return true;
}
