#include "solvers/gomoku/checker.h"

static TokeruGomokuPosition after(const TokeruGomokuPosition *position, TokeruGomokuPoint point)
{
    TokeruGomokuPosition next = *position;
    if (point != TOKERU_GOMOKU_NO_POINT)
        next.stones[point] = next.to_move;
    next.to_move = tokeru_gomoku_opponent(next.to_move);
    return next;
}

static bool holds(const TokeruGomokuPoints *points, TokeruGomokuPoint point)
{
    for (int i = 0; i < points->count; i++)
        if (points->points[i] == point)
            return true;
    return false;
}

static void list_legal(TokeruGomokuPosition *position, TokeruGomokuPoints *moves)
{
    moves->count = 0;
    for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
        if (naive_is_legal(position, point, position->to_move))
            tokeru_gomoku_points_add(moves, point);
}

static bool is_blocked_by(const TokeruGomokuPoints *fives, TokeruGomokuPoint point)
{
    return fives->count == 0 || (fives->count == 1 && fives->points[0] == point);
}

/* `counters` are the defender's five points. */
static bool line_wins(TokeruGomokuPosition position, const TokeruGomokuPoints *counters,
                      const TokeruGomokuPoint *line, int count)
{
    TokeruGomokuStone attacker = position.to_move, defender = tokeru_gomoku_opponent(attacker);
    if (count <= 0 || naive_makes_five(&position, line[0], attacker))
        return count == 1;
    if (count == 1 || !naive_is_legal(&position, line[0], attacker) ||
        !is_blocked_by(counters, line[0]))
        return false;
    position.stones[line[0]] = attacker;
    TokeruGomokuPoints fives;
    naive_five_points_near(&position, line[0], &fives);
    if (!holds(&fives, line[1]))
        return false;
    if (count == 2) {
        for (int i = 0; i < fives.count; i++)
            if (naive_is_legal(&position, fives.points[i], defender))
                return false;
        return true;
    }
    if (!naive_is_legal(&position, line[1], defender))
        return false;
    position.stones[line[1]] = defender;
    naive_five_points_near(&position, line[1], &fives);
    return line_wins(position, &fives, line + 2, count - 2);
}

bool check_line(const TokeruGomokuPosition *position, const TokeruGomokuPoint *line, int count)
{
    TokeruGomokuPoints counters;
    naive_five_points(position, tokeru_gomoku_opponent(position->to_move), &counters);
    return line_wins(*position, &counters, line, count);
}

static bool proof_wins(GHashTable *checked, TokeruGomokuPosition position,
                       const TokeruGomokuProof *proof);

/* The attacker has played the proof's move, and the defender cannot make five. */
static bool defence_loses(GHashTable *checked, const TokeruGomokuPosition *position,
                          const TokeruGomokuProof *proof, TokeruGomokuPoint defence)
{
    for (int i = 0; i < proof->reply_count; i++)
        if (proof->replies[i].defence == defence)
            return proof_wins(checked, after(position, defence), proof->replies[i].proof);
    TokeruGomokuPosition next = after(position, defence);
    TokeruGomokuPoints counters;
    counters.count = 0;
    if (defence != TOKERU_GOMOKU_NO_POINT)
        naive_five_points_near(&next, defence, &counters);
    return line_wins(next, &counters, proof->otherwise, proof->otherwise_count);
}

/* Notes a node with its position, and says whether that pair is new. */
static bool is_new(GHashTable *checked, const TokeruGomokuPosition *position, const void *node)
{
    GByteArray *key = g_byte_array_new();
    g_byte_array_append(key, position->stones, sizeof position->stones);
    g_byte_array_append(key, (const guint8 *)&node, sizeof node);
    return g_hash_table_add(checked, g_byte_array_free_to_bytes(key));
}

