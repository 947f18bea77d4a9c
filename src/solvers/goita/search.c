#include "solvers/goita/search.h"

#include "solvers/goita/memo.h"

#define SEATS TOKERU_GOITA_SEATS
#define KINDS TOKERU_GOITA_KINDS
#define KING TOKERU_GOITA_KING
#define NODES_BETWEEN_CHECKS 4096

/* A search meets few of the states that the hands allow, and a small table stays in the cache. */
#define STATES_PER_MEMO_ENTRY 128

/* A move's merit is what it has done before from the same hand, plus these. */
#define MERIT_OF_SUCCESS 4096
#define MERIT_MEMORY 16
#define MERIT_STEP 500

/* A hand of eight has at most 256 subsets, so the number of one is a byte. */
#define SUBSETS 256
#define SEAT_BITS 8

#define BIT(kind) (1U << (kind))
#define STOPPED_BY_KING (0xFFU & ~BIT(TOKERU_GOITA_PAWN) & ~BIT(TOKERU_GOITA_LANCE))

/* A byte for what each seat still holds, and above them whether kings may attack. */
typedef uint64_t State;
#define KING_IS_FREE ((State)1 << (SEATS * SEAT_BITS))

/* Kinds are bit sets. */
typedef struct {
    uint8_t kinds, pairs;
    uint8_t stops; /* the attacks that it can stop */
    uint8_t size;
    uint32_t counts; /* four bits a kind */
} Subset;

struct TokeruGoitaSearch {
    Subset subsets[SEATS][SUBSETS];
    State piece[SEATS][KINDS]; /* what one piece adds to a state */
    uint32_t count_masks[1 << KINDS];
    TokeruGoitaMemo *memo;
};

struct TokeruGoitaSearcher {
    const TokeruGoitaSearch *search;
    TokeruProgress *progress;
    int rank[2]; /* that each side must reach; exactly one of them does */
    uint8_t good_singles[2], good_pairs[2]; /* the last attacks that reach it */
    unsigned nodes;
    bool stopped;
    int16_t attack_merit[SEATS][SUBSETS][KINDS];
    int16_t discard_merit[SEATS][SUBSETS][KINDS];
};

int tokeru_goita_score_of_rank(int rank)
{
    static const int scores[TOKERU_GOITA_RANKS] = {-100, -80, -60, -50, -40, -30, -20, -10,
                                                   10,   20,  30,  40,  50,  60,  80,  100};
    return scores[rank];
}

/* Numbers the subsets of a hand in mixed radix, and returns how many there are. */
static int list_subsets(TokeruGoitaSearch *search, int seat, const TokeruGoitaHand *hand)
{
    Subset *subsets = search->subsets[seat];
    int length = 1;
    for (int kind = 0; kind < KINDS; kind++) {
        search->piece[seat][kind] = (State)length << (seat * SEAT_BITS);
        for (int i = 0; i < length * hand->count[kind]; i++) {
            Subset more = subsets[i];
            more.pairs |= more.kinds & BIT(kind);
            more.kinds |= BIT(kind);
            more.stops |= kind == KING ? STOPPED_BY_KING : BIT(kind);
            more.size++;
            more.counts += 1U << (4 * kind);
            subsets[length + i] = more;
        }
        length *= hand->count[kind] + 1;
    }
    return length;
}

TokeruGoitaSearch *tokeru_goita_search_new(const TokeruGoitaPosition *start)
{
    TokeruGoitaSearch *search = g_new0(TokeruGoitaSearch, 1);
    uint64_t states = 1;
    for (int seat = 0; seat < SEATS; seat++)
        states *= list_subsets(search, seat, &start->hands[seat]);
    for (unsigned kinds = 0; kinds < G_N_ELEMENTS(search->count_masks); kinds++)
        for (int kind = 0; kind < KINDS; kind++)
            search->count_masks[kinds] |= (kinds >> kind & 1) * 0xFU << (4 * kind);
    search->memo = tokeru_goita_memo_new(states / STATES_PER_MEMO_ENTRY);
    return search;
}

void tokeru_goita_search_free(TokeruGoitaSearch *search)
{
    tokeru_goita_memo_free(search->memo);
    g_free(search);
}

TokeruGoitaSearcher *tokeru_goita_searcher_new(TokeruGoitaSearch *search, TokeruProgress *progress)
{
    TokeruGoitaSearcher *searcher = g_new0(TokeruGoitaSearcher, 1);
    searcher->search = search;
    searcher->progress = progress;
    return searcher;
}

void tokeru_goita_searcher_free(TokeruGoitaSearcher *searcher)
{
    g_free(searcher);
}

static unsigned subset_number(State state, int seat)
{
    return state >> (seat * SEAT_BITS) & (SUBSETS - 1);
}

static const Subset *hand_of(const TokeruGoitaSearcher *searcher, State state, int seat)
{
    seat &= SEATS - 1;
    return &searcher->search->subsets[seat][subset_number(state, seat)];
}

static int count_pieces(const TokeruGoitaSearcher *searcher, const Subset *hand, unsigned kinds)
{
    return (int)((hand->counts & searcher->search->count_masks[kinds]) * 0x11111111U >> 28);
}

