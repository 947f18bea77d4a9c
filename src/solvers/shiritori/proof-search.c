#include "solvers/shiritori/proof-search.h"

#include <math.h>

#define STEPS_BETWEEN_CHECKS 64
#define DEEPEST 4000

/* A move is followed until it looks this much worse than the next best, to spare going to and fro.
 */
#define PATIENCE 2.5F

/* The work that seems to be left in proving either verdict for the player to move. */
typedef struct {
    float win, loss;
} Effort;

typedef struct Node Node;

typedef struct {
    uint32_t arc;
    Effort effort; /* for the opponent, after it */
    Node *node;    /* NULL until it is tried */
} Move;

struct Node {
    uint32_t open_moves, bytes;
    uint64_t steps; /* spent below it */
    Move *moves;
    uint64_t conditions[]; /* under which the other moves lose */
};

struct TokeruProofSearch {
    TokeruGamePosition *position;
    uint32_t letter;
    TokeruProofs *proofs;
    _Atomic int64_t *spare;
    Move root;
    size_t cells;         /* in a pair of conditions */
    uint64_t *conditions; /* of the latest verdict */
    TokeruProgress *progress;
    uint64_t steps;
    int64_t steps_left;
    int64_t bytes; /* of the tree */
    uint32_t depth;
    bool stuck;
};

TokeruProofSearch *tokeru_proof_search_new(TokeruGamePosition *position, uint32_t letter,
                                           TokeruProofs *proofs, _Atomic int64_t *spare)
{
    TokeruProofSearch *search = g_new(TokeruProofSearch, 1);
    *search = (TokeruProofSearch){position, letter, proofs, spare};
    search->cells = 2 * position->graph->width;
    search->conditions = g_new(uint64_t, search->cells);
    return search;
}

static void forget(TokeruProofSearch *search, Move *move)
{
    Node *node = g_steal_pointer(&move->node);
    if (!node)
        return;
    for (uint32_t i = 0; i < node->open_moves; i++)
        forget(search, &node->moves[i]);
    *search->spare += node->bytes;
    search->bytes -= node->bytes;
    g_free(node);
}

void tokeru_proof_search_free(TokeruProofSearch *search)
{
    forget(search, &search->root);
    tokeru_position_free(search->position);
    g_free(search->conditions);
    g_free(search);
}

/* To lose takes an answer to every word, and to win, to every word of the narrowest next letter. */
static Effort guess_effort(const TokeruGamePosition *position, uint32_t letter)
{
    const TokeruGameGraph *graph = position->graph;
    if (position->letters[letter].verdict != TOKERU_SHIRITORI_UNDECIDED)
        return (Effort){0, 0};
    Effort effort = {INFINITY, 0};
    for (uint32_t a = graph->first_arc[letter]; a < graph->first_arc[letter + 1]; a++) {
        if (!tokeru_position_is_open(position, a))
            continue;
        effort.win = MIN(effort.win, (float)position->letters[graph->arcs[a].to].exits);
        effort.loss += (float)position->counts[a];
    }
    return effort;
}

static Node *expand(TokeruProofSearch *search, uint32_t letter)
{
    TokeruGamePosition *position = search->position;
    const TokeruGameGraph *graph = position->graph;
    size_t head = sizeof(Node) + search->cells * sizeof(uint64_t);
    size_t bytes = head + (position->letters[letter].exits + 1) * sizeof(Move);
    Node *node = g_malloc0(bytes);
    node->bytes = bytes + 2 * sizeof(size_t); /* with the allocator's share */
    node->moves = (Move *)(node->conditions + search->cells);
    *search->spare -= node->bytes;
    search->bytes += node->bytes;
    for (uint32_t a = graph->first_arc[letter]; a < graph->first_arc[letter + 1]; a++) {
        if (!tokeru_position_is_open(position, a))
            continue;
        uint32_t mark = tokeru_position_say(position, a);
        node->moves[node->open_moves++] = (Move){a, guess_effort(position, graph->arcs[a].to)};
        tokeru_position_take_back(position, a, mark);
    }
    return node;
}

/* Sums up the open moves, and returns the most promising. `runner_up` is the next one's effort. */
static Move *choose_move(Node *node, Effort *effort, float *runner_up)
{
    Move *best = node->moves;
    *runner_up = INFINITY;
    effort->loss = 0;
    for (Move *move = node->moves; move < node->moves + node->open_moves; move++) {
        effort->loss += move->effort.win;
        if (move->effort.loss < best->effort.loss) {
            *runner_up = best->effort.loss;
            best = move;
        } else if (move != best) {
            *runner_up = MIN(*runner_up, move->effort.loss);
        }
    }
    effort->win = best->effort.loss;
    return best;
}

