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

typedef struct {
    const TokeruGoitaQuestion *question;
    bool with_events;
    TokeruProgress *progress;
    int room[SEATS];
    size_t stride[SEATS], entries;
    int spare;    /* pieces that no seat gets */
    mpz_t *deals; /* by how many pieces each seat has got of the kinds dealt so far */
    GArray *reached;
    int unnamed; /* pieces of the kinds that the question does not name */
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

/* For a seat or a pair. */
static int count_held(TokeruGoitaWho who, const int *held)
{
    if (who == TOKERU_GOITA_US)
        return held[TOKERU_GOITA_ME] + held[TOKERU_GOITA_PARTNER];
    if (who == TOKERU_GOITA_THEM)
        return held[TOKERU_GOITA_NEXT] + held[TOKERU_GOITA_PREVIOUS];
    return held[who];
}

static bool event_holds(const TokeruGoitaEvent *event, const int *held)
{
    if (event->who < TOKERU_GOITA_ANYONE)
        return compare(count_held(event->who, held), event);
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

/* The entries that some deal has reached. */
static GArray *list_reached(const Dealing *dealing)
{
    GArray *reached = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t entry = 0; entry < dealing->entries; entry++)
        if (mpz_sgn(dealing->deals[entry]) != 0)
            g_array_append_val(reached, entry);
    return reached;
}

/* The deals in which the seats get `share` more, and are then filled from the unnamed kinds. */
static void fill_hands(const Dealing *dealing, const int *share, mpz_t total)
{
    mpz_t ways;
    mpz_init(ways);
    mpz_set_ui(total, 0);
    for (guint i = 0; i < dealing->reached->len && !must_stop(dealing, i); i++) {
        size_t entry = g_array_index(dealing->reached, size_t, i);
        int missing[SEATS];
        read_shares(dealing, dealing->entries - 1 - entry, missing);
        bool fits = true;
        for (int seat = 0; seat < SEATS; seat++) {
            missing[seat] -= share[seat];
            fits = fits && missing[seat] >= 0;
        }
        if (fits) {
            count_sharings(ways, dealing->unnamed, missing);
            mpz_addmul(total, dealing->deals[entry], ways);
        }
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
        if (events_name(&question->given, kind) ||
            (dealing->with_events && events_name(&question->events, kind)))
            deal_kind(dealing, kind, count_unseen(question, kind));
        else
            dealing->unnamed += count_unseen(question, kind);
    }
    dealing->reached = list_reached(dealing);
}

static void clear_dealing(Dealing *dealing)
{
    for (size_t entry = 0; entry < dealing->entries; entry++)
        mpz_clear(dealing->deals[entry]);
    g_free(dealing->deals);
    g_array_unref(dealing->reached);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Dealing, clear_dealing)

static void count_matching_deals(const TokeruGoitaQuestion *question, bool with_events, mpz_t total,
                                 TokeruProgress *progress)
{
    g_auto(Dealing) dealing = {
        .question = question, .with_events = with_events, .progress = progress};
    deal_named_kinds(&dealing, NO_KIND);
    fill_hands(&dealing, (int[SEATS]){0}, total);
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

TokeruGoitaOddsOutcome tokeru_goita_holding_odds(const TokeruGoitaQuestion *question,
                                                 TokeruGoitaKind kind, TokeruGoitaChances *chances,
                                                 TokeruProgress *progress)
{
    g_auto(Dealing) dealing = {.question = question, .progress = progress};
    deal_named_kinds(&dealing, kind);
    g_autoptr(GArray) splits = list_splits(&dealing, kind, count_unseen(question, kind));
    mpz_t deals, total;
    mpz_inits(deals, total, NULL);
    for (guint i = 0; i < splits->len; i++) {
        const Split *split = &g_array_index(splits, Split, i);
        fill_hands(&dealing, split->share, deals);
        mpz_addmul(total, deals, split->deals);
        for (int holder = 0; holder < TOKERU_GOITA_HOLDERS; holder++) {
            int held = count_held(tokeru_goita_holders[holder], split->share);
            mpz_addmul(mpq_numref(chances->of[holder][held]), deals, split->deals);
        }
    }
    TokeruGoitaOddsOutcome outcome = judge(total, progress);
    for (int holder = 0; outcome == TOKERU_GOITA_ODDS_FOUND && holder < TOKERU_GOITA_HOLDERS;
         holder++) {
        for (int held = 0; held <= TOKERU_GOITA_MOST_HELD; held++) {
            mpq_set_den(chances->of[holder][held], total);
            mpq_canonicalize(chances->of[holder][held]);
        }
    }
    mpz_clears(deals, total, NULL);
    return outcome;
}
