/* A node's proof and disproof numbers estimate the work left to prove or refute the attack from
 * it. The search always goes down to where they promise the least, and stays there until a sibling
 * looks clearly better. Costs on the moves steer it to natural attacks; they change the order of
 * the search, and never its answer. */
#include "solvers/gomoku/prover.h"

#include <math.h>
#include <stdlib.h>

enum {
    MEMORY_BUDGET = 256 << 20,
    FIRST_SLOTS = 1 << 10,
    POSITIONS_PER_EXPANSION = 4,
};

/* Costs are on a logarithmic scale, and fall as the promise of a move rises. */
enum {
    COSTS = UINT8_MAX + 1,
    ATTACK_COST = 70,
    COST_BESIDE_EARLIER_ATTACK = 8,
    COST_UNCONNECTED = 16,
    NEAR = 3,
    COST_PER_STEP_AWAY = 2,
    COST_UNLIKE_TWIN = 30,
    DEFENCE_COST = 100,
    COUNTER_FOUR_COST = 40,
};

#define ATTACK_TOLL 3.0F
#define ATTACK_TOLL_DOUBLING 10.0F
#define ATTACK_FACTOR_PER_COST 0.005F
#define DEFENCE_FACTOR_DOUBLING 20.0F
#define UNSEEN_DEFENCE_PROOF 4.0F
/* A counter-four mostly leads to a proof that its siblings have found already. */
#define COUNTER_FOUR_SHARE 0.3F
#define ATTACK_PATIENCE 1.5F
#define DEFENCE_PATIENCE 2.0F
/* Estimates stay within these, so that only a solved node has 0 or infinity. */
#define LEAST_ESTIMATE 1e-15F
#define GREATEST_ESTIMATE 1e15F

/* Two nodes that stand for many positions. */
enum {
    UNSEEN,
    NO_THREAT,
    FIRST_NODE,
};

typedef struct {
    uint64_t hash;
    float proof, disproof;
    uint32_t first_edge;
    uint16_t edge_count;
    Cell win; /* the attacker's move, once proved */
} Node;

typedef struct {
    uint32_t node;
    Cell cell;
    uint8_t cost;
    bool is_four;
} Edge;

struct Prover {
    Threats threats;
    Board *board;
    GArray *nodes, *edges;
    uint32_t *slots; /* an open-addressed index of the nodes by hash */
    uint32_t slot_count;
    size_t most_bytes;
    float attack_tolls[COSTS], defence_factors[COSTS];
};

/* How the search has come to a node, and when it must leave. */
typedef struct {
    bool attacking;
    float proof_limit, disproof_limit;
    Edge last;       /* with NO_CELL at the root */
    Cell attacks[2]; /* the latest that the attacker chose freely, and the one before */
    bool is_block;
    /* The hash of the counter-fours on the way and their blocks. Without them the position is its
     * twin, and what wins there nearly always wins here. */
    uint64_t detours;
} Visit;

typedef struct {
    int edge;
    float best, second;
} Choice;

static Node *node_at(const Prover *prover, uint32_t index)
{
    return &g_array_index(prover->nodes, Node, index);
}

static Edge *edge_at(const Prover *prover, uint32_t index)
{
    return &g_array_index(prover->edges, Edge, index);
}

static uint32_t *find_slot(const Prover *prover, uint64_t hash)
{
    uint32_t mask = prover->slot_count - 1, at = hash & mask;
    while (prover->slots[at] && node_at(prover, prover->slots[at])->hash != hash)
        at = (at + 1) & mask;
    return &prover->slots[at];
}

static void grow_slots(Prover *prover)
{
    g_free(prover->slots);
    prover->slot_count = MAX(FIRST_SLOTS, 2 * prover->slot_count);
    prover->slots = g_new0(uint32_t, prover->slot_count);
    for (uint32_t i = FIRST_NODE; i < prover->nodes->len; i++)
        *find_slot(prover, node_at(prover, i)->hash) = i;
}

