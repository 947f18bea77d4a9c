#include "solvers/gomoku/vct.h"

#include "solvers/gomoku/forbidden.h"
#include "solvers/gomoku/proof-builder.h"

enum {
    FIRST_VCF_POSITIONS = 200000,
};

/* `limit` is on all the positions spent so far, and 0 for none. */
static void prove(TokeruGomokuVct *vct, Threats threats, uint64_t limit)
{
    Budget *budget = &threats.search->budget;
    g_autoptr(Prover) prover = tokeru_gomoku_prover_new(threats);
    CellList line;
    Cell move;
    budget_renew(budget, limit ? MIN(limit, FIRST_VCF_POSITIONS) : FIRST_VCF_POSITIONS);
    if (!tokeru_gomoku_fours_find(threats.search, threats.attacker, &line)) {
        budget_renew(budget, 0);
        budget->limit = limit;
        vct->answer = tokeru_gomoku_prover_solve(prover, &move);
        if (vct->answer != TOKERU_GOMOKU_FOUND)
            return;
    }
    vct->proof = tokeru_gomoku_proof_build(threats, prover, vct->storage);
    vct->answer = vct->proof ? TOKERU_GOMOKU_FOUND : budget_answer(budget);
}

TokeruGomokuVct *tokeru_gomoku_find_vct(const TokeruGomokuPosition *position, int threat_fours,
                                        TokeruProgress *progress)
{
    return tokeru_gomoku_find_vct_within(position, threat_fours, 0, progress);
}

TokeruGomokuVct *tokeru_gomoku_find_vct_within(const TokeruGomokuPosition *position,
                                               int threat_fours, uint64_t positions,
                                               TokeruProgress *progress)
{
    TokeruGomokuVct *vct = g_new(TokeruGomokuVct, 1);
    *vct = (TokeruGomokuVct){tokeru_gomoku_check_searchable(position), *position, threat_fours,
                             .storage = g_ptr_array_new_with_free_func(g_free)};
    if (vct->answer != TOKERU_GOMOKU_NONE)
        return vct;
    g_autoptr(FourSearch) search = tokeru_gomoku_fours_new(position, progress);
    search->budget.reports = true;
    Threats threats = {search, position->to_move, tokeru_gomoku_opponent(position->to_move),
                       threat_fours};
    prove(vct, threats, positions);
    threats.thorough = true;
    if (vct->answer == TOKERU_GOMOKU_NONE)
        prove(vct, threats, positions);
    vct->positions = search->budget.spent;
    tokeru_progress_set_count(progress, vct->positions);
    return vct;
}

void tokeru_gomoku_vct_free(TokeruGomokuVct *vct)
{
    if (vct)
        g_ptr_array_unref(vct->storage);
    g_free(vct);
}

/* A place in a proof: at a node, or else within the `otherwise` line of one. */
typedef struct {
    const TokeruGomokuProof *node;
    const TokeruGomokuPoint *line;
    int count; /* 0 where the defender has left the line, and so left a four open */
} Place;

static Place after_defence(Place place, TokeruGomokuPoint defence)
{
    if (!place.node) {
        bool blocked = place.count > 2 && place.line[1] == defence;
        return blocked ? (Place){NULL, place.line + 2, place.count - 2} : (Place){NULL};
    }
    for (int i = 0; i < place.node->reply_count; i++)
        if (place.node->replies[i].defence == defence)
            return (Place){place.node->replies[i].proof};
    return (Place){NULL, place.node->otherwise, place.node->otherwise_count};
}

static TokeruGomokuPoint attack_at(Place place, const TokeruGomokuPosition *position)
{
    if (place.node)
        return place.node->move;
    if (place.count)
        return place.line[0];
    Board board;
    tokeru_gomoku_board_init(&board, position);
    return cell_to_point(tokeru_gomoku_board_fives(&board, position->to_move).first);
}

TokeruGomokuPoint tokeru_gomoku_vct_reply(const TokeruGomokuVct *vct,
                                          const TokeruGomokuPoint *played, int count)
{
    if (!vct->proof || count % 2)
        return TOKERU_GOMOKU_NO_POINT;
    TokeruGomokuPosition position = vct->position;
    Place place = {vct->proof};
    for (int i = 0; i < count; i += 2) {
        TokeruGomokuPoint attack = played[i], defence = played[i + 1];
        if (attack != attack_at(place, &position) ||
            tokeru_gomoku_position_wins_at(&position, attack, position.to_move))
            return TOKERU_GOMOKU_NO_POINT;
        tokeru_gomoku_position_play(&position, attack);
        if (defence != TOKERU_GOMOKU_NO_POINT && !tokeru_gomoku_is_legal(&position, defence))
            return TOKERU_GOMOKU_NO_POINT;
        tokeru_gomoku_position_play(&position, defence);
        place = after_defence(place, defence);
    }
    return attack_at(place, &position);
}

void tokeru_gomoku_vct_main_line(const TokeruGomokuVct *vct, TokeruGomokuPoints *line)
{
    line->count = 0;
    for (const TokeruGomokuProof *node = vct->proof; node; node = node->replies[0].proof) {
        tokeru_gomoku_points_add(line, node->move);
        if (!node->reply_count) {
            for (int i = 0; i < node->otherwise_count; i++)
                tokeru_gomoku_points_add(line, node->otherwise[i]);
            return;
        }
        tokeru_gomoku_points_add(line, node->replies[0].defence);
    }
}
