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

/* The rest is for the two readers, which fill a tree. It owns all that these return. */

TokeruTree *tokeru_tree_new(void);
const char *tokeru_tree_add_text(TokeruTree *tree, const char *text, gsize length);

/* `text` is one that was added, or NULL to make a null. */
const TokeruNode *tokeru_tree_add_scalar(TokeruTree *tree, guint line, const char *text);

/* Moves the members from `first` on out of `members`, an array of TokeruMember. */
const TokeruNode *tokeru_tree_add_collection(TokeruTree *tree, TokeruNodeKind kind, guint line,
                                             GArray *members, guint first);

/* Makes all of `members` the documents. */
void tokeru_tree_finish(TokeruTree *tree, GArray *members);

bool tokeru_tree_check_depth(guint depth, guint line, GError **error);
bool tokeru_tree_check_values(guint64 values, guint line, GError **error);

/* For a reader to call at each of its steps, which it counts from 0. Fails after Stop. */
bool tokeru_tree_report(TokeruProgress *progress, guint step, gsize offset, const TokeruText *text,
                        GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruTree, tokeru_tree_free)
