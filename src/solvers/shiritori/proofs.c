#include "solvers/shiritori/proofs.h"

#include <pthread.h>

#define LEAF_PROOFS 32

/* How often a look-up has a word that the start has, and one that only some openings add. */
#define CHANCE_OF_USUAL_WORD 0.7
#define CHANCE_OF_ADDED_WORD 0.05

enum {
    MUST_BE_LEFT,
    MUST_BE_GONE,
    EITHER,
    BRANCH_COUNT,
};

typedef struct Node {
    struct Node *branches; /* NULL in a leaf */
    uint32_t bit;
    uint32_t count;
    /* First the conditions that all proofs below have in common. Then in a leaf the proofs, each
     * its conditions and a cell for the verdict. */
    uint64_t *cells;
} Node;

typedef struct {
    pthread_rwlock_t lock;
    Node root;
    int64_t bytes;
} Tree;

struct TokeruProofs {
    const TokeruGameGraph *graph;
    _Atomic int64_t *spare;
    size_t width, stride;
    Tree *trees;
};

TokeruProofs *tokeru_proofs_new(const TokeruGameGraph *graph, _Atomic int64_t *spare)
{
    TokeruProofs *proofs = g_new(TokeruProofs, 1);
    *proofs = (TokeruProofs){graph, spare, graph->width, 2 * graph->width + 1,
                             g_new0(Tree, graph->letter_count)};
    for (uint32_t i = 0; i < graph->letter_count; i++)
        pthread_rwlock_init(&proofs->trees[i].lock, NULL);
    return proofs;
}

static void clear_node(Node *node)
{
    for (int i = 0; node->branches && i < BRANCH_COUNT; i++)
        clear_node(&node->branches[i]);
    g_free(node->branches);
    g_free(node->cells);
    *node = (Node){0};
}

static void clear_tree(TokeruProofs *proofs, Tree *tree)
{
    clear_node(&tree->root);
    *proofs->spare += tree->bytes;
    tree->bytes = 0;
}

void tokeru_proofs_free(TokeruProofs *proofs)
{
    for (uint32_t i = 0; i < proofs->graph->letter_count; i++) {
        clear_tree(proofs, &proofs->trees[i]);
        pthread_rwlock_destroy(&proofs->trees[i].lock);
    }
    g_free(proofs->trees);
    g_free(proofs);
}

static uint64_t *proof_at(const TokeruProofs *proofs, const Node *leaf, uint32_t index)
{
    return leaf->cells + (index + 1) * proofs->stride;
}

static int branch_for(const TokeruProofs *proofs, const uint64_t *conditions, uint32_t bit)
{
    return tokeru_words_have(conditions, bit)                   ? MUST_BE_LEFT
           : tokeru_words_have(conditions + proofs->width, bit) ? MUST_BE_GONE
                                                                : EITHER;
}

static void narrow_common(const TokeruProofs *proofs, Node *node, const uint64_t *conditions)
{
    for (size_t i = 0; i < 2 * proofs->width; i++)
        node->cells[i] = node->count ? node->cells[i] & conditions[i] : conditions[i];
    node->count++;
}

static void add_to_leaf(const TokeruProofs *proofs, Node *leaf, const uint64_t *conditions,
                        uint64_t verdict)
{
    leaf->cells = g_renew(uint64_t, leaf->cells, (leaf->count + 2) * proofs->stride);
    uint64_t *proof = proof_at(proofs, leaf, leaf->count);
    memcpy(proof, conditions, 2 * proofs->width * sizeof *proof);
    proof[2 * proofs->width] = verdict;
    narrow_common(proofs, leaf, conditions);
}

