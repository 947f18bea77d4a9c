#include "solvers/halving/game.h"

GArray *tokeru_halving_play(TokeruHalvingRules rules, TokeruHalvingNumbers numbers,
                            const char *sequence, gsize *left)
{
    GArray *rest = g_array_sized_new(FALSE, FALSE, sizeof(uint64_t), numbers.count);
    g_array_append_vals(rest, numbers.values, numbers.count);
    for (const char *move = sequence;; move++) {
        if (left)
            *left++ = rest->len;
        if (!*move)
            return rest;
        guint kept = 0;
        for (guint i = 0; i < rest->len; i++) {
            uint64_t value = g_array_index(rest, uint64_t, i);
            if (tokeru_halving_move(rules, *move, &value))
                g_array_index(rest, uint64_t, kept++) = value;
        }
        g_array_set_size(rest, kept);
    }
}
