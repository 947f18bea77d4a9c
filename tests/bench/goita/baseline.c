#include "bench/goita/baseline.h"

#include "solvers/goita/search.h"

#define TABLE_BITS 22

typedef struct {
    uint64_t hands[2];
    uint16_t state;
    int8_t lower, upper;
} Entry;

struct Baseline {
    Entry entries[1 << TABLE_BITS];
};

Baseline *baseline_new(void)
{
    return g_new0(Baseline, 1);
}

void baseline_free(Baseline *baseline)
{
    g_free(baseline);
}

static Entry describe(const TokeruGoitaPosition *position)
{
    uint64_t hands[TOKERU_GOITA_SEATS];
    memcpy(hands, position->hands, sizeof hands);
    int attack = position->turn == position->attacker ? 0 : (int)position->attack;
    int state =
        position->turn | position->attacker << 2 | attack << 4 | position->king_is_free << 7;
    return (Entry){{hands[0] | hands[1] << 4, hands[2] | hands[3] << 4}, state, INT8_MIN, INT8_MAX};
}

static bool reaches(Baseline *baseline, const TokeruGoitaPosition *position, int score);

static bool move_reaches(Baseline *baseline, TokeruGoitaPosition position, TokeruGoitaMove move,
                         int score)
{
    tokeru_goita_play(&position, move);
    return position.points ? position.points >= score : !reaches(baseline, &position, 1 - score);
}

static bool reaches(Baseline *baseline, const TokeruGoitaPosition *position, int score)
{
    const uint64_t mixer = UINT64_C(0x9E3779B97F4A7C15);
    Entry entry = describe(position);
    uint64_t hash = entry.hands[0] * mixer + entry.state;
    hash = ((hash ^ hash >> 32) + entry.hands[1]) * mixer;
    Entry *slot = &baseline->entries[(hash ^ hash >> 32) * mixer >> (64 - TABLE_BITS)];
    if (memcmp(slot, &entry, offsetof(Entry, lower)) == 0)
        entry = *slot;
    if (entry.lower >= score || entry.upper < score)
        return entry.lower >= score;

    TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES];
    int choices = tokeru_goita_legal_moves(position, moves);
    /* Low pieces are laid first, and the pass, which heads the list, is tried last. */
    bool found = false;
    for (int i = 0; i < choices && !found; i++)
        found = move_reaches(baseline, *position, moves[(i + moves[0].is_pass) % choices], score);
    if (found)
        entry.lower = (int8_t)score;
    else
        entry.upper = (int8_t)(score - 1);
    *slot = entry;
    return found;
}

int baseline_value(Baseline *baseline, const TokeruGoitaPosition *position, TokeruGoitaMove move)
{
    int lower = 0, upper = TOKERU_GOITA_RANKS - 1;
    while (lower < upper) {
        int rank = (lower + upper + 1) / 2;
        if (move_reaches(baseline, *position, move, tokeru_goita_score_of_rank(rank)))
            lower = rank;
        else
            upper = rank - 1;
    }
    return tokeru_goita_score_of_rank(lower);
}
