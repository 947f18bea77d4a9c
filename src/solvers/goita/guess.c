#include "solvers/goita/guess.h"

#include <math.h>

#define SEATS TOKERU_GOITA_SEATS
#define PAWN TOKERU_GOITA_PAWN
#define FIVE TOKERU_GOITA_PAWNS_TO_DECLARE

#define DEALS_IN_GUESS 12
#define MEMORY_BITS 15

/* People and other programs do not play as the policy does, so no move may rule a hand out. */
#define READING_TEMPERATURE 2.0
#define SHARE_OF_WHIMS 0.06

/* Five pawns are always declared, but a history need not say so. */
#define UNDECLARED_FIVE 0.03

/* A seat's unseen pieces: those that it has laid face down, in order, and then its hand. */
typedef struct {
    uint8_t kinds[TOKERU_GOITA_HAND_SIZE];
} Places;

struct TokeruGoitaGuesser {
    TokeruGoitaSeen seen;
    TokeruGoitaKnowledge known;
    TokeruGoitaTable tables[TOKERU_GOITA_LONGEST_ROUND]; /* before each move */
    TokeruGoitaHand shown[SEATS];
    Places certain[SEATS]; /* the pieces that a seat is known to have, wherever they are */
    int certain_length[SEATS];
    uint8_t pool[TOKERU_GOITA_MOST_PIECES];
    int pool_length;
    TokeruGoitaRandom random;
    struct {
        uint64_t key;
        double weight;
    } memory[1 << MEMORY_BITS];
};

static void note_certain(TokeruGoitaGuesser *guesser, int seat, int kind, TokeruGoitaHand *pool)
{
    guesser->certain[seat].kinds[guesser->certain_length[seat]++] = kind;
    pool->count[kind]--;
}

TokeruGoitaGuesser *tokeru_goita_guesser_new(const TokeruGoitaSeen *seen, uint64_t seed)
{
    TokeruGoitaGuesser *guesser = g_new0(TokeruGoitaGuesser, 1);
    guesser->seen = *seen;
    guesser->known = tokeru_goita_know(seen);
    guesser->random = tokeru_goita_random_next(&seed);
    TokeruGoitaTable table = tokeru_goita_new_table(seen->dealer);
    for (int i = 0; i < seen->length; i++) {
        TokeruGoitaMove move = seen->moves[i];
        guesser->tables[i] = table;
        if (!move.is_pass)
            guesser->shown[table.turn].count[move.attack]++;
        if (!move.is_pass && table.turn != table.attacker)
            guesser->shown[table.turn].count[move.first]++;
        tokeru_goita_table_play(&table, move);
    }
    TokeruGoitaHand pool = guesser->known.unseen;
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat == guesser->known.king_holder)
            note_certain(guesser, seat, TOKERU_GOITA_KING, &pool);
        if (seat != seen->seat && seen->declared_five[seat])
            for (int pawns = guesser->shown[seat].count[PAWN]; pawns < FIVE; pawns++)
                note_certain(guesser, seat, PAWN, &pool);
    }
    guesser->pool_length = tokeru_goita_hand_spread(&pool, guesser->pool);
    return guesser;
}

void tokeru_goita_guesser_free(TokeruGoitaGuesser *guesser)
{
    g_free(guesser);
}

static int count_places(const TokeruGoitaGuesser *guesser, int seat)
{
    return guesser->known.face_down[seat] + guesser->known.table.left[seat];
}

static uint8_t draw(TokeruGoitaRandom *random, uint8_t *kinds, int left)
{
    int drawn = tokeru_goita_random_below(random, left);
    uint8_t kind = kinds[drawn];
    kinds[drawn] = kinds[left - 1];
    return kinds[left - 1] = kind;
}

/* Returns false for a deal that the rules have ruled out. */
static bool deal(TokeruGoitaGuesser *guesser, Places *places, int *pawns)
{
    const TokeruGoitaKnowledge *known = &guesser->known;
    int left = guesser->pool_length;
    pawns[known->seat] = guesser->seen.dealt.count[PAWN];
    for (int offset = 1; offset < SEATS; offset++) {
        int seat = (known->seat + offset) % SEATS, length = count_places(guesser, seat);
        uint8_t *kinds = places[seat].kinds;
        places[seat] = guesser->certain[seat];
        for (int i = guesser->certain_length[seat]; i < length; i++)
            kinds[i] = draw(&guesser->random, guesser->pool, left--);
        for (int i = length; i > 1 && guesser->certain_length[seat] > 0; i--)
            draw(&guesser->random, kinds, i);
        pawns[seat] = known->pawns_shown[seat];
        for (int i = 0; i < length; i++)
            pawns[seat] += kinds[i] == PAWN;
        for (int i = 0; seat == known->king_holder && i < known->places_without_king; i++)
            if (kinds[i] == TOKERU_GOITA_KING)
                return false;
        if (pawns[seat] > FIVE)
            return false;
    }
    return pawns[0] + pawns[2] < 2 * FIVE && pawns[1] + pawns[3] < 2 * FIVE;
}