/* The word that is expected to spare a look-up the most proofs, or TOKERU_NO_NODE. */
static uint32_t choose_bit(const TokeruProofs *proofs, const Node *leaf)
{
    size_t bits = 64 * proofs->width;
    g_autofree uint32_t *tally = g_new0(uint32_t, 2 * bits);
    for (uint32_t k = 0; k < leaf->count; k++)
        for (size_t i = 0; i < 2 * proofs->width; i++)
            for (uint64_t cell = proof_at(proofs, leaf, k)[i]; cell; cell &= cell - 1)
                tally[64 * i + __builtin_ctzll(cell)]++;
    uint32_t best = TOKERU_NO_NODE;
    double most_spared = 0;
    for (uint32_t a = 0; a < proofs->graph->arc_count; a++) {
        const TokeruGameArc *arc = &proofs->graph->arcs[a];
        for (uint32_t k = 0; k < arc->capacity; k++) {
            double left = tally[arc->first_bit + k], gone = tally[bits + arc->first_bit + k];
            double usually_left = k < arc->count ? CHANCE_OF_USUAL_WORD : CHANCE_OF_ADDED_WORD;
            double chance = (left + usually_left * (leaf->count - left - gone)) / leaf->count;
            double spared = chance * gone + (1 - chance) * left;
            if (spared > most_spared) {
                most_spared = spared;
                best = arc->first_bit + k;
            }
        }
    }
    return best;
}

static void split(const TokeruProofs *proofs, Node *leaf)
{
    leaf->bit = choose_bit(proofs, leaf);
    if (leaf->bit == TOKERU_NO_NODE)
        return;
    leaf->branches = g_new0(Node, BRANCH_COUNT);
    for (uint32_t k = 0; k < leaf->count; k++) {
        const uint64_t *proof = proof_at(proofs, leaf, k);
        add_to_leaf(proofs, &leaf->branches[branch_for(proofs, proof, leaf->bit)], proof,
                    proof[2 * proofs->width]);
    }
    leaf->cells = g_renew(uint64_t, leaf->cells, proofs->stride);
}

void tokeru_proofs_add(TokeruProofs *proofs, uint32_t letter, TokeruShiritoriVerdict verdict,
                       const uint64_t *conditions)
{
    /* Half as much again covers the inner nodes and the allocator's gaps. */
    int64_t bytes = (int64_t)(proofs->stride * sizeof(uint64_t) * 3 / 2);
    Tree *tree = &proofs->trees[letter];
    pthread_rwlock_wrlock(&tree->lock);
    if (*proofs->spare < bytes)
        clear_tree(proofs, tree);
    *proofs->spare -= bytes;
    tree->bytes += bytes;
    Node *node = &tree->root;
    for (; node->branches; node = &node->branches[branch_for(proofs, conditions, node->bit)])
        narrow_common(proofs, node, conditions);
    add_to_leaf(proofs, node, conditions, verdict);
    if (node->count % LEAF_PROOFS == 0)
        split(proofs, node);
    pthread_rwlock_unlock(&tree->lock);
}

static inline bool meets(const uint64_t *words, const uint64_t *conditions, size_t width)
{
    uint64_t broken = 0;
    for (size_t i = 0; i < width; i++)
        broken |= (conditions[i] & ~words[i]) | (conditions[width + i] & words[i]);
    return broken == 0;
}

static const uint64_t *find_below(const TokeruProofs *proofs, const Node *node,
                                  const uint64_t *words)
{
    for (; node->count > 0 && meets(words, node->cells, proofs->width);
         node = &node->branches[EITHER]) {
        if (!node->branches) {
            for (uint32_t k = node->count; k-- > 0;)
                if (meets(words, proof_at(proofs, node, k), proofs->width))
                    return proof_at(proofs, node, k);
            return NULL;
        }
        __builtin_prefetch(node->branches[EITHER].cells);
        int branch = tokeru_words_have(words, node->bit) ? MUST_BE_LEFT : MUST_BE_GONE;
        const uint64_t *found = find_below(proofs, &node->branches[branch], words);
        if (found)
            return found;
    }
    return NULL;
}

TokeruShiritoriVerdict tokeru_proofs_find(TokeruProofs *proofs, uint32_t letter,
                                          const uint64_t *words, uint64_t *conditions)
{
    Tree *tree = &proofs->trees[letter];
    TokeruShiritoriVerdict verdict = TOKERU_SHIRITORI_UNDECIDED;
    pthread_rwlock_rdlock(&tree->lock);
    const uint64_t *proof = find_below(proofs, &tree->root, words);
    if (proof) {
        memcpy(conditions, proof, 2 * proofs->width * sizeof *proof);
        verdict = (TokeruShiritoriVerdict)proof[2 * proofs->width];
    }
    pthread_rwlock_unlock(&tree->lock);
    return verdict;
}
