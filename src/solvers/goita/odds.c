#include "solvers/goita/odds.h"

#define SEATS TOKERU_GOITA_SEATS
#define STEPS_BETWEEN_CHECKS 4096

/* One way to share a kind's unseen pieces among the seats; the rest stay undealt. */
typedef struct {
    int share[SEATS];
    size_t offset; /* how far it moves an entry of Dealing.deals */
    mpz_t deals;
} Split;

typedef struct {
    const TokeruGoitaQuestion *question;
    bool with_events;
    TokeruProgress *progress;
    int room[SEATS];
    size_t stride[SEATS], entries;
    int spare;    /* pieces that no seat gets */
    mpz_t *deals; /* by how many pieces each seat has got of the kinds dealt so far */
} Dealing;

static bool compare(int held, const TokeruGoitaEvent *event)
{
    switch (event->comparison) {
    case TOKERU_GOITA_EQUAL:
        return held == event->number;
    case TOKERU_GOITA_NOT_EQUAL:
        return held != event->number;
    case TOKERU_GOITA_FEWER:
        return held < event->number;
    case TOKERU_GOITA_AT_MOST:
        return held <= event->number;
    case TOKERU_GOITA_MORE:
        return held > event->number;
    default:
        return held >= event->number;
    }
}

static bool event_holds(const TokeruGoitaEvent *event, const int *held)
{
    if (event->who <= TOKERU_GOITA_PREVIOUS)
        return compare(held[event->who], event);
    if (event->who == TOKERU_GOITA_US)
        return compare(held[TOKERU_GOITA_ME] + held[TOKERU_GOITA_PARTNER], event);
    if (event->who == TOKERU_GOITA_THEM)
        return compare(held[TOKERU_GOITA_NEXT] + held[TOKERU_GOITA_PREVIOUS], event);
    int seats = 0;
    for (int seat = 0; seat < SEATS; seat++)
        seats += compare(held[seat], event);
    return event->who == TOKERU_GOITA_ANYONE ? seats > 0 : seats == SEATS;
}

static bool events_hold(const TokeruGoitaEvents *events, int kind, const int *held)
{
    for (int i = 0; i < events->length; i++)
        if ((int)events->events[i].kind == kind && !event_holds(&events->events[i], held))
            return false;
    return true;
}

static bool events_name(const TokeruGoitaEvents *events, int kind)
{
    for (int i = 0; i < events->length; i++)
        if ((int)events->events[i].kind == kind)
            return true;
    return false;
}

static bool split_is_wanted(const Dealing *dealing, int kind, const int *share)
{
    const TokeruGoitaQuestion *question = dealing->question;
    int held[SEATS] = {share[0] + question->hand.count[kind], share[1], share[2], share[3]};
    return events_hold(&question->given, kind, held) &&
           (!dealing->with_events || events_hold(&question->events, kind, held));
}

static void count_sharings(mpz_t ways, int pieces, const int *share)
{
    mpz_t choices;
    mpz_init(choices);
    mpz_set_ui(ways, 1);
    for (int seat = 0; seat < SEATS; seat++) {
        mpz_bin_uiui(choices, MAX(pieces, 0), share[seat]);
        mpz_mul(ways, ways, choices);
        pieces -= share[seat];
    }
    mpz_clear(choices);
}

/* Fills `share` with what each seat has got at this entry, and returns the total. */
static int read_shares(const Dealing *dealing, size_t entry, int *share)
{
    int total = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        share[seat] = (int)(entry / dealing->stride[seat] % (dealing->room[seat] + 1));
        total += share[seat];
    }
    return total;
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
        g_array_append_val(splits, split);
    }
    return splits;
}

static bool split_fits(const Dealing *dealing, const int *got, const Split *split)
{
    for (int seat = 0; seat < SEATS; seat++)
        if (got[seat] + split->share[seat] > dealing->room[seat])
            return false;
    return true;
}