static TokeruShiritoriVerdict visit(TokeruProofSearch *search, Move *last, uint32_t letter,
                                    Effort limit);

/* The verdict is the opponent's, and its conditions are on the position before the move. */
static TokeruShiritoriVerdict try_move(TokeruProofSearch *search, Move *move, Effort limit)
{
    const TokeruGameGraph *graph = search->position->graph;
    uint32_t mark = tokeru_position_say(search->position, move->arc);
    search->depth++;
    TokeruShiritoriVerdict verdict = visit(search, move, graph->arcs[move->arc].to, limit);
    search->depth--;
    tokeru_position_take_back(search->position, move->arc, mark);
    if (verdict != TOKERU_SHIRITORI_UNDECIDED)
        tokeru_conditions_step_back(graph, search->conditions, move->arc,
                                    verdict == TOKERU_SHIRITORI_LOSES);
    return verdict;
}

static TokeruShiritoriVerdict try_moves(TokeruProofSearch *search, Move *last, uint32_t letter,
                                        Effort limit)
{
    Node *node = last->node;
    while (node->open_moves > 0) {
        float runner_up = 0;
        Move *move = choose_move(node, &last->effort, &runner_up);
        bool too_hard = last->effort.win > limit.win || last->effort.loss > limit.loss;
        if (search->steps_left <= 0 || (too_hard && move->effort.loss > 0))
            return TOKERU_SHIRITORI_UNDECIDED;
        Effort share = {limit.loss - last->effort.loss + move->effort.win,
                        MIN(limit.win, PATIENCE * runner_up)};
        TokeruShiritoriVerdict verdict = try_move(search, move, share);
        if (verdict == TOKERU_SHIRITORI_LOSES)
            return TOKERU_SHIRITORI_WINS;
        if (verdict == TOKERU_SHIRITORI_WINS) {
            for (size_t i = 0; i < search->cells; i++)
                node->conditions[i] |= search->conditions[i];
            *move = node->moves[--node->open_moves];
        }
    }
    memcpy(search->conditions, node->conditions, search->cells * sizeof(uint64_t));
    tokeru_position_explain_closed_arcs(search->position, letter, search->conditions);
    return TOKERU_SHIRITORI_LOSES;
}

static void count_step(TokeruProofSearch *search)
{
    search->steps++;
    search->stuck |= search->depth > DEEPEST;
    if (search->stuck || (--search->steps_left % STEPS_BETWEEN_CHECKS == 0 &&
                          (*search->spare < 0 || tokeru_progress_should_stop(search->progress))))
        search->steps_left = 0;
}

/* Works on the position after `last` until it is decided or looks harder than `limit`. */
static TokeruShiritoriVerdict visit(TokeruProofSearch *search, Move *last, uint32_t letter,
                                    Effort limit)
{
    TokeruGamePosition *position = search->position;
    TokeruShiritoriVerdict verdict = position->letters[letter].verdict;
    if (verdict != TOKERU_SHIRITORI_UNDECIDED) {
        memset(search->conditions, 0, search->cells * sizeof(uint64_t));
        tokeru_position_explain(position, letter, search->conditions);
        return verdict;
    }
    count_step(search);
    verdict = tokeru_proofs_find(search->proofs, letter, position->words, search->conditions);
    if (verdict == TOKERU_SHIRITORI_UNDECIDED) {
        if (!last->node)
            last->node = expand(search, letter);
        uint64_t before = search->steps;
        verdict = try_moves(search, last, letter, limit);
        last->node->steps += search->steps - before;
        if (verdict != TOKERU_SHIRITORI_UNDECIDED)
            tokeru_proofs_add(search->proofs, letter, verdict, search->conditions);
    }
    if (verdict != TOKERU_SHIRITORI_UNDECIDED)
        forget(search, last);
    return verdict;
}

TokeruShiritoriVerdict tokeru_proof_search_run(TokeruProofSearch *search, int64_t steps,
                                               TokeruProgress *progress)
{
    search->steps_left = steps;
    search->progress = progress;
    return visit(search, &search->root, search->letter, (Effort){INFINITY, INFINITY});
}

static void forget_light_parts(TokeruProofSearch *search, Move *move, uint64_t least_steps)
{
    if (move->node && move->node->steps < least_steps)
        forget(search, move);
    for (uint32_t i = 0; move->node && i < move->node->open_moves; i++)
        forget_light_parts(search, &move->node->moves[i], least_steps);
}

int64_t tokeru_proof_search_thin(TokeruProofSearch *search)
{
    int64_t before = search->bytes;
    for (uint64_t least_steps = 2; search->bytes > before / 2; least_steps *= 4)
        forget_light_parts(search, &search->root, least_steps);
    return before - search->bytes;
}

bool tokeru_proof_search_is_stuck(const TokeruProofSearch *search)
{
    return search->stuck;
}
