#include "solvers/goita/match.h"

#define SEATS TOKERU_GOITA_SEATS

const TokeruGoitaRound *tokeru_goita_match_round(const TokeruGoitaMatch *match)
{
    return &match->rounds[match->length - 1];
}

static TokeruGoitaPosition last_position(const TokeruGoitaRound *round)
{
    return tokeru_goita_position_after(round, round->length);
}

int tokeru_goita_match_score(const TokeruGoitaMatch *match, int rounds, int side)
{
    int score = 0;
    for (int i = 0; i < rounds; i++) {
        TokeruGoitaPosition end = last_position(&match->rounds[i]);
        score += MAX(tokeru_goita_result_for(&end, side), 0);
    }
    return score;
}

/* Where both sides have a hand of five, they choose in turn from the dealer. */
static int find_chooser(const TokeruGoitaMatch *match)
{
    const TokeruGoitaRound *round = tokeru_goita_match_round(match);
    int earlier = match->fives_accepted;
    for (int i = 0; i < SEATS && round->length == 0; i++) {
        int seat = (round->dealer + i) % SEATS;
        if (tokeru_goita_holds_five_pawns(&round->deal.hands[seat]) && earlier-- == 0)
            return seat ^ 2;
    }
    return TOKERU_GOITA_NOBODY;
}

TokeruGoitaStage tokeru_goita_match_stage(const TokeruGoitaMatch *match)
{
    TokeruGoitaPosition position = last_position(tokeru_goita_match_round(match));
    if (position.points > 0) {
        int score = tokeru_goita_match_score(match, match->length, position.finisher % 2);
        return score >= TOKERU_GOITA_GAME_POINTS ? TOKERU_GOITA_MATCH_OVER
                                                 : TOKERU_GOITA_ROUND_OVER;
    }
    if (find_chooser(match) == TOKERU_GOITA_NOBODY)
        return TOKERU_GOITA_PLAYING;
    return match->is_thrown_in ? TOKERU_GOITA_THROWN_IN : TOKERU_GOITA_CHOOSING;
}

int tokeru_goita_match_actor(const TokeruGoitaMatch *match)
{
    TokeruGoitaPosition position = last_position(tokeru_goita_match_round(match));
    if (position.points > 0)
        return TOKERU_GOITA_NOBODY;
    int chooser = find_chooser(match);
    return chooser == TOKERU_GOITA_NOBODY ? position.turn : chooser;
}

TokeruGoitaSeen tokeru_goita_match_seen_by(const TokeruGoitaMatch *match, int seat)
{
    const TokeruGoitaRound *round = tokeru_goita_match_round(match);
    return tokeru_goita_seen_and_heard_by(round, round->length, seat);
}

void tokeru_goita_match_choose(TokeruGoitaMatch *match, bool plays_on)
{
    match->fives_accepted += plays_on;
    match->is_thrown_in = !plays_on;
}

void tokeru_goita_match_move(TokeruGoitaMatch *match, TokeruGoitaMove move)
{
    TokeruGoitaRound *round = &match->rounds[match->length - 1];
    round->moves[round->length++] = move;
}

void tokeru_goita_match_deal(TokeruGoitaMatch *match, const TokeruGoitaPattern *deal,
                             bool strict_king)
{
    const TokeruGoitaRound *round = tokeru_goita_match_round(match);
    TokeruGoitaPosition end = last_position(round);
    int dealer = end.points > 0 ? end.finisher : round->dealer;
    match->length += end.points > 0;
    match->rounds[match->length - 1] = (TokeruGoitaRound){*deal, dealer, strict_king};
    match->fives_accepted = 0;
    match->is_thrown_in = false;
}