static TokeruGoitaSecret secret_at_deal(const TokeruGoitaGuesser *guesser, int seat,
                                        const Places *places)
{
    TokeruGoitaHand dealt = guesser->shown[seat];
    for (int i = 0; i < count_places(guesser, seat); i++)
        dealt.count[places->kinds[i]]++;
    return tokeru_goita_new_secret(&dealt, guesser->seen.strict_king);
}

static double chance_of_option(TokeruGoitaStep step, int option)
{
    TokeruGoitaScores scores;
    tokeru_goita_score_step(&tokeru_goita_trained_policy, step, &scores);
    if (scores.length == 1)
        return 1;
    double chosen = 0, all = 0;
    for (int i = 0; i < scores.length; i++) {
        double share = exp((scores.scores[i] - scores.scores[0]) / READING_TEMPERATURE);
        all += share;
        chosen += scores.options[i] == option ? share : 0;
    }
    return (1 - SHARE_OF_WHIMS) * chosen / all + SHARE_OF_WHIMS / scores.length;
}

static double chance_of_moves(const TokeruGoitaGuesser *guesser, int seat, const Places *places)
{
    const TokeruGoitaSeen *seen = &guesser->seen;
    TokeruGoitaSecret secret = secret_at_deal(guesser, seat, places);
    const uint8_t *face_down = places->kinds;
    double chance = 1;
    for (int i = (seat - seen->dealer + SEATS) % SEATS; i < seen->length; i += SEATS) {
        TokeruGoitaMove move = seen->moves[i];
        TokeruGoitaStep step = {&guesser->tables[i], &secret, TOKERU_GOITA_NOBODY};
        if (move.is_pass) {
            chance *= chance_of_option(step, TOKERU_GOITA_PASS_OPTION);
            continue;
        }
        if (move.first == TOKERU_GOITA_UNSEEN)
            move.first = *face_down++;
        chance *= chance_of_option(step, move.first);
        step.first = move.first;
        chance *= chance_of_option(step, move.attack);
        tokeru_goita_secret_play(&secret, step.table, move);
    }
    return chance;
}

static double weigh_seat(TokeruGoitaGuesser *guesser, int seat, const Places *places)
{
    /* Four bits for each face-down piece and for the hand's count of each kind, then the seat. */
    int face_down = guesser->known.face_down[seat];
    uint64_t key = 0;
    for (int i = 0; i < face_down; i++)
        key = key << 4 | places->kinds[i];
    key <<= 4 * TOKERU_GOITA_KINDS;
    for (int i = face_down; i < count_places(guesser, seat); i++)
        key += UINT64_C(1) << 4 * places->kinds[i];
    key = key * SEATS + seat;

    TokeruGoitaRandom hash = key;
    size_t slot = tokeru_goita_random_next(&hash) >> (64 - MEMORY_BITS);
    if (guesser->memory[slot].key != key) {
        guesser->memory[slot].key = key;
        guesser->memory[slot].weight = chance_of_moves(guesser, seat, places);
    }
    return guesser->memory[slot].weight;
}

static void lay_out(const TokeruGoitaGuesser *guesser, const Places *places,
                    TokeruGoitaPlayout *playout)
{
    const TokeruGoitaKnowledge *known = &guesser->known;
    *playout = (TokeruGoitaPlayout){known->table, .first = TOKERU_GOITA_NOBODY};
    playout->secrets[known->seat] = known->own;
    for (int offset = 1; offset < SEATS; offset++) {
        int seat = (known->seat + offset) % SEATS;
        TokeruGoitaSecret *secret = &playout->secrets[seat];
        *secret = secret_at_deal(guesser, seat, &places[seat]);
        for (int i = 0; i < known->face_down[seat]; i++)
            secret->face_down.count[places[seat].kinds[i]]++;
        tokeru_goita_hand_remove(&secret->hand, &secret->face_down);
        tokeru_goita_hand_remove(&secret->hand, &guesser->shown[seat]);
    }
}

double tokeru_goita_guess(TokeruGoitaGuesser *guesser, TokeruGoitaPlayout *playout)
{
    double total = 0;
    for (int i = 0; i < DEALS_IN_GUESS; i++) {
        Places places[SEATS] = {0};
        int pawns[SEATS];
        while (!deal(guesser, places, pawns))
            continue;
        double weight = 1;
        for (int offset = 1; offset < SEATS; offset++) {
            int seat = (guesser->known.seat + offset) % SEATS;
            weight *= weigh_seat(guesser, seat, &places[seat]);
            if (pawns[seat] == FIVE && !guesser->seen.declared_five[seat])
                weight *= UNDECLARED_FIVE;
        }
        total += weight;
        if (tokeru_goita_random_share(&guesser->random) * total <= weight)
            lay_out(guesser, places, playout);
    }
    return total;
}
