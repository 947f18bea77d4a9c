#include "solvers/goita/odds.h"

#define SEATS TOKERU_GOITA_SEATS
#define STEPS_BETWEEN_CHECKS 4096
#define NO_KIND (-1)

const TokeruGoitaWho tokeru_goita_holders[TOKERU_GOITA_HOLDERS] = {
    TOKERU_GOITA_PARTNER, TOKERU_GOITA_NEXT, TOKERU_GOITA_PREVIOUS, TOKERU_GOITA_THEM};

/* One way to share a kind's unseen pieces among the seats; the rest stay undealt. */
typedef struct {
    int share[SEATS];
    size_t offset; /* how far it moves an entry of Dealing.deals */
    mpz_t deals;
} Split;

/* An entry that some deal has reached, and the room that it leaves each seat. */
typedef struct {
    size_t entry;
    int room[SEATS];
} Reached;

typedef struct {
    const TokeruGoitaQuestion *question;
    bool with_events;
    bool for_holders;       /* their seats are dealt whatever the conditions concern */
    bool king_is_face_down; /* the placed one; its two cases are counted apart */
    TokeruProgress *progress;
    int room[SEATS];
    size_t stride[SEATS], entries;
    int spare;    /* pieces that no seat gets */
    mpz_t *deals; /* by how many pieces each seat has got of the kinds dealt so far */
    GArray *reached;
    int named, unnamed; /* pieces of the kinds dealt so far, and of those that are never named */
    mpz_t *fillings;    /* by entry, the ways to fill the hands with unnamed ones; 0 until needed */
} Dealing;

void tokeru_goita_ask_in_play(TokeruGoitaQuestion *question, const TokeruGoitaSeen *seen)
{
    TokeruGoitaKnowledge known = tokeru_goita_know(seen);
    question->deck = (TokeruGoitaDeck){known.table.not_shown, TOKERU_GOITA_HAND_SIZE, SEATS};
    tokeru_goita_hand_remove(&question->deck.pieces, &known.own.face_down);
    question->is_in_play = true;
    question->hand = known.own.hand;
    question->king_holder = TOKERU_GOITA_ME;
    for (int who = 0; who < SEATS; who++) {
        int seat = (seen->seat + who) % SEATS;
        question->laid[who] = TOKERU_GOITA_HAND_SIZE - known.table.left[seat];
        question->fives[who].has_declared = who != TOKERU_GOITA_ME && seen->declared_five[seat];
        question->fives[who].pawns = TOKERU_GOITA_PAWNS_TO_DECLARE - known.pawns_shown[seat];
        question->fives[who].face_down = known.face_down[seat];
        if (seat == known.king_holder) {
            question->king_holder = who;
            question->king_places = known.face_down[seat] - known.places_without_king;
        }
    }
}

static bool is_placed(const TokeruGoitaQuestion *question, int kind)
{
    for (int seat = 0; kind == TOKERU_GOITA_PAWN && seat < SEATS; seat++)
        if (question->fives[seat].has_declared)
            return true;
    return kind == TOKERU_GOITA_KING && question->king_holder != TOKERU_GOITA_ME;
}

static int count_king_cases(const TokeruGoitaQuestion *question)
{
    return is_placed(question, TOKERU_GOITA_KING) && question->king_places > 0 ? 2 : 1;
}

static bool is_conditioned(const TokeruGoitaQuestion *question, int kind)
{
    return is_placed(question, kind) || tokeru_goita_events_name(&question->given, kind);
}

static void multiply_by_choices(mpz_t ways, int from, int chosen)
{
    mpz_t choices;
    mpz_init(choices);
    if (chosen >= 0)
        mpz_bin_uiui(choices, MAX(from, 0), chosen);
    mpz_mul(ways, ways, choices);
    mpz_clear(choices);
}

/* An undealt king is in any of the spare places alike, and only some of those are its holder's.
 * Both cases are multiplied by the number of spare places, to stay in whole numbers. */
