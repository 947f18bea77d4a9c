#include "solvers/gomoku/defence.h"

#include "solvers/gomoku/forbidden.h"
#include "solvers/gomoku/vcf.h"
#include "solvers/gomoku/vct.h"
#include "solvers/parallel.h"

#include <stdatomic.h>

#define FIRST_ROUND_POSITIONS 8000

/* A threat is itself a VCF after a pass, so a win by fours alone threatens nothing but fives. */
static bool is_by_fours(const TokeruGomokuProof *node)
{
    for (; node->otherwise_count <= 1; node = node->replies[0].proof)
        if (node->reply_count == 0)
            return true;
    return false;
}

TokeruGomokuChance tokeru_gomoku_seek_win(const TokeruGomokuPosition *position, int threat_fours,
                                          int round, TokeruProgress *progress,
                                          TokeruGomokuPoints *line)
{
    g_autoptr(TokeruProgress) step = tokeru_progress_new_step(progress, 0, 0);
    uint64_t limit = tokeru_progress_get_budget(step, (size_t)FIRST_ROUND_POSITIONS << 2 * round);
    g_autoptr(TokeruGomokuVct) vct =
        tokeru_gomoku_find_vct_within(position, threat_fours, limit, step);
    if (line)
        tokeru_gomoku_vct_main_line(vct, line);
    if (!vct->proof)
        return (TokeruGomokuChance){vct->answer, .first = TOKERU_GOMOKU_NO_POINT};
    return (TokeruGomokuChance){vct->answer, is_by_fours(vct->proof), vct->proof->length,
                                vct->proof->move};
}

TokeruGomokuPoint tokeru_gomoku_find_five(const TokeruGomokuPosition *position,
                                          TokeruGomokuStone stone)
{
    for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
        if (tokeru_gomoku_position_is_free(position, point) &&
            tokeru_gomoku_position_wins_at(position, point, stone))
            return point;
    return TOKERU_GOMOKU_NO_POINT;
}

void tokeru_gomoku_defences_init(TokeruGomokuDefences *defences,
                                 const TokeruGomokuPosition *position, int threat_fours)
{
    *defences = (TokeruGomokuDefences){*position, threat_fours};
    for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
        if (tokeru_gomoku_is_legal(position, point))
            defences->effects[point] = TOKERU_GOMOKU_EFFECT_UNDECIDED;
}

int tokeru_gomoku_defences_list(const TokeruGomokuDefences *defences, TokeruGomokuEffect effect,
                                TokeruGomokuPoints *moves)
{
    TokeruGomokuPoints unwanted;
    moves = moves ? moves : &unwanted;
    moves->count = 0;
    for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
        if (defences->effects[point] == effect)
            tokeru_gomoku_points_add(moves, point);
    return moves->count;
}

typedef struct {
    TokeruGomokuDefences *defences;
    TokeruProgress *progress;
    TokeruGomokuPoints moves;
    atomic_int next;
} Round;

static TokeruGomokuChance seek(const Round *round, const TokeruGomokuPosition *position)
{
    return tokeru_gomoku_seek_win(position, round->defences->threat_fours, round->defences->rounds,
                                  round->progress, NULL);
}

/* The attacker is to move and has no win. If that is only because it must block, nothing holds. */
static TokeruGomokuEffect look_past_four(const Round *round, TokeruGomokuPosition position)
{
    TokeruGomokuStone defender = tokeru_gomoku_opponent(position.to_move);
    TokeruGomokuPoint block = tokeru_gomoku_find_five(&position, defender);
    if (block == TOKERU_GOMOKU_NO_POINT || !tokeru_gomoku_is_legal(&position, block))
        return TOKERU_GOMOKU_EFFECT_HOLDS;
    position.stones[block] = position.to_move;
    TokeruGomokuPosition counter = position;
    counter.to_move = defender;
    if (tokeru_gomoku_seek_win(&counter, 0, 0, round->progress, NULL).answer == TOKERU_GOMOKU_FOUND)
        return TOKERU_GOMOKU_EFFECT_HOLDS;
    TokeruGomokuAnswer again = seek(round, &position).answer;
    return again == TOKERU_GOMOKU_FOUND  ? TOKERU_GOMOKU_EFFECT_DELAYS
           : again == TOKERU_GOMOKU_NONE ? TOKERU_GOMOKU_EFFECT_HOLDS
                                         : TOKERU_GOMOKU_EFFECT_UNDECIDED;
}

static void weigh_move(const Round *round, TokeruGomokuPoint move)
{
    TokeruGomokuDefences *defences = round->defences;
    TokeruGomokuPosition position = defences->position;
    tokeru_gomoku_position_play(&position, move);
    TokeruGomokuChance chance = seek(round, &position);
    defences->lengths[move] = MIN(chance.length, UINT8_MAX);
    if (chance.answer == TOKERU_GOMOKU_FOUND)
        defences->effects[move] = TOKERU_GOMOKU_EFFECT_LOSES;
    else if (chance.answer == TOKERU_GOMOKU_ALREADY_OVER)
        defences->effects[move] = TOKERU_GOMOKU_EFFECT_HOLDS;
    else if (chance.answer == TOKERU_GOMOKU_NONE)
        defences->effects[move] = look_past_four(round, position);
}

static void weigh_moves(void *shared, int worker)
{
    Round *round = shared;
    for (int i = round->next++;
         i < round->moves.count && !tokeru_progress_should_stop(round->progress); i = round->next++)
        weigh_move(round, round->moves.points[i]);
}

