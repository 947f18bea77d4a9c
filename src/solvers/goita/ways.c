#include "solvers/goita/ways.h"

struct TokeruGoitaWays {
    int hands;
    int side;       /* hand size + 1 */
    size_t width;   /* limbs an entry */
    size_t entries; /* the first hand varies slowest */
    mp_limb_t *limbs;
};

/* No entry passes the number of ways to fill every seat from an endless deck. */
static size_t limbs_for(int hand_size)
{
    mpz_t bound;
    mpz_init(bound);
    mpz_bin_uiui(bound, hand_size + TOKERU_GOITA_KINDS - 1, hand_size);
    mpz_pow_ui(bound, bound, TOKERU_GOITA_SEATS);
    size_t limbs = mpz_size(bound);
    mpz_clear(bound);
    return limbs;
}

TokeruGoitaWays *tokeru_goita_ways_new(int hands, int hand_size)
{
    TokeruGoitaWays *ways = g_new(TokeruGoitaWays, 1);
    *ways = (TokeruGoitaWays){hands, hand_size + 1, limbs_for(hand_size), 1, NULL};
    for (int hand = 0; hand < hands; hand++)
        ways->entries *= ways->side;
    ways->limbs = g_new0(mp_limb_t, ways->entries * ways->width);
    ways->limbs[0] = 1;
    return ways;
}

void tokeru_goita_ways_free(TokeruGoitaWays *ways)
{
    if (ways)
        g_free(ways->limbs);
    g_free(ways);
}

static TokeruGoitaWays *copy_ways(const TokeruGoitaWays *ways)
{
    TokeruGoitaWays *copy = g_memdup2(ways, sizeof *ways);
    copy->limbs = g_memdup2(ways->limbs, ways->entries * ways->width * sizeof(mp_limb_t));
    return copy;
}

/* Moves every entry one place along a hand's axis, whose places are `step` limbs apart. */
static void give_one_piece(TokeruGoitaWays *ways, size_t step)
{
    size_t run = step * ways->side, end = ways->entries * ways->width;
    memmove(ways->limbs + step, ways->limbs, (end - step) * sizeof(mp_limb_t));
    for (size_t start = 0; start < end; start += run)
        mpn_zero(ways->limbs + start, (mp_size_t)step);
}

static void add_ways(TokeruGoitaWays *sum, const TokeruGoitaWays *term)
{
    mpn_add_n(sum->limbs, sum->limbs, term->limbs, (mp_size_t)(sum->entries * sum->width));
}

/* `exactly[j]` holds the ways when exactly so many new pieces have gone to hands 0..j. With one
 * piece more, either hand j got one of them or the hands before it got them all. */
static void give_one_more(GPtrArray *exactly)
{
    TokeruGoitaWays *before = NULL;
    for (guint hand = 0; hand < exactly->len; hand++) {
        TokeruGoitaWays *ways = exactly->pdata[hand];
        size_t step = ways->width;
        for (guint later = hand + 1; later < exactly->len; later++)
            step *= ways->side;
        give_one_piece(ways, step);
        if (before)
            add_ways(ways, before);
        before = ways;
    }
}

TokeruGoitaWays *tokeru_goita_ways_add_kind(const TokeruGoitaWays *ways, int pieces,
                                            TokeruProgress *progress)
{
    g_autoptr(TokeruGoitaWays) sum = copy_ways(ways);
    g_autoptr(GPtrArray) exactly =
        g_ptr_array_new_with_free_func((GDestroyNotify)tokeru_goita_ways_free);
    for (int hand = 0; hand < ways->hands; hand++)
        g_ptr_array_add(exactly, copy_ways(ways));

    for (int given = 1; given <= MIN(pieces, ways->hands * (ways->side - 1)); given++) {
        if (tokeru_progress_should_stop(progress))
            return NULL;
        give_one_more(exactly);
        add_ways(sum, exactly->pdata[ways->hands - 1]);
    }
    return g_steal_pointer(&sum);
}

static mpz_srcptr read_entry(const TokeruGoitaWays *ways, size_t entry, mpz_t view)
{
    return mpz_roinit_n(view, ways->limbs + entry * ways->width, (mp_size_t)ways->width);
}

void tokeru_goita_ways_join(const TokeruGoitaWays *all, int first_gets,
                            const TokeruGoitaWays *others, mpz_t total)
{
    /* Entries that fill each other up lie equally far from the two ends. */
    size_t last = (first_gets + 1) * others->entries - 1;
    mpz_set_ui(total, 0);
    for (size_t entry = 0; entry < others->entries; entry++) {
        mpz_t first, second;
        mpz_addmul(total, read_entry(others, entry, first), read_entry(all, last - entry, second));
    }
}