static int weigh_placed_king(const Dealing *dealing, const int *share, int undealt)
{
    const TokeruGoitaQuestion *question = dealing->question;
    return dealing->king_is_face_down ? undealt * question->king_places
                                      : share[question->king_holder] * MAX(dealing->spare, 1);
}

/* Multiplies `deals` by the orders of the spare places in which the undealt pawns complete every
 * declared five. A face-down king has taken one place, and is given its choice of them all back. */
static void weigh_declared_pawns(const Dealing *dealing, const int *share, int undealt, mpz_t deals)
{
    const TokeruGoitaQuestion *question = dealing->question;
    int places = dealing->spare - dealing->king_is_face_down, pawns = undealt;
    mpz_t ways;
    mpz_init(ways);
    mpz_fac_ui(ways, undealt);
    mpz_mul(deals, deals, ways);
    mpz_fac_ui(ways, MAX(places - undealt, 0));
    mpz_mul(deals, deals, ways);
    mpz_mul_ui(deals, deals, dealing->king_is_face_down ? dealing->spare : 1);
    for (int seat = 0; seat < SEATS; seat++) {
        if (!question->fives[seat].has_declared)
            continue;
        int missing = question->fives[seat].pawns - share[seat];
        int own = question->fives[seat].face_down -
                  (dealing->king_is_face_down && seat == (int)question->king_holder);
        multiply_by_choices(deals, own, missing);
        places -= own;
        pawns -= missing;
    }
    multiply_by_choices(deals, places, pawns);
    mpz_clear(ways);
}

static bool split_is_wanted(const Dealing *dealing, int kind, const int *share)
{
    const TokeruGoitaQuestion *question = dealing->question;
    int held[SEATS] = {share[0] + question->hand.count[kind], share[1], share[2], share[3]};
    return tokeru_goita_events_hold(&question->given, kind, held) &&
           (!dealing->with_events || tokeru_goita_events_hold(&question->events, kind, held));
}

static void count_sharings(mpz_t ways, int pieces, const int *share)
{
    mpz_set_ui(ways, 1);
    for (int seat = 0; seat < SEATS; pieces -= share[seat++])
        multiply_by_choices(ways, pieces, share[seat]);
}

static bool must_stop(const Dealing *dealing, size_t step)
{
    return step % STEPS_BETWEEN_CHECKS == 0 && tokeru_progress_should_stop(dealing->progress);
}

static void clear_split(void *split)
{
    mpz_clear(((Split *)split)->deals);
}

/* Steps `share` to the next entry's, and returns by how much their total has changed. */
static int step_shares(const Dealing *dealing, int *share)
{
    int change = 1;
    for (int seat = 0; seat < SEATS && ++share[seat] > dealing->room[seat]; seat++) {
        change -= dealing->room[seat];
        share[seat] = 0;
    }
    return change;
}

static GArray *list_splits(const Dealing *dealing, int kind, int pieces)
{
    GArray *splits = g_array_new(FALSE, FALSE, sizeof(Split));
    g_array_set_clear_func(splits, clear_split);
    Split split = {0};
    for (int undealt = pieces; split.offset < dealing->entries && !must_stop(dealing, split.offset);
         split.offset++, undealt -= step_shares(dealing, split.share)) {
        if (undealt < 0 || undealt > dealing->spare || !split_is_wanted(dealing, kind, split.share))
            continue;
        mpz_init(split.deals);
        count_sharings(split.deals, pieces, split.share);
        if (kind == TOKERU_GOITA_PAWN && is_placed(dealing->question, kind))
            weigh_declared_pawns(dealing, split.share, undealt, split.deals);
        else if (is_placed(dealing->question, kind))
            mpz_mul_ui(split.deals, split.deals, weigh_placed_king(dealing, split.share, undealt));
        g_array_append_val(splits, split);
    }
    return splits;
}