static uint32_t add_node(Prover *prover, Node node)
{
    if (2 * prover->nodes->len > prover->slot_count)
        grow_slots(prover);
    *find_slot(prover, node.hash) = prover->nodes->len;
    g_array_append_val(prover->nodes, node);
    return prover->nodes->len - 1;
}

static bool is_full(const Prover *prover)
{
    return prover->nodes->len * sizeof(Node) + prover->edges->len * sizeof(Edge) +
               prover->slot_count * sizeof *prover->slots >
           prover->most_bytes;
}

Prover *tokeru_gomoku_prover_new(Threats threats)
{
    static const Node FIXED[] = {[UNSEEN] = {0, 1, 1}, [NO_THREAT] = {0, INFINITY, 0}};
    Prover *prover = g_new(Prover, 1);
    *prover = (Prover){threats, &threats.search->board, g_array_new(FALSE, FALSE, sizeof(Node)),
                       g_array_new(FALSE, FALSE, sizeof(Edge))};
    prover->most_bytes = budget_share(&threats.search->budget, MEMORY_BUDGET);
    g_array_append_vals(prover->nodes, FIXED, FIRST_NODE);
    grow_slots(prover);
    for (int cost = 0; cost < COSTS; cost++) {
        prover->attack_tolls[cost] = ATTACK_TOLL * (exp2f(cost / ATTACK_TOLL_DOUBLING) - 1);
        prover->defence_factors[cost] = exp2f((cost - DEFENCE_COST) / DEFENCE_FACTOR_DOUBLING);
    }
    return prover;
}

void tokeru_gomoku_prover_free(Prover *prover)
{
    if (!prover)
        return;
    g_array_unref(prover->nodes);
    g_array_unref(prover->edges);
    g_free(prover->slots);
    g_free(prover);
}

static int distance(Cell a, Cell b)
{
    return MAX(abs(cell_x(a) - cell_x(b)), abs(cell_y(a) - cell_y(b)));
}

static bool share_a_row(Cell a, Cell b)
{
    int dx = abs(cell_x(a) - cell_x(b)), dy = abs(cell_y(a) - cell_y(b));
    return MAX(dx, dy) < FIVE && (dx == dy || !dx || !dy);
}

/* The cells that would make a three with a four that `attack` has left in hand. They carry that
 * attack on, however far from it they lie. */
static CellSet list_links(Board *board, Cell attack, Stone attacker)
{
    CellSet links = {0};
    CellList fours;
    fours.count = 0;
    if (attack)
        cell_list_add_lanes(&fours, attack,
                            board_points_through(board, attack, attacker, FIVE - 2));
    for (int i = 0; i < fours.count; i++)
        cell_set_add_lanes(&links, fours.cells[i],
                           board_points_through(board, fours.cells[i], attacker, FIVE - 3));
    return links;
}

static int attack_cost(const Visit *visit, const CellSet *links, Candidate attack)
{
    int cost = ATTACK_COST - attack.promise;
    if (!visit->attacks[0])
        return cost;
    if (!share_a_row(attack.cell, visit->attacks[0]) && cell_set_has(links, attack.cell))
        return cost;
    if (!share_a_row(attack.cell, visit->attacks[0]))
        cost += share_a_row(attack.cell, visit->attacks[1]) ? COST_BESIDE_EARLIER_ATTACK
                                                            : COST_UNCONNECTED;
    return cost + COST_PER_STEP_AWAY * MAX(0, distance(attack.cell, visit->attacks[0]) - NEAR);
}

static void add_edge(Prover *prover, Node *node, Candidate move, int cost)
{
    Edge edge = {UNSEEN, move.cell, CLAMP(cost, 0, COSTS - 1), move.is_four};
    g_array_append_val(prover->edges, edge);
    node->edge_count++;
}

