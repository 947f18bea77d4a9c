/* A game with its variations. Nodes never change once they are shared: an edit copies the nodes
 * from the root down to its place and shares all the others, so undo costs little. Nothing here
 * recurses, however deep the tree. */
#pragma once

#include "solvers/gomoku/game.h"

#define TOKERU_GOMOKU_MOST_NODES 2000000 /* in one game of a file */

typedef struct TokeruGomokuNode TokeruGomokuNode;

struct TokeruGomokuNode {
    gatomicrefcount references;
    guint child_count;
    TokeruGomokuMove move;       /* with an empty stone where it has none, as the root never has */
    char *properties;            /* all but the move; see properties.h */
    TokeruGomokuNode **children; /* the first continues the main line */
};

typedef struct {
    TokeruGomokuRules rules;
    bool rule_assumed; /* neither the record nor the user has named it */
    TokeruGomokuNode *root;
} TokeruGomokuTree;

#define TOKERU_GOMOKU_NO_MOVE ((TokeruGomokuMove){TOKERU_GOMOKU_NO_POINT, TOKERU_GOMOKU_EMPTY})

/* Takes `properties`. */
TokeruGomokuNode *tokeru_gomoku_node_new(TokeruGomokuMove move, char *properties);

/* To change before it is shared. It shares the children. */
TokeruGomokuNode *tokeru_gomoku_node_copy(const TokeruGomokuNode *node);
TokeruGomokuNode *tokeru_gomoku_node_ref(TokeruGomokuNode *node);
void tokeru_gomoku_node_unref(TokeruGomokuNode *node);

/* For a parent that is not yet shared. Takes `child`, and returns it. */
TokeruGomokuNode *tokeru_gomoku_node_append(TokeruGomokuNode *parent, TokeruGomokuNode *child);

/* `child` must be one of them. */
guint tokeru_gomoku_node_index(const TokeruGomokuNode *parent, const TokeruGomokuNode *child);

/* How many lines of play the tree holds. */
guint tokeru_gomoku_node_count_leaves(const TokeruGomokuNode *root);

/* A root with `header` and the game's set-up, and its moves in one line. */
TokeruGomokuNode *tokeru_gomoku_node_new_for_game(const TokeruGomokuGame *game, const char *header);

/* Where a point goes: `column` becomes `columns[0] * column + columns[1] * row + columns[2]`. */
typedef struct {
    int columns[3], rows[3];
    TokeruGomokuRules rules; /* of the board that it goes to */
} TokeruGomokuMapping;

/* A tree with every move, stone, mark and label moved. NULL where one has no place. */
TokeruGomokuNode *tokeru_gomoku_node_map(const TokeruGomokuNode *root,
                                         const TokeruGomokuRules *rules,
                                         const TokeruGomokuMapping *mapping);

static inline void tokeru_gomoku_tree_clear(TokeruGomokuTree *tree)
{
    g_clear_pointer(&tree->root, tokeru_gomoku_node_unref);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuNode, tokeru_gomoku_node_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TokeruGomokuTree, tokeru_gomoku_tree_clear)