static bool fits(const int *share, const int *room)
{
    for (int seat = 0; seat < SEATS; seat++)
        if (share[seat] > room[seat])
            return false;
    return true;
}

/* Leaves out, and clears, the entries with more pieces undealt than are spare: they lead to no
 * deal. */
static void list_reached(Dealing *dealing)
{
    g_array_set_size(dealing->reached, 0);
    for (size_t entry = 0; entry < dealing->entries; entry++) {
        if (mpz_sgn(dealing->deals[entry]) == 0)
            continue;
        Reached reached = {entry};
        int undealt = dealing->named;
        for (int seat = 0; seat < SEATS; seat++) {
            int got = (int)(entry / dealing->stride[seat] % (dealing->room[seat] + 1));
            reached.room[seat] = dealing->room[seat] - got;
            undealt -= got;
        }
        if (undealt <= dealing->spare)
            g_array_append_val(dealing->reached, reached);
        else
            mpz_set_ui(dealing->deals[entry], 0);
    }
}

/* Works in place from the last entry down, since a split only ever moves deals up. */
static void deal_kind(Dealing *dealing, int kind, int pieces)
{
    g_autoptr(GArray) splits = list_splits(dealing, kind, pieces);
    mpz_t before;
    mpz_init(before);
    for (guint i = dealing->reached->len; i-- > 0;) {
        if (tokeru_progress_should_stop(dealing->progress))
            break;
        Reached from = g_array_index(dealing->reached, Reached, i);
        mpz_t *deals = dealing->deals + from.entry;
        mpz_set(before, deals[0]);
        mpz_set_ui(deals[0], 0);
        for (guint j = 0; j < splits->len; j++) {
            const Split *split = &g_array_index(splits, Split, j);
            if (fits(split->share, from.room))
                mpz_addmul(deals[split->offset], before, split->deals);
        }
    }
    mpz_clear(before);
    dealing->named += pieces;
    list_reached(dealing);
}

/* Adds to `total` the deals in which the seats go on from an entry by `split`, and are then filled
 * from the unnamed kinds. The split's own ways are not counted. */
static void add_fillings(const Dealing *dealing, const Reached *from, const Split *split,
                         mpz_t total)
{
    int missing[SEATS], all_missing = 0;
    for (int seat = 0; seat < SEATS; seat++)
        all_missing += missing[seat] = from->room[seat] - split->share[seat];
    if (all_missing > dealing->unnamed || !fits(split->share, from->room))
        return;
    mpz_ptr ways = dealing->fillings[from->entry + split->offset];
    if (mpz_sgn(ways) == 0)
        count_sharings(ways, dealing->unnamed, missing);
    mpz_addmul(total, dealing->deals[from->entry], ways);
}

/* The same from every entry. */
static void fill_hands(const Dealing *dealing, const Split *split, mpz_t total)
{
    for (guint i = 0; i < dealing->reached->len && !must_stop(dealing, i); i++)
        add_fillings(dealing, &g_array_index(dealing->reached, Reached, i), split, total);
}

static mpz_t *new_numbers(size_t count)
{
    mpz_t *numbers = g_new(mpz_t, count);
    for (size_t i = 0; i < count; i++)
        mpz_init(numbers[i]);
    return numbers;
}

static void free_numbers(mpz_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        mpz_clear(numbers[i]);
    g_free(numbers);
}

/* Both counts of a probability must deal the same seats, so `with_events` has no say here. */
static bool is_dealt(const Dealing *dealing, int seat)
{
    const TokeruGoitaQuestion *question = dealing->question;
    return tokeru_goita_events_concern(&question->given, seat) ||
           (seat != TOKERU_GOITA_ME && seat == (int)question->king_holder) ||
           question->fives[seat].has_declared ||
           (dealing->for_holders ? seat != TOKERU_GOITA_ME
                                 : tokeru_goita_events_concern(&question->events, seat));
}

