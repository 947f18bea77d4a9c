#include "solvers/goita/game.h"

#define EIGHT_PAWNS_POINTS 100

int tokeru_goita_points(TokeruGoitaKind kind)
{
    static const int points[TOKERU_GOITA_KINDS] = {10, 20, 20, 30, 30, 40, 40, 50};
    return points[kind];
}

bool tokeru_goita_same_move(TokeruGoitaMove a, TokeruGoitaMove b)
{
    if (a.is_pass || b.is_pass)
        return a.is_pass == b.is_pass;
    return a.first == b.first && a.attack == b.attack;
}

bool tokeru_goita_holds_five_pawns(const TokeruGoitaHand *hand)
{
    return hand->count[TOKERU_GOITA_PAWN] == TOKERU_GOITA_PAWNS_TO_DECLARE;
}

static TokeruGoitaDeclaration declare(const TokeruGoitaPattern *deal, int seat)
{
    uint8_t pieces[TOKERU_GOITA_HAND_SIZE] = {0};
    tokeru_goita_hand_spread(&deal->hands[seat], pieces);
    int highest = pieces[TOKERU_GOITA_HAND_SIZE - 1], points = tokeru_goita_points(highest);
    bool ends_in_pair = pieces[TOKERU_GOITA_HAND_SIZE - 2] == highest;
    switch (deal->hands[seat].count[TOKERU_GOITA_PAWN]) {
    case 8:
        return (TokeruGoitaDeclaration){TOKERU_GOITA_EIGHT_PAWNS, seat, EIGHT_PAWNS_POINTS};
    case 7:
        return (TokeruGoitaDeclaration){TOKERU_GOITA_SEVEN_PAWNS, seat, 2 * points};
    case 6:
        return (TokeruGoitaDeclaration){TOKERU_GOITA_SIX_PAWNS, seat, (1 + ends_in_pair) * points};
    default:
        if (deal->hands[seat ^ 2].count[TOKERU_GOITA_PAWN] < TOKERU_GOITA_PAWNS_TO_DECLARE)
            return (TokeruGoitaDeclaration){TOKERU_GOITA_FIVE_PAWNS, seat, 0};
        return (TokeruGoitaDeclaration){TOKERU_GOITA_FIVE_PAWNS_EACH, seat,
                                        TOKERU_GOITA_GAME_POINTS};
    }
}

TokeruGoitaDeclaration tokeru_goita_declaration(const TokeruGoitaPattern *deal)
{
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++)
        if (deal->hands[seat].count[TOKERU_GOITA_PAWN] >= TOKERU_GOITA_PAWNS_TO_DECLARE)
            return declare(deal, seat);
    return (TokeruGoitaDeclaration){TOKERU_GOITA_NO_DECLARATION};
}

TokeruGoitaPosition tokeru_goita_position_after(const TokeruGoitaRound *round, int moves)
{
    TokeruGoitaDeclaration declaration = tokeru_goita_declaration(&round->deal);
    TokeruGoitaPosition position = {.turn = round->dealer,
                                    .attacker = round->dealer,
                                    .finisher = declaration.seat,
                                    .points = declaration.points};
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++) {
        position.hands[seat] = round->deal.hands[seat];
        /* Nobody else has a king then, so freeing all kings frees only that player's. */
        if (!round->strict_king && position.hands[seat].count[TOKERU_GOITA_KING] == 2)
            position.king_is_free = true;
    }
    for (int i = 0; i < moves; i++)
        tokeru_goita_play(&position, round->moves[i]);
    return position;
}

bool tokeru_goita_stops(int piece, int attack)
{
    return piece == attack || (piece == TOKERU_GOITA_KING && attack > TOKERU_GOITA_LANCE);
}

TokeruGoitaLegality tokeru_goita_check_move(const TokeruGoitaPosition *position,
                                            TokeruGoitaMove move)
{
    const TokeruGoitaHand *hand = &position->hands[position->turn];
    bool leads = position->turn == position->attacker;
    if (position->points > 0)
        return TOKERU_GOITA_ROUND_IS_OVER;
    if (move.is_pass)
        return leads ? TOKERU_GOITA_LEADER_PASSES : TOKERU_GOITA_LEGAL;
    if (hand->count[move.first] == 0)
        return TOKERU_GOITA_FIRST_NOT_HELD;
    if (!leads && !tokeru_goita_stops(move.first, position->attack))
        return TOKERU_GOITA_DOES_NOT_STOP;
    if (hand->count[move.attack] <= (move.attack == move.first))
        return TOKERU_GOITA_ATTACK_NOT_HELD;
    if (move.attack == TOKERU_GOITA_KING && !position->king_is_free &&
        hand->count[TOKERU_GOITA_KING] < 2 && tokeru_goita_hand_size(hand) > 2)
        return TOKERU_GOITA_KING_NOT_FREE;
    return TOKERU_GOITA_LEGAL;
}

int tokeru_goita_legal_moves(const TokeruGoitaPosition *position, TokeruGoitaMove *moves)
{
    int length = 0;
    if (tokeru_goita_check_move(position, TOKERU_GOITA_PASS) == TOKERU_GOITA_LEGAL)
        moves[length++] = TOKERU_GOITA_PASS;
    for (int first = 0; first < TOKERU_GOITA_KINDS; first++) {
        if (position->hands[position->turn].count[first] == 0 ||
            (position->turn != position->attacker && !tokeru_goita_stops(first, position->attack)))
            continue;
        for (int attack = 0; attack < TOKERU_GOITA_KINDS; attack++) {
            TokeruGoitaMove move = {.first = first, .attack = attack};
            if (tokeru_goita_check_move(position, move) == TOKERU_GOITA_LEGAL)
                moves[length++] = move;
        }
    }
    return length;
}

void tokeru_goita_play(TokeruGoitaPosition *position, TokeruGoitaMove move)
{
    int seat = position->turn;
    position->turn = (seat + 1) % TOKERU_GOITA_SEATS;
    if (move.is_pass)
        return;

    bool leads = seat == position->attacker;
    TokeruGoitaHand *hand = &position->hands[seat];
    hand->count[move.first]--;
    hand->count[move.attack]--;
    position->attacker = seat;
    position->attack = move.attack;
    if (move.attack == TOKERU_GOITA_KING || (move.first == TOKERU_GOITA_KING && !leads))
        position->king_is_free = true;
    if (tokeru_goita_hand_size(hand) == 0) {
        bool doubled = leads && move.first == move.attack;
        position->finisher = seat;
        position->points = (1 + doubled) * tokeru_goita_points(move.attack);
    }
}

int tokeru_goita_result_for(const TokeruGoitaPosition *position, int seat)
{
    return position->finisher % 2 == seat % 2 ? position->points : -position->points;
}