static bool proof_wins(GHashTable *checked, TokeruGomokuPosition position,
                       const TokeruGomokuProof *proof)
{
    if (naive_makes_five(&position, proof->move, position.to_move))
        return proof->reply_count == 0 && proof->otherwise_count == 0;
    if (!naive_is_legal(&position, proof->move, position.to_move))
        return false;
    if (!is_new(checked, &position, proof))
        return true;
    position = after(&position, proof->move);
    TokeruGomokuPoints points;
    naive_five_points(&position, position.to_move, &points);
    if (points.count)
        return false;
    list_legal(&position, &points);
    for (int i = 0; i < proof->reply_count; i++)
        if (!holds(&points, proof->replies[i].defence))
            return false;
    tokeru_gomoku_points_add(&points, TOKERU_GOMOKU_NO_POINT);
    for (int i = 0; i < points.count; i++)
        if (!defence_loses(checked, &position, proof, points.points[i]))
            return false;
    return true;
}

static GHashTable *new_memory(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

bool check_proof(const TokeruGomokuPosition *position, const TokeruGomokuProof *proof)
{
    g_autoptr(GHashTable) checked = new_memory();
    return proof_wins(checked, *position, proof);
}

static bool fours_win(GHashTable *failed, TokeruGomokuPosition position, int length);

static bool four_wins(GHashTable *failed, TokeruGomokuPosition *position, TokeruGomokuPoint attack,
                      int length)
{
    TokeruGomokuPoints fives;
    position->stones[attack] = position->to_move;
    naive_five_points_near(position, attack, &fives);
    position->stones[attack] = TOKERU_GOMOKU_EMPTY;
    if (!fives.count || !naive_is_legal(position, attack, position->to_move))
        return false;
    TokeruGomokuPosition next = after(position, attack);
    for (int i = 0; i < fives.count; i++)
        if (naive_is_legal(&next, fives.points[i], next.to_move) &&
            !fours_win(failed, after(&next, fives.points[i]), length))
            return false;
    return true;
}

static bool fours_win(GHashTable *failed, TokeruGomokuPosition position, int length)
{
    if (!is_new(failed, &position, NULL))
        return false;
    TokeruGomokuPoints fives;
    naive_five_points(&position, position.to_move, &fives);
    if (fives.count || length < 2)
        return fives.count && length > 0;
    naive_five_points(&position, tokeru_gomoku_opponent(position.to_move), &fives);
    for (int y = 0; y < position.rules.height; y++) {
        for (int x = 0; x < position.rules.width; x++) {
            TokeruGomokuPoint point = tokeru_gomoku_point(x, y);
            if (!position.stones[point] && is_blocked_by(&fives, point) &&
                four_wins(failed, &position, point, length - 1))
                return true;
        }
    }
    return false;
}

bool brute_force_vcf(const TokeruGomokuPosition *position, int length)
{
    g_autoptr(GHashTable) failed = new_memory();
    return fours_win(failed, *position, length);
}

static bool attack_wins(GHashTable *failed, TokeruGomokuPosition position, int threat_fours);

static bool threat_wins(GHashTable *failed, TokeruGomokuPosition position, int threat_fours)
{
    TokeruGomokuPoints points;
    TokeruGomokuPosition passed = after(&position, TOKERU_GOMOKU_NO_POINT);
    naive_five_points(&position, position.to_move, &points);
    if (points.count || !brute_force_vcf(&passed, threat_fours + 1))
        return false;
    list_legal(&position, &points);
    for (int i = 0; i < points.count; i++)
        if (!attack_wins(failed, after(&position, points.points[i]), threat_fours))
            return false;
    return true;
}

static bool attack_wins(GHashTable *failed, TokeruGomokuPosition position, int threat_fours)
{
    g_autoptr(GBytes) key = g_bytes_new(position.stones, sizeof position.stones);
    if (g_hash_table_contains(failed, key))
        return false;
    if (brute_force_vcf(&position, TOKERU_GOMOKU_POINTS))
        return true;
    TokeruGomokuPoints moves;
    list_legal(&position, &moves);
    for (int i = 0; i < moves.count; i++)
        if (threat_wins(failed, after(&position, moves.points[i]), threat_fours))
            return true;
    g_hash_table_add(failed, g_steal_pointer(&key));
    return false;
}

bool brute_force_vct(const TokeruGomokuPosition *position, int threat_fours)
{
    g_autoptr(GHashTable) failed = new_memory();
    return attack_wins(failed, *position, threat_fours);
}
