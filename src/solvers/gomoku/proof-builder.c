#include "solvers/gomoku/proof-builder.h"

#include <stdlib.h>
#include <string.h>

enum {
    MEMORY_BUDGET = 128 << 20,
    BYTES_PER_ALLOCATION = 48, /* malloc's own, and the entries in `built` and `storage` */
    SHORTENING_POSITIONS = 2000,
};

typedef struct {
    Threats threats;
    Board *board;
    const Prover *prover;
    GPtrArray *storage;
    GHashTable *built; /* of Stored, by their first member */
    size_t bytes;
} Builder;

/* A node in one allocation with its replies and then its line. */
typedef struct {
    uint64_t hash;
    TokeruGomokuProof proof;
    TokeruGomokuReply replies[];
} Stored;

static int compare_stubbornness(const void *a, const void *b)
{
    const TokeruGomokuReply *first = a, *second = b;
    if (first->proof->length != second->proof->length)
        return second->proof->length - first->proof->length;
    return first->defence - second->defence;
}

static const TokeruGomokuProof *store(Builder *builder, Cell move, const CellList *otherwise,
                                      const GArray *replies)
{
    int count = replies ? (int)replies->len : 0;
    size_t bytes = sizeof(Stored) + count * sizeof(TokeruGomokuReply) +
                   otherwise->count * sizeof(TokeruGomokuPoint);
    builder->bytes += bytes + BYTES_PER_ALLOCATION;
    if (builder->bytes > budget_share(&builder->threats.search->budget, MEMORY_BUDGET))
        return NULL;
    Stored *stored = g_malloc(bytes);
    TokeruGomokuPoint *line = (TokeruGomokuPoint *)(stored->replies + count);
    tokeru_gomoku_line_to_points(otherwise, line);
    int length = line_length(otherwise);
    uint64_t size = 1;
    for (int i = 0; i < count; i++) {
        stored->replies[i] = g_array_index(replies, TokeruGomokuReply, i);
        length = MAX(length, stored->replies[i].proof->length);
        size += stored->replies[i].proof->size;
    }
    qsort(stored->replies, count, sizeof *stored->replies, compare_stubbornness);
    stored->hash = builder->board->hash;
    stored->proof = (TokeruGomokuProof){cell_to_point(move),   count, stored->replies,
                                        otherwise->count,      line,  length + 1,
                                        MIN(size, G_MAXUINT32)};
    g_ptr_array_add(builder->storage, stored);
    g_hash_table_add(builder->built, stored);
    return &stored->proof;
}

/* A VCF for the attacker, as short as a little more search can make it. */
static bool find_short_vcf(Builder *builder, CellList *line)
{
    FourSearch *search = builder->threats.search;
    if (!tokeru_gomoku_fours_find(search, builder->threats.attacker, line))
        return false;
    if (line_length(line) > 2) {
        budget_renew(&search->budget, SHORTENING_POSITIONS);
        tokeru_gomoku_fours_shorten(search, builder->threats.attacker, line);
        budget_renew(&search->budget, 0);
    }
    return true;
}

/* The shortest VCF that would follow a pass: it leaves the fewest defences to list. */
static bool find_threat(Builder *builder, Cell attack, CellList *line)
{
    Stone attacker = builder->threats.attacker;
    cell_list_set_one(line, board_fives_through(builder->board, attack, attacker).first);
    if (line->cells[0])
        return true;
    CellList fours;
    tokeru_gomoku_fours_list(builder->board, attacker, &fours);
    FourQuery query = {attacker, {NO_CELL}, &fours, 1};
    for (; query.most_fours <= builder->threats.threat_fours; query.most_fours++)
        if (tokeru_gomoku_fours_search(builder->threats.search, &query, line))
            return true;
    return false;
}

static const TokeruGomokuProof *build(Builder *builder, const Cell *vcf, int vcf_count);

/* The attack is on the board. `vcf` is the rest of the line that it belongs to, if any. */
static bool build_replies(Builder *builder, const CellList *threat, const Cell *vcf, int vcf_count,
                          GArray *replies)
{
    Stone defender = builder->threats.defender;
    CellList defences;
    if (threat->count == 1)
        cell_list_set_one(&defences, threat->cells[0]);
    else
        tokeru_gomoku_board_list_empty(builder->board, &defences);
    if (!budget_spend(&builder->threats.search->budget, defences.count))
        return false;
    for (int i = 0; i < defences.count; i++) {
        Cell cell = defences.cells[i];
        if (board_forbids(builder->board, cell, defender) ||
            tokeru_gomoku_threats_survives(&builder->threats, threat, cell))
            continue;
        bool in_line = vcf_count > 1 && vcf[0] == cell;
        board_toggle(builder->board, cell, defender);
        TokeruGomokuReply reply = {cell_to_point(cell), in_line
                                                            ? build(builder, vcf + 1, vcf_count - 1)
                                                            : build(builder, NULL, 0)};
        board_toggle(builder->board, cell, defender);
        if (!reply.proof)
            return false;
        g_array_append_val(replies, reply);
    }
    return true;
}

/* The attack is `line[0]`; any more of `line` is the VCF that it starts. */
static const TokeruGomokuProof *build_attack(Builder *builder, const Cell *line, int count)
{
    Stone attacker = builder->threats.attacker;
    CellList threat;
    threat.count = 0;
    if (board_makes_five(builder->board, line[0], attacker))
        return store(builder, line[0], &threat, NULL);

    g_autoptr(GArray) replies = g_array_new(FALSE, FALSE, sizeof(TokeruGomokuReply));
    board_toggle(builder->board, line[0], attacker);
    bool whole = find_threat(builder, line[0], &threat) &&
                 build_replies(builder, &threat, line + 1, count - 1, replies);
    board_toggle(builder->board, line[0], attacker);
    return whole ? store(builder, line[0], &threat, replies) : NULL;
}

/* `vcf` is a line known to win from here, if there is one. */
static const TokeruGomokuProof *build(Builder *builder, const Cell *vcf, int vcf_count)
{
    Stored *stored = g_hash_table_lookup(builder->built, &builder->board->hash);
    if (stored)
        return &stored->proof;
    if (vcf_count)
        return build_attack(builder, vcf, vcf_count);
    Cell move = tokeru_gomoku_prover_proved_threat(builder->prover);
    if (move)
        return build_attack(builder, &move, 1);
    CellList line;
    return find_short_vcf(builder, &line) ? build_attack(builder, line.cells, line.count) : NULL;
}

const TokeruGomokuProof *tokeru_gomoku_proof_build(Threats threats, const Prover *prover,
                                                   GPtrArray *storage)
{
    g_autoptr(GHashTable) built = g_hash_table_new(g_int64_hash, g_int64_equal);
    budget_renew(&threats.search->budget, 0);
    return build(&(Builder){threats, &threats.search->board, prover, storage, built}, NULL, 0);
}
