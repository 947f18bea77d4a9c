#include "solvers/goita/seen.h"

#define SEATS TOKERU_GOITA_SEATS
#define KING TOKERU_GOITA_KING
#define PAWN TOKERU_GOITA_PAWN
#define KINGS 2
#define FIVE TOKERU_GOITA_PAWNS_TO_DECLARE

TokeruGoitaTable tokeru_goita_new_table(int dealer)
{
    TokeruGoitaTable table = {
        .turn = dealer, .attacker = dealer, .not_shown = tokeru_goita_standard_deck(SEATS).pieces};
    for (int seat = 0; seat < SEATS; seat++)
        table.left[seat] = TOKERU_GOITA_HAND_SIZE;
    return table;
}

TokeruGoitaSecret tokeru_goita_new_secret(const TokeruGoitaHand *dealt, bool strict_king)
{
    return (TokeruGoitaSecret){*dealt, .king_is_free = !strict_king && dealt->count[KING] == KINGS};
}

void tokeru_goita_table_play(TokeruGoitaTable *table, TokeruGoitaMove move)
{
    int seat = table->turn;
    uint8_t *signs = table->signs[seat];
    table->turn = (seat + 1) % SEATS;
    if (move.is_pass) {
        signs[table->attack] |= table->attacker == (seat ^ 2) ? TOKERU_GOITA_PASSED_PARTNER
                                                              : TOKERU_GOITA_PASSED_OPPONENT;
        return;
    }
    if (seat != table->attacker) {
        table->not_shown.count[move.first]--;
        signs[table->attack] |= move.first == table->attack ? TOKERU_GOITA_STOPPED_IN_KIND
                                                            : TOKERU_GOITA_STOPPED_BY_KING;
    }
    if (table->left[seat] == TOKERU_GOITA_HAND_SIZE)
        signs[move.attack] |= TOKERU_GOITA_ATTACKED_FIRST;
    signs[move.attack] |= signs[move.attack] & TOKERU_GOITA_ATTACKED ? TOKERU_GOITA_ATTACKED_AGAIN
                                                                     : TOKERU_GOITA_ATTACKED;
    table->not_shown.count[move.attack]--;
    table->left[seat] -= 2;
    table->attacker = seat;
    table->attack = move.attack;
}

void tokeru_goita_secret_play(TokeruGoitaSecret *secret, const TokeruGoitaTable *table,
                              TokeruGoitaMove move)
{
    if (move.is_pass)
        return;
    secret->hand.count[move.first]--;
    secret->hand.count[move.attack]--;
    secret->face_down.count[move.first] += table->turn == table->attacker;
}

TokeruGoitaPosition tokeru_goita_own_position(const TokeruGoitaTable *table,
                                              const TokeruGoitaSecret *secret)
{
    TokeruGoitaPosition position = {
        .turn = table->turn,
        .attacker = table->attacker,
        .attack = table->attack,
        .king_is_free = secret->king_is_free || table->not_shown.count[KING] < KINGS,
    };
    position.hands[table->turn] = secret->hand;
    return position;
}

/* Takes a move whose first piece may be unseen. The counts of unseen pieces are left to others. */
static void learn_move(TokeruGoitaKnowledge *known, TokeruGoitaMove move, bool strict_king)
{
    TokeruGoitaTable *table = &known->table;
    int seat = table->turn;
    bool leads = seat == table->attacker;
    if (seat == known->seat)
        tokeru_goita_secret_play(&known->own, table, move);
    tokeru_goita_table_play(table, move);
    if (move.is_pass)
        return;

    known->is_over = table->left[seat] == 0;
    if (table->not_shown.count[KING] == 0) {
        known->king_holder = TOKERU_GOITA_NOBODY;
    } else if (move.attack == KING && seat != known->seat && !known->is_over) {
        known->king_holder = seat;
        known->places_without_king = strict_king ? known->face_down[seat] : 0;
    }
    known->face_down[seat] += leads;
    known->pawns_shown[seat] += (!leads && move.first == PAWN) + (move.attack == PAWN);
}

static bool ends_at_deal(const TokeruGoitaSeen *seen)
{
    return seen->dealt.count[PAWN] > FIVE;
}

TokeruGoitaKnowledge tokeru_goita_know(const TokeruGoitaSeen *seen)
{
    TokeruGoitaKnowledge known = {.seat = seen->seat,
                                  .table = tokeru_goita_new_table(seen->dealer),
                                  .own = tokeru_goita_new_secret(&seen->dealt, seen->strict_king),
                                  .king_holder = TOKERU_GOITA_NOBODY,
                                  .is_over = ends_at_deal(seen)};
    for (int i = 0; i < seen->length; i++)
        learn_move(&known, seen->moves[i], seen->strict_king);
    known.unseen = known.table.not_shown;
    tokeru_goita_hand_remove(&known.unseen, &known.own.hand);
    tokeru_goita_hand_remove(&known.unseen, &known.own.face_down);
    return known;
}

void tokeru_goita_see_move(TokeruGoitaSeen *seen, TokeruGoitaMove move)
{
    /* Every move, a pass too, hands the turn on, so a lead is what follows three passes. */
    int seat = (seen->dealer + seen->length) % SEATS, passes = 0;
    while (passes < seen->length && seen->moves[seen->length - 1 - passes].is_pass)
        passes++;
    if (seat != seen->seat && !move.is_pass && (seen->length == 0 || passes == SEATS - 1))
        move.first = TOKERU_GOITA_UNSEEN;
    seen->moves[seen->length++] = move;
}

