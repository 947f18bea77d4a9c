/* YAML and JSON. Where JSON is cut into pieces must make no difference. */
#include "formats/text/tree.h"
#include "fuzz/fuzz.h"

#define PADDED_LINES 8
#define PADDING 5000 /* more than a piece */

static void check(const TokeruNode *node, int depth)
{
    g_assert_cmpint(depth, <=, TOKERU_TREE_DEPTH_LIMIT + 1);
    g_assert_true(!node->text || g_utf8_validate(node->text, -1, NULL));
    for (guint i = 0; i < node->count; i++) {
        g_assert_true((node->members[i].key != NULL) == (node->kind == TOKERU_NODE_MAPPING));
        check(node->members[i].value, depth + 1);
    }
}

static void assert_same(const TokeruNode *a, const TokeruNode *b)
{
    g_assert_true(a->kind == b->kind && a->line == b->line && a->count == b->count);
    g_assert_cmpstr(a->text, ==, b->text);
    for (guint i = 0; i < a->count; i++) {
        g_assert_cmpstr(a->members[i].key, ==, b->members[i].key);
        assert_same(a->members[i].value, b->members[i].value);
    }
}

/* Spaces after the line breaks let a short input reach the cuts. */
static void check_cut(const char *source, const TokeruTree *whole)
{
    g_autofree char *padding = g_strdup_printf("\n%*s", PADDING, "");
    g_autoptr(GString) padded = g_string_new(source);
    g_string_replace(padded, "\n", padding, PADDED_LINES);
    TokeruText text = {.text = padded->str, .length = padded->len};
    g_autoptr(TokeruTree) cut = tokeru_tree_from_json(&text, NULL, NULL);
    g_assert_true(!cut == !whole);
    if (cut)
        assert_same(tokeru_tree_documents(cut), tokeru_tree_documents(whole));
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
    check_cut(valid, json);
    return 0;
}
