#include "solvers/goita/sure-win.h"

#define SEATS TOKERU_GOITA_SEATS
#define KINDS TOKERU_GOITA_KINDS
#define KING TOKERU_GOITA_KING
#define NODES_FOR_A_MOVE 20000

/* Seats count from the one that is to win. */
enum {
    ME,
    NEXT,
    PARTNER,
    PREVIOUS
};

typedef struct {
    TokeruGoitaHand hand, unseen;
    int left[SEATS];
    bool king_is_shown, dealt_both_kings;
} State;

typedef struct {
    int goal, nodes_left;
} Proof;

static bool survives(Proof *proof, const State *state, int attacker, int attack, int turn);

static bool wins_by(Proof *proof, State state, TokeruGoitaMove move, bool leads)
{
    state.hand.count[move.first]--;
    state.hand.count[move.attack]--;
    state.left[ME] -= 2;
    if (state.left[ME] == 0)
        return tokeru_goita_points(move.attack) * (1 + (leads && move.first == move.attack)) >=
               proof->goal;
    state.king_is_shown |= move.attack == KING || (move.first == KING && !leads);
    return survives(proof, &state, ME, move.attack, NEXT);
}

static bool wins_by_some_move(Proof *proof, const State *state, int attacker, int attack)
{
    TokeruGoitaPosition position = {
        {state->hand}, ME, attacker, attack, state->king_is_shown || state->dealt_both_kings};
    TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES];
    for (int i = tokeru_goita_legal_moves(&position, moves); i-- > 0;)
        if (!moves[i].is_pass && wins_by(proof, *state, moves[i], attacker == ME))
            return true;
    return false;
}

/* An opponent has laid its first piece. */
static bool survives_every_attack(Proof *proof, State state, int opponent)
{
    state.left[opponent] -= 2;
    if (state.left[opponent] == 0)
        return false;
    /* The attacks that the seat cannot stop are the likeliest to refute the win, and go first. */
    for (int held = 0; held < 2; held++) {
        for (int attack = 0; attack < KINDS; attack++) {
            if (state.unseen.count[attack] == 0 || (state.hand.count[attack] > 0) != held ||
                (attack == KING && !state.king_is_shown && state.unseen.count[KING] < 2))
                continue;
            State after = state;
            after.unseen.count[attack]--;
            after.king_is_shown |= attack == KING;
            if (!survives(proof, &after, opponent, attack, (opponent + 1) % SEATS))
                return false;
        }
    }
    return true;
}

static bool survives_stop(Proof *proof, State state, int opponent, int piece)
{
    if (state.unseen.count[piece] == 0)
        return true;
    state.unseen.count[piece]--;
    state.king_is_shown |= piece == KING;
    return survives_every_attack(proof, state, opponent);
}

/* Does the seat reach its goal, when it is the turn of `turn` to answer an attack? */
static bool survives(Proof *proof, const State *state, int attacker, int attack, int turn)
{
    if (--proof->nodes_left < 0)
        return false;
    int next = (turn + 1) % SEATS;
    if (turn == ME)
        return wins_by_some_move(proof, state, attacker, attack) ||
               (attacker != ME && survives(proof, state, attacker, attack, next));
    if (turn == PARTNER && attacker == PARTNER)
        return state->left[PARTNER] == 2 && proof->goal <= tokeru_goita_points(TOKERU_GOITA_PAWN);
    if (turn == attacker)
        return survives_every_attack(proof, *state, turn);
    if (turn == PARTNER)
        return survives(proof, state, attacker, attack, next);
    return survives_stop(proof, *state, turn, attack) &&
           (attack == KING || !tokeru_goita_stops(KING, attack) ||
            survives_stop(proof, *state, turn, KING)) &&
           survives(proof, state, attacker, attack, next);
}

static State start_from(const TokeruGoitaKnowledge *known)
{
    State state = {known->own.hand, known->unseen,
                   .king_is_shown = known->table.not_shown.count[KING] < 2,
                   .dealt_both_kings = known->own.king_is_free};
    for (int offset = 0; offset < SEATS; offset++)
        state.left[offset] = known->table.left[(known->seat + offset) % SEATS];
    if (known->king_holder == (known->seat ^ 2))
        state.unseen.count[KING] = 0;
    return state;
}

int tokeru_goita_sure_points(const TokeruGoitaKnowledge *known, TokeruGoitaMove move)
{
    static const int scores[] = {10, 20, 30, 40, 50, 60, 80, 100};
    State state = start_from(known);
    int attacker = (known->table.attacker - known->seat + SEATS) % SEATS, points = 0;
    Proof proof = {.nodes_left = NODES_FOR_A_MOVE};
    for (size_t i = 0; i < G_N_ELEMENTS(scores); i++) {
        proof.goal = scores[i];
        if (move.is_pass ? !survives(&proof, &state, attacker, known->table.attack, NEXT)
                         : !wins_by(&proof, state, move, attacker == ME))
            break;
        points = proof.goal;
    }
    return points;
}