static void start_dealing(Dealing *dealing)
{
    const TokeruGoitaDeck *deck = &dealing->question->deck;
    int drawn = tokeru_goita_hand_size(&dealing->question->hand);
    dealing->spare = tokeru_goita_hand_size(&deck->pieces) - drawn;
    dealing->entries = 1;
    for (int seat = 0; seat < SEATS; seat++) {
        int room =
            deck->hand_size - dealing->question->laid[seat] - (seat == TOKERU_GOITA_ME ? drawn : 0);
        dealing->room[seat] = is_dealt(dealing, seat) ? room : 0;
        dealing->spare -= dealing->room[seat];
        dealing->stride[seat] = dealing->entries;
        dealing->entries *= dealing->room[seat] + 1;
    }
    dealing->deals = new_numbers(dealing->entries);
    dealing->fillings = new_numbers(dealing->entries);
    dealing->reached = g_array_new(FALSE, FALSE, sizeof(Reached));
    mpz_set_ui(dealing->deals[0], 1);
    list_reached(dealing);
}

static int count_unseen(const TokeruGoitaQuestion *question, int kind)
{
    return question->deck.pieces.count[kind] - question->hand.count[kind];
}

/* `kept_back` is a kind that is neither dealt nor counted as unnamed, or NO_KIND. */
static void deal_named_kinds(Dealing *dealing, int kept_back)
{
    const TokeruGoitaQuestion *question = dealing->question;
    start_dealing(dealing);
    for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++) {
        if (kind == kept_back)
            continue;
        if (is_conditioned(question, kind) ||
            (dealing->with_events && tokeru_goita_events_name(&question->events, kind)))
            deal_kind(dealing, kind, count_unseen(question, kind));
        else
            dealing->unnamed += count_unseen(question, kind);
    }
}

static void clear_dealing(Dealing *dealing)
{
    free_numbers(dealing->deals, dealing->entries);
    free_numbers(dealing->fillings, dealing->entries);
    g_array_unref(dealing->reached);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Dealing, clear_dealing)

static void count_matching_deals(const TokeruGoitaQuestion *question, bool with_events, mpz_t total,
                                 TokeruProgress *progress)
{
    mpz_set_ui(total, 0);
    for (int king_case = 0; king_case < count_king_cases(question); king_case++) {
        g_auto(Dealing) dealing = {question, with_events, false, king_case, progress};
        deal_named_kinds(&dealing, NO_KIND);
        fill_hands(&dealing, &(Split){0}, total);
    }
}

static TokeruGoitaOddsOutcome judge(const mpz_t given_deals, TokeruProgress *progress)
{
    if (tokeru_progress_should_stop(progress))
        return TOKERU_GOITA_ODDS_STOPPED;
    return mpz_sgn(given_deals) == 0 ? TOKERU_GOITA_ODDS_NEVER_GIVEN : TOKERU_GOITA_ODDS_FOUND;
}

TokeruGoitaOddsOutcome tokeru_goita_odds(const TokeruGoitaQuestion *question, mpq_t probability,
                                         TokeruProgress *progress)
{
    mpq_t share;
    mpq_init(share);
    count_matching_deals(question, false, mpq_denref(share), progress);
    count_matching_deals(question, true, mpq_numref(share), progress);
    TokeruGoitaOddsOutcome outcome = judge(mpq_denref(share), progress);
    if (outcome == TOKERU_GOITA_ODDS_FOUND) {
        mpq_canonicalize(share);
        mpq_set(probability, share);
    }
    mpq_clear(share);
    return outcome;
}