TokeruGoitaSeen tokeru_goita_seen_by(const TokeruGoitaRound *round, int moves, int seat)
{
    TokeruGoitaSeen seen = {seat, round->deal.hands[seat], round->dealer, round->strict_king};
    for (int i = 0; i < moves; i++)
        tokeru_goita_see_move(&seen, round->moves[i]);
    return seen;
}

TokeruGoitaSeen tokeru_goita_seen_and_heard_by(const TokeruGoitaRound *round, int moves, int seat)
{
    TokeruGoitaSeen seen = tokeru_goita_seen_by(round, moves, seat);
    for (int other = 0; other < SEATS; other++)
        seen.declared_five[other] = tokeru_goita_holds_five_pawns(&round->deal.hands[other]);
    return seen;
}

/* Whether the pawns can be shared as declared, and so that nothing would have ended the round. */
static bool pawns_fit(const TokeruGoitaSeen *seen, const TokeruGoitaKnowledge *known)
{
    int least[2] = {0}, most[2] = {0};
    for (int seat = 0; seat < SEATS; seat++) {
        bool is_own = seat == seen->seat;
        int held = is_own ? seen->dealt.count[PAWN] : known->pawns_shown[seat];
        int places =
            known->table.left[seat] + known->face_down[seat] - (known->king_holder == seat);
        int lowest = seen->declared_five[seat] ? MAX(held, FIVE) : held;
        int highest = MIN(held + (is_own ? 0 : places), FIVE);
        if (lowest > highest)
            return false;
        least[seat % 2] += lowest;
        most[seat % 2] += highest;
    }
    int pawns = tokeru_goita_standard_deck(SEATS).pieces.count[PAWN];
    return MAX(least[0], least[1]) < pawns && MIN(most[0], most[1]) > 0 &&
           least[0] + least[1] <= pawns && most[0] + most[1] >= pawns;
}

/* The rules, for a seat that may hold any of the unseen pieces. */
static TokeruGoitaLegality check_other_seat(const TokeruGoitaKnowledge *known, TokeruGoitaMove move)
{
    const TokeruGoitaTable *table = &known->table;
    int seat = table->turn;
    bool leads = seat == table->attacker, is_last = table->left[seat] == 2;
    TokeruGoitaSecret any = {known->unseen, .king_is_free = is_last};
    if (known->king_holder != TOKERU_GOITA_NOBODY && known->king_holder != seat)
        any.hand.count[KING] = 0;
    if (!leads && !move.is_pass && move.first == TOKERU_GOITA_UNSEEN)
        return TOKERU_GOITA_STOP_IS_HIDDEN;
    if (leads) {
        /* There is always something to lay face down; any kind but the attack stands in for it. */
        move.first = move.attack == PAWN ? TOKERU_GOITA_LANCE : PAWN;
        any.hand.count[move.first] = TOKERU_GOITA_HAND_SIZE;
    }
    TokeruGoitaPosition position = tokeru_goita_own_position(table, &any);
    TokeruGoitaLegality legality = tokeru_goita_check_move(&position, move);
    if (legality == TOKERU_GOITA_FIRST_NOT_HELD || legality == TOKERU_GOITA_ATTACK_NOT_HELD)
        return TOKERU_GOITA_NO_DEAL_FITS;
    return legality;
}

/* The holder of the last king needs a place for it. */
static bool king_fits(const TokeruGoitaKnowledge *known)
{
    int seat = known->king_holder;
    return seat == TOKERU_GOITA_NOBODY ||
           known->table.left[seat] + known->face_down[seat] > known->places_without_king;
}

bool tokeru_goita_some_deal_fits(const TokeruGoitaSeen *seen)
{
    TokeruGoitaKnowledge known = tokeru_goita_know(seen);
    return pawns_fit(seen, &known) && king_fits(&known);
}

TokeruGoitaLegality tokeru_goita_check_seen_move(const TokeruGoitaSeen *seen, TokeruGoitaMove move)
{
    TokeruGoitaKnowledge known = tokeru_goita_know(seen);
    if (known.is_over)
        return TOKERU_GOITA_ROUND_IS_OVER;
    if (known.table.turn == seen->seat) {
        if (!move.is_pass && move.first == TOKERU_GOITA_UNSEEN)
            return TOKERU_GOITA_OWN_PIECE_IS_HIDDEN;
        TokeruGoitaPosition position = tokeru_goita_own_position(&known.table, &known.own);
        return tokeru_goita_check_move(&position, move);
    }
    TokeruGoitaLegality legality = check_other_seat(&known, move);
    if (legality != TOKERU_GOITA_LEGAL)
        return legality;
    TokeruGoitaSeen after = *seen;
    tokeru_goita_see_move(&after, move);
    return tokeru_goita_some_deal_fits(&after) ? TOKERU_GOITA_LEGAL : TOKERU_GOITA_NO_DEAL_FITS;
}

int tokeru_goita_list_seen_moves(const TokeruGoitaSeen *seen, TokeruGoitaMove *moves)
{
    TokeruGoitaTable table = tokeru_goita_know(seen).table;
    bool hides = table.turn == table.attacker && table.turn != seen->seat;
    int length = 0;
    if (tokeru_goita_check_seen_move(seen, TOKERU_GOITA_PASS) == TOKERU_GOITA_LEGAL)
        moves[length++] = TOKERU_GOITA_PASS;
    for (int first = hides ? TOKERU_GOITA_UNSEEN : 0; first <= TOKERU_GOITA_UNSEEN; first++) {
        for (int attack = 0; attack < TOKERU_GOITA_KINDS; attack++) {
            TokeruGoitaMove move = {false, first, attack};
            if (tokeru_goita_check_seen_move(seen, move) == TOKERU_GOITA_LEGAL)
                moves[length++] = move;
        }
    }
    return length;
}