/* Works in place from the last entry down, since a split only ever moves deals up. */
static void deal_kind(Dealing *dealing, int kind, int pieces)
{
    g_autoptr(GArray) splits = list_splits(dealing, kind, pieces);
    mpz_t before;
    mpz_init(before);
    for (size_t entry = dealing->entries; entry-- > 0;) {
        if (mpz_sgn(dealing->deals[entry]) == 0)
            continue;
        if (tokeru_progress_should_stop(dealing->progress))
            break;
        int got[SEATS];
        read_shares(dealing, entry, got);
        mpz_set(before, dealing->deals[entry]);
        mpz_set_ui(dealing->deals[entry], 0);
        for (guint i = 0; i < splits->len; i++) {
            const Split *split = &g_array_index(splits, Split, i);
            if (split_fits(dealing, got, split))
                mpz_addmul(dealing->deals[entry + split->offset], before, split->deals);
        }
    }
    mpz_clear(before);
}

static void fill_hands(const Dealing *dealing, int pieces, mpz_t total)
{
    mpz_t ways;
    mpz_init(ways);
    mpz_set_ui(total, 0);
    for (size_t entry = 0; entry < dealing->entries && !must_stop(dealing, entry); entry++) {
        if (mpz_sgn(dealing->deals[entry]) == 0)
            continue;
        int missing[SEATS];
        read_shares(dealing, dealing->entries - 1 - entry, missing);
        count_sharings(ways, pieces, missing);
        mpz_addmul(total, dealing->deals[entry], ways);
    }
    mpz_clear(ways);
}

static void start_dealing(Dealing *dealing)
{
    const TokeruGoitaDeck *deck = &dealing->question->deck;
    int drawn = tokeru_goita_hand_size(&dealing->question->hand);
    dealing->spare = tokeru_goita_hand_size(&deck->pieces) - SEATS * deck->hand_size;
    dealing->entries = 1;
    for (int seat = 0; seat < SEATS; seat++) {
        dealing->room[seat] = deck->hand_size - (seat == TOKERU_GOITA_ME ? drawn : 0);
        dealing->stride[seat] = dealing->entries;
        dealing->entries *= dealing->room[seat] + 1;
    }
    dealing->deals = g_new(mpz_t, dealing->entries);
    for (size_t entry = 0; entry < dealing->entries; entry++)
        mpz_init(dealing->deals[entry]);
    mpz_set_ui(dealing->deals[0], 1);
}

static void count_matching_deals(const TokeruGoitaQuestion *question, bool with_events, mpz_t total,
                                 TokeruProgress *progress)
{
    Dealing dealing = {.question = question, .with_events = with_events, .progress = progress};
    start_dealing(&dealing);
    int unnamed = 0;
    for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++) {
        int unseen = question->deck.pieces.count[kind] - question->hand.count[kind];
        if (events_name(&question->given, kind) ||
            (with_events && events_name(&question->events, kind)))
            deal_kind(&dealing, kind, unseen);
        else
            unnamed += unseen;
    }
    fill_hands(&dealing, unnamed, total);
    for (size_t entry = 0; entry < dealing.entries; entry++)
        mpz_clear(dealing.deals[entry]);
    g_free(dealing.deals);
}

TokeruGoitaOddsOutcome tokeru_goita_odds(const TokeruGoitaQuestion *question, mpq_t probability,
                                         TokeruProgress *progress)
{
    mpq_t share;
    mpq_init(share);
    count_matching_deals(question, false, mpq_denref(share), progress);
    count_matching_deals(question, true, mpq_numref(share), progress);

    TokeruGoitaOddsOutcome outcome = TOKERU_GOITA_ODDS_FOUND;
    if (tokeru_progress_should_stop(progress)) {
        outcome = TOKERU_GOITA_ODDS_STOPPED;
    } else if (mpz_sgn(mpq_denref(share)) == 0) {
        outcome = TOKERU_GOITA_ODDS_NEVER_GIVEN;
    } else {
        mpq_canonicalize(share);
        mpq_set(probability, share);
    }
    mpq_clear(share);
    return outcome;
}