/* Adds the number of deals to the numerator of each chance, and that of all deals to `total`. */
static void count_named_holdings(Dealing *dealing, int kind, TokeruGoitaChances *chances,
                                 mpz_t total)
{
    deal_named_kinds(dealing, kind);
    g_autoptr(GArray) splits = list_splits(dealing, kind, count_unseen(dealing->question, kind));
    mpz_t deals;
    mpz_init(deals);
    for (guint i = 0; i < splits->len && !tokeru_progress_should_stop(dealing->progress); i++) {
        const Split *split = &g_array_index(splits, Split, i);
        mpz_set_ui(deals, 0);
        fill_hands(dealing, split, deals);
        mpz_addmul(total, deals, split->deals);
        for (int holder = 0; holder < TOKERU_GOITA_HOLDERS; holder++) {
            int held = tokeru_goita_count_held(tokeru_goita_holders[holder], split->share);
            mpz_addmul(mpq_numref(chances->of[holder][held]), deals, split->deals);
        }
    }
    mpz_clear(deals);
}

/* Shares out `deals` in which a holder draws `room` of the unnamed pieces, by how many of those are
 * among the `pieces` of one kind: the hypergeometric distribution. */
static void share_by_held(mpz_t deals, int room, int pieces, int unnamed, mpq_t *by_held)
{
    mpz_t ways, others;
    mpz_inits(ways, others, NULL);
    mpz_bin_uiui(ways, unnamed, room);
    mpz_divexact(deals, deals, ways);
    for (int held = 0; held <= MIN(room, pieces); held++) {
        mpz_bin_uiui(ways, pieces, held);
        mpz_bin_uiui(others, unnamed - pieces, room - held);
        mpz_mul(ways, ways, others);
        mpz_addmul(mpq_numref(by_held[held]), deals, ways);
    }
    mpz_clears(ways, others, NULL);
}

/* The same, where no condition tells the kind from the other unnamed ones, so only the holder's
 * room matters. */
static void count_unnamed_holdings(Dealing *dealing, int kind, TokeruGoitaChances *chances,
                                   mpz_t total)
{
    const int rooms = TOKERU_GOITA_MOST_HELD + 1;
    deal_named_kinds(dealing, NO_KIND);
    fill_hands(dealing, &(Split){0}, total);
    for (int holder = 0; holder < TOKERU_GOITA_HOLDERS; holder++) {
        mpz_t *by_room = new_numbers(rooms);
        for (guint i = 0; i < dealing->reached->len && !must_stop(dealing, i); i++) {
            const Reached *from = &g_array_index(dealing->reached, Reached, i);
            int room = tokeru_goita_count_held(tokeru_goita_holders[holder], from->room);
            add_fillings(dealing, from, &(Split){0}, by_room[room]);
        }
        for (int room = 0; room < rooms; room++)
            if (mpz_sgn(by_room[room]) != 0)
                share_by_held(by_room[room], room, count_unseen(dealing->question, kind),
                              dealing->unnamed, chances->of[holder]);
        free_numbers(by_room, rooms);
    }
}

TokeruGoitaOddsOutcome tokeru_goita_holding_odds(const TokeruGoitaQuestion *question,
                                                 TokeruGoitaKind kind, TokeruGoitaChances *chances,
                                                 TokeruProgress *progress)
{
    mpz_t total;
    mpz_init(total);
    for (int king_case = 0; king_case < count_king_cases(question); king_case++) {
        g_auto(Dealing) dealing = {question, false, true, king_case, progress};
        if (is_conditioned(question, kind))
            count_named_holdings(&dealing, kind, chances, total);
        else
            count_unnamed_holdings(&dealing, kind, chances, total);
    }
    TokeruGoitaOddsOutcome outcome = judge(total, progress);
    for (int holder = 0; outcome == TOKERU_GOITA_ODDS_FOUND && holder < TOKERU_GOITA_HOLDERS;
         holder++) {
        for (int held = 0; held <= TOKERU_GOITA_MOST_HELD; held++) {
            mpq_set_den(chances->of[holder][held], total);
            mpq_canonicalize(chances->of[holder][held]);
        }
    }
    mpz_clear(total);
    return outcome;
}
