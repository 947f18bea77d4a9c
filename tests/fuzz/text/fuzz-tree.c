/* YAML and JSON. */
#include "formats/text/tree.h"
#include "fuzz/fuzz.h"

static void check(const TokeruNode *node, int depth)
{
    g_assert_cmpint(depth, <=, TOKERU_TREE_DEPTH_LIMIT + 1);
    g_assert_true(!node->text || g_utf8_validate(node->text, -1, NULL));
    for (guint i = 0; i < node->count; i++) {
        g_assert_true((node->members[i].key != NULL) == (node->kind == TOKERU_NODE_MAPPING));
        check(node->members[i].value, depth + 1);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *valid = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    TokeruText text = {.text = valid, .length = strlen(valid)};
    g_autoptr(TokeruTree) yaml = tokeru_tree_from_yaml(&text, NULL, NULL);
    g_autoptr(TokeruTree) json = tokeru_tree_from_json(&text, NULL, NULL);
    if (yaml)
        check(tokeru_tree_documents(yaml), 0);
    if (json)
        check(tokeru_tree_documents(json), 0);
    return 0;
}