static bool can_score(const TokeruGoitaSearcher *searcher, const Subset *hand, int seat)
{
    return (hand->kinds & searcher->good_singles[seat & 1]) ||
           (hand->pairs & searcher->good_pairs[seat & 1]);
}

static unsigned legal_attacks(const Subset *hand, State state)
{
    bool king_may_attack = state & KING_IS_FREE || hand->pairs & BIT(KING);
    return king_may_attack ? hand->kinds : hand->kinds & ~BIT(KING);
}

static unsigned stoppable_attacks(const TokeruGoitaSearcher *searcher, State state, int seat)
{
    return hand_of(searcher, state, seat + 1)->stops | hand_of(searcher, state, seat + 3)->stops;
}

/* Can the seat, about to attack, keep the lead to the end and finish well? */
static bool runs_out(const TokeruGoitaSearcher *searcher, State state, int seat)
{
    const Subset *hand = hand_of(searcher, state, seat);
    unsigned safe = legal_attacks(hand, state) & ~stoppable_attacks(searcher, state, seat);
    int spare = count_pieces(searcher, hand, safe) - hand->size / 2;
    if (spare < 0)
        return false;
    return (hand->kinds & searcher->good_singles[seat & 1] & (spare >= 1 ? ~0U : ~safe)) ||
           (hand->pairs & searcher->good_pairs[seat & 1] & (spare >= 2 ? ~0U : ~safe));
}

static bool attack_succeeds(TokeruGoitaSearcher *searcher, State state, int seat);

static bool stop_with_succeeds(TokeruGoitaSearcher *searcher, State state, int seat, int kind)
{
    state -= searcher->search->piece[seat][kind];
    return attack_succeeds(searcher, kind == KING ? state | KING_IS_FREE : state, seat);
}

static bool stop_succeeds(TokeruGoitaSearcher *searcher, State state, int seat, int attack)
{
    seat &= SEATS - 1;
    const Subset *hand = hand_of(searcher, state, seat);
    if (!(hand->stops & BIT(attack)))
        return false;
    if (hand->kinds & BIT(attack) && stop_with_succeeds(searcher, state, seat, attack))
        return true;
    return attack != KING && hand->kinds & BIT(KING) && STOPPED_BY_KING & BIT(attack) &&
           stop_with_succeeds(searcher, state, seat, KING);
}

static int take_best(unsigned *kinds, const int *merit)
{
    int best = __builtin_ctz(*kinds);
    for (unsigned rest = *kinds & (*kinds - 1); rest; rest &= rest - 1)
        best = merit[__builtin_ctz(rest)] > merit[best] ? __builtin_ctz(rest) : best;
    *kinds &= ~BIT(best);
    return best;
}

static void learn(int16_t *merit, bool succeeded)
{
    *merit += ((succeeded ? MERIT_OF_SUCCESS : -MERIT_OF_SUCCESS) - *merit) / MERIT_MEMORY;
}

static int has(unsigned kinds, int kind)
{
    return (int)(kinds >> kind & 1);
}

/* Best laid face down is a spare piece that would make a poor attack. */
static int rate_discard(const Subset *hand, unsigned stoppable, int kind)
{
    return MERIT_STEP * (has(stoppable, kind) + has(hand->pairs, kind) - 6 * (kind == KING));
}

/* The best attack is one that the opponents cannot stop and the partner can, the more so the
 * nearer that player is to finishing. `hands` go round from the attacker's. */
static int rate_attack(const Subset *const *hands, int kind)
{
    int own = has(hands[0]->pairs, kind) - 2 * (kind == KING);
    int next = -2 * (has(hands[1]->stops, kind) + has(hands[1]->kinds, kind));
    int partner = has(hands[2]->stops & ~hands[1]->stops, kind) * (18 - hands[2]->size);
    int previous = -has(hands[3]->stops, kind) * (18 - hands[3]->size);
    return MERIT_STEP * (own + next) + MERIT_STEP / 5 * (partner + previous);
}

static bool attack_with_succeeds(TokeruGoitaSearcher *searcher, State state, int seat, int kind);

static bool lead_succeeds(TokeruGoitaSearcher *searcher, State state, int seat)
{
    const Subset *hand = hand_of(searcher, state, seat);
    if (hand->size == 2)
        return can_score(searcher, hand, seat);
    int16_t *learnt = searcher->discard_merit[seat][subset_number(state, seat)];
    unsigned stoppable = stoppable_attacks(searcher, state, seat);
    int merit[KINDS] = {0};
    for (unsigned rest = hand->kinds; rest; rest &= rest - 1) {
        int kind = __builtin_ctz(rest);
        merit[kind] = learnt[kind] + rate_discard(hand, stoppable, kind);
    }
    for (unsigned left = hand->kinds; left;) {
        int kind = take_best(&left, merit);
        bool succeeds =
            attack_succeeds(searcher, state - searcher->search->piece[seat][kind], seat);
        learn(&learnt[kind], succeeds);
        if (succeeds)
            return true;
    }
    /* Under the strict rule, one king may go face down and the other attack in the same turn. */
    return !(state & KING_IS_FREE) && hand->pairs & BIT(KING) &&
           attack_with_succeeds(searcher, state - searcher->search->piece[seat][KING], seat, KING);
}