static void expand_attacks(Prover *prover, const Visit *visit, Node *node)
{
    const Threats *threats = &prover->threats;
    Cell last = visit->last.cell;
    Fives forced = last ? board_fives_through(prover->board, last, threats->defender)
                        : tokeru_gomoku_board_fives(prover->board, threats->defender);
    if (!last)
        node->win = tokeru_gomoku_board_fives(prover->board, threats->attacker).first;
    /* After any other defence than a block, listing it has ruled out a VCF. */
    if (!node->win && (!last || visit->is_block))
        node->win = tokeru_gomoku_threats_finish(threats, forced);
    if (node->win)
        return;

    Candidates attacks;
    tokeru_gomoku_threats_list_attacks(threats, forced, &attacks);
    CellSet links = list_links(prover->board, visit->attacks[0], threats->attacker);
    Cell twin = node_at(prover, *find_slot(prover, node->hash ^ visit->detours))->win;
    for (int i = 0; i < attacks.count; i++) {
        Candidate attack = attacks.moves[i];
        int cost = attack_cost(visit, &links, attack) + (twin ? COST_UNLIKE_TWIN : 0);
        add_edge(prover, node, attack, attack.cell == twin || attacks.count == 1 ? 0 : cost);
    }
}

static bool expand_defences(Prover *prover, const Visit *visit, Node *node)
{
    Candidates defences;
    if (!tokeru_gomoku_threats_list_defences(&prover->threats, visit->last.cell, &defences))
        return false;
    for (int i = 0; i < defences.count; i++) {
        Candidate defence = defences.moves[i];
        add_edge(prover, node, defence,
                 DEFENCE_COST - defence.promise + (defence.is_four ? COUNTER_FOUR_COST : 0));
    }
    return true;
}

static uint32_t expand(Prover *prover, const Visit *visit)
{
    Budget *budget = &prover->threats.search->budget;
    Node node = {prover->board->hash, 1, 1, prover->edges->len};
    bool alive = true;
    if (visit->attacking)
        expand_attacks(prover, visit, &node);
    else
        alive = expand_defences(prover, visit, &node);
    budget->ended |= is_full(prover);
    /* A search that was cut short may have missed the threat. */
    if (!budget_spend(budget, POSITIONS_PER_EXPANSION))
        return UNSEEN;
    return alive ? add_node(prover, node) : NO_THREAT;
}

static void consider(Choice *choice, int edge, float work)
{
    if (work < choice->best)
        *choice = (Choice){edge, work, choice->best};
    else if (work < choice->second)
        choice->second = work;
}

static float attack_factor(Edge edge)
{
    return 1 + ATTACK_FACTOR_PER_COST * edge.cost;
}

static float defence_share(Edge edge)
{
    return edge.is_four ? COUNTER_FOUR_SHARE : 1;
}

static float defence_proof(const Prover *prover, Edge edge)
{
    return edge.node == UNSEEN ? UNSEEN_DEFENCE_PROOF : node_at(prover, edge.node)->proof;
}

static float bounded(float number)
{
    return number == 0 || isinf(number) ? number : CLAMP(number, LEAST_ESTIMATE, GREATEST_ESTIMATE);
}

static Choice choose_attack(const Prover *prover, Node *node)
{
    Choice choice = {0, INFINITY, INFINITY};
    float disproof = 0;
    for (int i = 0; i < node->edge_count && !node->win; i++) {
        Edge edge = *edge_at(prover, node->first_edge + i);
        const Node *child = node_at(prover, edge.node);
        if (child->proof == 0)
            node->win = edge.cell;
        consider(&choice, i, child->proof * attack_factor(edge) + prover->attack_tolls[edge.cost]);
        disproof += child->disproof;
    }
    node->proof = node->win ? 0 : bounded(choice.best);
    node->disproof = node->win ? INFINITY : bounded(disproof);
    return choice;
}