bool tokeru_gomoku_defences_deepen(TokeruGomokuDefences *defences, int most_rounds,
                                   TokeruProgress *progress)
{
    Round round = {defences, progress};
    if (defences->rounds >= most_rounds || tokeru_progress_should_stop(progress) ||
        !tokeru_gomoku_defences_list(defences, TOKERU_GOMOKU_EFFECT_UNDECIDED, &round.moves))
        return false;
    tokeru_parallel_run(MIN(tokeru_progress_get_threads(progress), round.moves.count), weigh_moves,
                        &round);
    defences->rounds++;
    return true;
}

/* Whether the side that has just moved would have a short enough VCF after a pass. */
static TokeruGomokuAnswer find_threat(TokeruGomokuPosition position, int threat_fours,
                                      TokeruProgress *progress)
{
    if (threat_fours == 0)
        return TOKERU_GOMOKU_NONE;
    g_autoptr(TokeruProgress) step = tokeru_progress_new_step(progress, 0, 0);
    tokeru_gomoku_position_play(&position, TOKERU_GOMOKU_NO_POINT);
    TokeruGomokuVcf vcf;
    tokeru_gomoku_find_vcf(&position, step, &vcf);
    if (vcf.answer != TOKERU_GOMOKU_FOUND || vcf.length - 1 <= threat_fours)
        return vcf.answer;
    return vcf.shortest ? TOKERU_GOMOKU_NONE : TOKERU_GOMOKU_STOPPED;
}

static TokeruGomokuAttack find_best_defence(TokeruGomokuDefences *defences, int most_rounds,
                                            TokeruProgress *progress)
{
    TokeruGomokuPoints moves;
    while (tokeru_gomoku_defences_deepen(defences, most_rounds, progress))
        if (tokeru_gomoku_defences_list(defences, TOKERU_GOMOKU_EFFECT_HOLDS, &moves) ||
            tokeru_gomoku_defences_list(defences, TOKERU_GOMOKU_EFFECT_DELAYS, &moves))
            return (TokeruGomokuAttack){TOKERU_GOMOKU_ATTACK_REFUTED, moves.points[0]};
    if (tokeru_gomoku_defences_list(defences, TOKERU_GOMOKU_EFFECT_UNDECIDED, &moves))
        return (TokeruGomokuAttack){TOKERU_GOMOKU_ATTACK_UNDECIDED, moves.points[0]};
    if (!tokeru_gomoku_defences_list(defences, TOKERU_GOMOKU_EFFECT_LOSES, &moves))
        return (TokeruGomokuAttack){TOKERU_GOMOKU_ATTACK_WINS, TOKERU_GOMOKU_NO_POINT};
    TokeruGomokuPoint best = moves.points[0];
    for (int i = 1; i < moves.count; i++)
        if (defences->lengths[moves.points[i]] > defences->lengths[best])
            best = moves.points[i];
    return (TokeruGomokuAttack){TOKERU_GOMOKU_ATTACK_KEEPS, best};
}

TokeruGomokuAttack tokeru_gomoku_judge_attack(const TokeruGomokuPosition *position,
                                              TokeruGomokuPoint move, int threat_fours,
                                              int most_rounds, TokeruProgress *progress)
{
    if (tokeru_gomoku_position_wins_at(position, move, position->to_move))
        return (TokeruGomokuAttack){TOKERU_GOMOKU_ATTACK_WINS, TOKERU_GOMOKU_NO_POINT};
    TokeruGomokuPosition after = *position;
    tokeru_gomoku_position_play(&after, move);
    TokeruGomokuPoint counter = tokeru_gomoku_find_five(&after, after.to_move);
    if (counter != TOKERU_GOMOKU_NO_POINT)
        return (TokeruGomokuAttack){TOKERU_GOMOKU_ATTACK_REFUTED, counter};

    TokeruGomokuPoint block = tokeru_gomoku_find_five(&after, position->to_move);
    TokeruGomokuAnswer threat = block == TOKERU_GOMOKU_NO_POINT
                                    ? find_threat(after, threat_fours, progress)
                                    : TOKERU_GOMOKU_FOUND;
    if (threat != TOKERU_GOMOKU_FOUND)
        return (TokeruGomokuAttack){threat == TOKERU_GOMOKU_NONE ? TOKERU_GOMOKU_ATTACK_QUIET
                                                                 : TOKERU_GOMOKU_ATTACK_UNDECIDED,
                                    TOKERU_GOMOKU_NO_POINT};
    TokeruGomokuDefences defences;
    tokeru_gomoku_defences_init(&defences, &after, threat_fours);
    for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
        if (block != TOKERU_GOMOKU_NO_POINT && point != block)
            defences.effects[point] = TOKERU_GOMOKU_EFFECT_ILLEGAL;
    return find_best_defence(&defences, most_rounds, progress);
}

void tokeru_gomoku_list_first_moves(const TokeruGomokuPosition *position, int threat_fours,
                                    int most_rounds, TokeruProgress *progress,
                                    TokeruGomokuPoints *winning, TokeruGomokuPoints *undecided)
{
    bool has_five = tokeru_gomoku_find_five(position, position->to_move) != TOKERU_GOMOKU_NO_POINT;
    winning->count = undecided->count = 0;
    for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++) {
        if (!tokeru_gomoku_is_legal(position, point) ||
            (has_five && !tokeru_gomoku_position_wins_at(position, point, position->to_move)))
            continue;
        TokeruGomokuAttackKind kind =
            tokeru_gomoku_judge_attack(position, point, threat_fours, most_rounds, progress).kind;
        if (kind == TOKERU_GOMOKU_ATTACK_WINS || kind == TOKERU_GOMOKU_ATTACK_KEEPS)
            tokeru_gomoku_points_add(winning, point);
        else if (kind == TOKERU_GOMOKU_ATTACK_UNDECIDED)
            tokeru_gomoku_points_add(undecided, point);
        tokeru_progress_set_fraction(progress, (point + 1.0) / TOKERU_GOMOKU_POINTS);
    }
}
