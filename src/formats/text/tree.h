/* One small read-only tree for what YAML and JSON hold, with the line of each value. */
#pragma once

#include "formats/text/text.h"

#define TOKERU_TREE_DEPTH_LIMIT 64
#define TOKERU_TREE_VALUE_LIMIT 3000000 /* with every alias expanded */
#define TOKERU_JSON_LIMIT (32 * TOKERU_MEGABYTE)
#define TOKERU_YAML_LIMIT (32 * TOKERU_MEGABYTE) /* as it stands, and with aliases expanded */

typedef enum {
    TOKERU_NODE_NULL,
    TOKERU_NODE_SCALAR,
    TOKERU_NODE_SEQUENCE,
    TOKERU_NODE_MAPPING,
} TokeruNodeKind;

typedef struct TokeruNode TokeruNode;

typedef struct {
    const char *key; /* NULL in a sequence */
    const TokeruNode *value;
} TokeruMember;

struct TokeruNode {
    TokeruNodeKind kind;
    guint line;
    guint count;      /* of members */
    const char *text; /* a scalar as it was written, be it a word or a number; else NULL */
    const TokeruMember *members; /* in the file's order, with merges applied */
};

typedef struct TokeruTree TokeruTree;

/* `text` comes from the text decoder, and `progress` may be NULL. An alias shares the node of its
 * anchor, and the limits count it as expanded, so a caller may walk the whole tree. */
TokeruTree *tokeru_tree_from_yaml(const TokeruText *text, TokeruProgress *progress, GError **error);

/* Values that follow one another, as in JSON Lines, are a document each. */
TokeruTree *tokeru_tree_from_json(const TokeruText *text, TokeruProgress *progress, GError **error);

void tokeru_tree_free(TokeruTree *tree);

/* A sequence with one member for each document. */
const TokeruNode *tokeru_tree_documents(const TokeruTree *tree);

/* These take NULL, or a node of another kind, and then return NULL, so that calls can be nested. */
const TokeruNode *tokeru_node_lookup(const TokeruNode *mapping, const char *key);
const TokeruNode *tokeru_node_item(const TokeruNode *sequence, guint index);
const char *tokeru_node_text(const TokeruNode *scalar);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruTree, tokeru_tree_free)
