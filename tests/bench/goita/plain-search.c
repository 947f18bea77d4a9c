#include "bench/goita/plain-search.h"

#include <math.h>

#define DEALS 20000
#define EXPLORATION 35.0 /* points */
#define SEATS TOKERU_GOITA_SEATS

typedef struct Node {
    struct Node *children, *sibling;
    TokeruGoitaMove move;
    int seat, visits, offers;
    double points;
} Node;

typedef struct {
    Node nodes[DEALS + 1];
    int length;
    GRand *random;
} Tree;

static TokeruGoitaPosition deal_unseen(const TokeruGoitaKnowledge *known, GRand *random)
{
    TokeruGoitaPosition position = tokeru_goita_own_position(&known->table, &known->own);
    uint8_t pieces[TOKERU_GOITA_MOST_PIECES];
    int left = tokeru_goita_hand_spread(&known->unseen, pieces);
    for (int seat = 0; seat < SEATS; seat++) {
        for (int i = 0; seat != known->seat && i < known->table.left[seat]; i++) {
            int drawn = g_rand_int_range(random, 0, left);
            position.hands[seat].count[pieces[drawn]]++;
            pieces[drawn] = pieces[--left];
        }
    }
    return position;
}

/* Finishes when it can, seldom stops the partner, mostly stops an opponent, and likes to attack
 * with a kind that it holds several of. */
static TokeruGoitaMove play_casually(const TokeruGoitaPosition *position, GRand *random)
{
    const TokeruGoitaHand *hand = &position->hands[position->turn];
    uint8_t pieces[TOKERU_GOITA_HAND_SIZE];
    int size = tokeru_goita_hand_spread(hand, pieces), first = position->attack;
    if (position->turn == position->attacker) {
        first = pieces[size == 2 ? 0 : g_rand_int_range(random, 0, size - 1)];
    } else {
        if (hand->count[first] == 0 && first > TOKERU_GOITA_LANCE)
            first = TOKERU_GOITA_KING;
        int percent = position->attacker == (position->turn ^ 2) ? 15 : 80;
        if (hand->count[first] == 0 || (size > 2 && g_rand_int_range(random, 0, 100) >= percent))
            return TOKERU_GOITA_PASS;
    }
    for (;;) {
        TokeruGoitaMove move = {false, first, pieces[g_rand_int_range(random, 0, size)]};
        if (tokeru_goita_check_move(position, move) == TOKERU_GOITA_LEGAL)
            return move;
    }
}

/* The child to go on with: an untried move if there is one, else the best by its upper bound. */
static Node *descend(Tree *tree, Node *node, const TokeruGoitaPosition *position)
{
    TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES];
    int untried = tokeru_goita_legal_moves(position, moves);
    Node *best = NULL;
    double highest = -INFINITY;
    for (Node *child = node->children; child; child = child->sibling) {
        int i = 0;
        while (i < untried && !tokeru_goita_same_move(moves[i], child->move))
            i++;
        if (i == untried)
            continue;
        moves[i] = moves[--untried];
        double bound = child->points / child->visits +
                       EXPLORATION * sqrt(log(++child->offers) / child->visits);
        if (bound > highest) {
            highest = bound;
            best = child;
        }
    }
    if (untried == 0)
        return best;
    Node *child = &tree->nodes[tree->length++];
    *child = (Node){NULL, node->children, moves[g_rand_int_range(tree->random, 0, untried)],
                    position->turn, .offers = 1};
    return node->children = child;
}

static void search_once(Tree *tree, TokeruGoitaPosition position)
{
    Node *path[TOKERU_GOITA_LONGEST_ROUND], *node = tree->nodes;
    int depth = 0;
    do {
        node = path[depth++] = descend(tree, node, &position);
        tokeru_goita_play(&position, node->move);
    } while (node->visits > 0 && position.points == 0);
    while (position.points == 0)
        tokeru_goita_play(&position, play_casually(&position, tree->random));
    while (depth-- > 0) {
        path[depth]->visits++;
        path[depth]->points += tokeru_goita_result_for(&position, path[depth]->seat);
    }
}

TokeruGoitaMove plain_search_move(const TokeruGoitaSeen *seen, GRand *random)
{
    TokeruGoitaKnowledge known = tokeru_goita_know(seen);
    TokeruGoitaPosition own = tokeru_goita_own_position(&known.table, &known.own);
    TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES];
    if (tokeru_goita_legal_moves(&own, moves) == 1)
        return moves[0];
    g_autofree Tree *tree = g_new0(Tree, 1);
    tree->length = 1;
    tree->random = random;
    for (int i = 0; i < DEALS; i++)
        search_once(tree, deal_unseen(&known, random));
    const Node *best = tree->nodes[0].children;
    for (const Node *child = best; child; child = child->sibling)
        best = child->visits > best->visits ? child : best;
    return best->move;
}