static Choice choose_defence(const Prover *prover, Node *node)
{
    Choice choice = {0, INFINITY, INFINITY};
    float proof = 0;
    for (int i = 0; i < node->edge_count; i++) {
        Edge edge = *edge_at(prover, node->first_edge + i);
        consider(&choice, i,
                 node_at(prover, edge.node)->disproof * prover->defence_factors[edge.cost]);
        proof += defence_proof(prover, edge) * defence_share(edge);
    }
    node->proof = bounded(proof);
    node->disproof = bounded(choice.best);
    return choice;
}

static Visit after_attack(const Prover *prover, const Visit *visit, const Node *node, Edge edge,
                          float second)
{
    Visit next = *visit;
    float limit = MIN(visit->proof_limit, second * ATTACK_PATIENCE);
    next.proof_limit = (limit - prover->attack_tolls[edge.cost]) / attack_factor(edge);
    next.disproof_limit += node_at(prover, edge.node)->disproof - node->disproof;
    if (visit->last.is_four) {
        next.detours ^= stone_key(edge.cell, prover->threats.attacker);
    } else {
        next.attacks[1] = visit->attacks[0];
        next.attacks[0] = edge.cell;
    }
    return next;
}

static Visit after_defence(const Prover *prover, const Visit *visit, const Node *node, Edge edge,
                           float second)
{
    Visit next = *visit;
    next.disproof_limit =
        MIN(visit->disproof_limit, second * DEFENCE_PATIENCE) / prover->defence_factors[edge.cost];
    next.proof_limit =
        (visit->proof_limit - node->proof) / defence_share(edge) + defence_proof(prover, edge);
    next.is_block = visit->last.is_four;
    if (edge.is_four)
        next.detours ^= stone_key(edge.cell, prover->threats.defender);
    return next;
}

/* Returns the node of the position on the board; `index` is that node, or UNSEEN. Every call makes
 * some headway, so that rounding in the limits cannot send the search round in a circle. */
static uint32_t search(Prover *prover, uint32_t index, const Visit *visit)
{
    bool made_headway = index == UNSEEN;
    if (index == UNSEEN)
        index = *find_slot(prover, prover->board->hash);
    if (index == UNSEEN)
        index = expand(prover, visit);
    for (; index >= FIRST_NODE; made_headway = true) {
        Node *node = node_at(prover, index);
        Choice choice = (visit->attacking ? choose_attack : choose_defence)(prover, node);
        bool past_limit =
            node->proof >= visit->proof_limit || node->disproof >= visit->disproof_limit;
        if (node->proof == 0 || node->disproof == 0 || (made_headway && past_limit) ||
            !budget_spend(&prover->threats.search->budget, 1))
            break;
        uint32_t at = node->first_edge + choice.edge;
        Edge edge = *edge_at(prover, at);
        Visit next = (visit->attacking ? after_attack : after_defence)(prover, visit, node, edge,
                                                                       choice.second);
        next.attacking = !visit->attacking;
        next.last = edge;
        Stone stone = visit->attacking ? prover->threats.attacker : prover->threats.defender;
        board_toggle(prover->board, edge.cell, stone);
        uint32_t child = search(prover, edge.node, &next);
        board_toggle(prover->board, edge.cell, stone);
        edge_at(prover, at)->node = child;
    }
    return index;
}

TokeruGomokuAnswer tokeru_gomoku_prover_solve(Prover *prover, Cell *move)
{
    uint32_t root = search(prover, UNSEEN, &(Visit){true, INFINITY, INFINITY});
    *move = node_at(prover, root)->win;
    if (*move)
        return TOKERU_GOMOKU_FOUND;
    Budget *budget = &prover->threats.search->budget;
    return budget->ended ? budget_answer(budget) : TOKERU_GOMOKU_NONE;
}

Cell tokeru_gomoku_prover_proved_threat(const Prover *prover)
{
    const Node *node = node_at(prover, *find_slot(prover, prover->board->hash));
    return node->edge_count ? node->win : NO_CELL;
}