/* Does the attacker's side succeed, once `passes` players have let the attack go by? */
static bool attack_holds(TokeruGoitaSearcher *searcher, State state, int seat, int kind, int passes)
{
    if (passes < 1 && stop_succeeds(searcher, state, seat + 1, kind))
        return false;
    /* The partner takes over or the lead comes back. Whoever is nearer the end goes first. */
    bool partner_first =
        hand_of(searcher, state, seat + 2)->size <= hand_of(searcher, state, seat)->size;
    if (passes < 2 && partner_first && stop_succeeds(searcher, state, seat + 2, kind))
        return true;
    if (!(passes < 3 && stop_succeeds(searcher, state, seat + 3, kind)) &&
        lead_succeeds(searcher, state, seat))
        return true;
    return passes < 2 && !partner_first && stop_succeeds(searcher, state, seat + 2, kind);
}

static bool attack_with_succeeds(TokeruGoitaSearcher *searcher, State state, int seat, int kind)
{
    state -= searcher->search->piece[seat][kind];
    return attack_holds(searcher, kind == KING ? state | KING_IS_FREE : state, seat, kind, 0);
}

static bool try_attacks(TokeruGoitaSearcher *searcher, State state, int seat,
                        const Subset *const *hands)
{
    int16_t *learnt = searcher->attack_merit[seat][subset_number(state, seat)];
    unsigned attacks = legal_attacks(hands[0], state);
    int merit[KINDS] = {0};
    for (unsigned rest = attacks; rest; rest &= rest - 1) {
        int kind = __builtin_ctz(rest);
        merit[kind] = learnt[kind] + rate_attack(hands, kind);
    }
    while (attacks) {
        int kind = take_best(&attacks, merit);
        bool succeeds = attack_with_succeeds(searcher, state, seat, kind);
        learn(&learnt[kind], succeeds);
        if (succeeds)
            return true;
    }
    return false;
}

/* Does the side of a seat that has laid its first piece reach its rank? */
static bool attack_succeeds(TokeruGoitaSearcher *searcher, State state, int seat)
{
    const Subset *hands[SEATS];
    for (int i = 0; i < SEATS; i++)
        hands[i] = hand_of(searcher, state, seat + i);
    if (hands[0]->size == 1)
        return can_score(searcher, hands[0], seat);
    if (!can_score(searcher, hands[0], seat) && !can_score(searcher, hands[2], seat))
        return false;
    if (!can_score(searcher, hands[1], seat + 1) && !can_score(searcher, hands[3], seat + 1))
        return true;
    if (runs_out(searcher, state, seat))
        return true;

    int rank = searcher->rank[seat & 1];
    TokeruGoitaProof proof = tokeru_goita_memo_find(searcher->search->memo, state);
    if (proof.lower >= rank || proof.upper < rank)
        return proof.lower >= rank;
    if (++searcher->nodes % NODES_BETWEEN_CHECKS == 0)
        searcher->stopped = tokeru_progress_should_stop(searcher->progress);
    if (searcher->stopped)
        return false;

    bool succeeds = try_attacks(searcher, state, seat, hands);
    if (succeeds)
        proof.lower = rank;
    else
        proof.upper = rank - 1;
    proof.effort = (hands[0]->size + hands[1]->size + hands[2]->size + hands[3]->size) / 2;
    if (!searcher->stopped)
        tokeru_goita_memo_store(searcher->search->memo, state, proof);
    return succeeds;
}

static void set_goal(TokeruGoitaSearcher *searcher, int side, int rank)
{
    int score = tokeru_goita_score_of_rank(rank);
    searcher->rank[side] = rank;
    searcher->good_singles[side] = searcher->good_pairs[side] = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        searcher->good_singles[side] |= (tokeru_goita_points(kind) >= score) << kind;
        searcher->good_pairs[side] |= (2 * tokeru_goita_points(kind) >= score) << kind;
    }
}

TokeruGoitaAnswer tokeru_goita_move_reaches(TokeruGoitaSearcher *searcher,
                                            const TokeruGoitaPosition *position,
                                            TokeruGoitaMove move, int rank)
{
    int side = position->turn & 1;
    TokeruGoitaPosition after = *position;
    tokeru_goita_play(&after, move);
    if (after.points > 0)
        return after.points >= tokeru_goita_score_of_rank(rank);

    set_goal(searcher, side, rank);
    set_goal(searcher, !side, TOKERU_GOITA_RANKS - rank);
    State state = after.king_is_free ? KING_IS_FREE : 0;
    for (int seat = 0; seat < SEATS; seat++)
        for (int kind = 0; kind < KINDS; kind++)
            state += after.hands[seat].count[kind] * searcher->search->piece[seat][kind];
    int passes = (after.turn - after.attacker + SEATS - 1) % SEATS;
    bool holds = attack_holds(searcher, state, after.attacker, after.attack, passes);
    return searcher->stopped ? TOKERU_GOITA_STOPPED : holds == ((after.attacker & 1) == side);
}
