/* How the YAML and JSON readers fill a tree. The tree owns all that these return. */
#pragma once

#include "formats/text/tree.h"

TokeruTree *tokeru_tree_new(void);
const char *tokeru_tree_add_text(TokeruTree *tree, const char *text, gsize length);

/* A NULL `text` makes a null. */
const TokeruNode *tokeru_tree_add_scalar(TokeruTree *tree, guint line, const char *text,
                                         gsize length);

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
