#include "formats/text/tree.h"

#include "formats/error.h"

#include <glib/gi18n-lib.h>

#define BLOCK_BYTES ((gsize)64 * 1024)
#define STEPS_PER_REPORT 4096

struct TokeruTree {
    GStringChunk *texts;
    GPtrArray *blocks; /* nodes and members, which are many and small and all freed together */
    char *free_space;
    gsize free_size;
    const TokeruNode *documents;
};

TokeruTree *tokeru_tree_new(void)
{
    TokeruTree *tree = g_new0(TokeruTree, 1);
    tree->texts = g_string_chunk_new(BLOCK_BYTES);
    tree->blocks = g_ptr_array_new_with_free_func(g_free);
    return tree;
}

void tokeru_tree_free(TokeruTree *tree)
{
    if (!tree)
        return;
    g_string_chunk_free(tree->texts);
    g_ptr_array_unref(tree->blocks);
    g_free(tree);
}

static void *store(TokeruTree *tree, const void *value, gsize size)
{
    if (size > tree->free_size) {
        tree->free_size = MAX(size, BLOCK_BYTES);
        tree->free_space = g_malloc(tree->free_size);
        g_ptr_array_add(tree->blocks, tree->free_space);
    }
    void *copy = memcpy(tree->free_space, value, size);
    tree->free_space += size;
    tree->free_size -= size;
    return copy;
}

const char *tokeru_tree_add_text(TokeruTree *tree, const char *text, gsize length)
{
    return g_string_chunk_insert_len(tree->texts, text, (gssize)length);
}

const TokeruNode *tokeru_tree_add_scalar(TokeruTree *tree, guint line, const char *text)
{
    TokeruNode node = {text ? TOKERU_NODE_SCALAR : TOKERU_NODE_NULL, line, .text = text};
    return store(tree, &node, sizeof node);
}

const TokeruNode *tokeru_tree_add_collection(TokeruTree *tree, TokeruNodeKind kind, guint line,
                                             GArray *members, guint first)
{
    TokeruNode node = {.kind = kind, .line = line, .count = members->len - first};
    if (node.count > 0)
        node.members = store(tree, &g_array_index(members, TokeruMember, first),
                             node.count * sizeof(TokeruMember));
    g_array_set_size(members, first);
    return store(tree, &node, sizeof node);
}

void tokeru_tree_finish(TokeruTree *tree, GArray *members)
{
    tree->documents = tokeru_tree_add_collection(tree, TOKERU_NODE_SEQUENCE, 1, members, 0);
}

bool tokeru_tree_check_depth(guint depth, guint line, GError **error)
{
    return depth <= TOKERU_TREE_DEPTH_LIMIT ||
           tokeru_fail_at_line(error, TOKERU_ERROR_LIMIT, line,
                               _("the nesting is deeper than the limit of %d levels"),
                               TOKERU_TREE_DEPTH_LIMIT);
}

bool tokeru_tree_check_values(guint64 values, guint line, GError **error)
{
    return values <= TOKERU_TREE_VALUE_LIMIT ||
           tokeru_fail_past_limit(error, line, _("the file holds more values than the limit of %s"),
                                  TOKERU_TREE_VALUE_LIMIT);
}

bool tokeru_tree_report(TokeruProgress *progress, guint step, gsize offset, const TokeruText *text,
                        GError **error)
{
    if (step % STEPS_PER_REPORT != 0)
        return true;
    tokeru_progress_set_fraction(progress, (double)offset / (double)MAX(text->length, 1));
    return tokeru_text_check_running(progress, error);
}

const TokeruNode *tokeru_tree_documents(const TokeruTree *tree)
{
    return tree->documents;
}

const TokeruNode *tokeru_node_lookup(const TokeruNode *mapping, const char *key)
{
    if (!mapping || mapping->kind != TOKERU_NODE_MAPPING)
        return NULL;
    for (guint i = mapping->count; i-- > 0;)
        if (g_str_equal(mapping->members[i].key, key))
            return mapping->members[i].value;
    return NULL;
}

const TokeruNode *tokeru_node_item(const TokeruNode *sequence, guint index)
{
    if (!sequence || sequence->kind != TOKERU_NODE_SEQUENCE || index >= sequence->count)
        return NULL;
    return sequence->members[index].value;
}

const char *tokeru_node_text(const TokeruNode *scalar)
{
    return scalar ? scalar->text : NULL;
}
