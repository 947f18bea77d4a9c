#include "formats/error.h"
#include "formats/text/tree.h"
#include "support/support.h"

typedef TokeruTree *(*Parse)(const TokeruText *text, TokeruProgress *progress, GError **error);

static void describe(const TokeruNode *node, GString *out)
{
    if (node->kind == TOKERU_NODE_NULL || node->kind == TOKERU_NODE_SCALAR) {
        g_string_append_printf(out, "%s@%u", node->text ? node->text : "~", node->line);
        return;
    }
    g_string_append_c(out, '(');
    for (guint i = 0; i < node->count; i++) {
        g_string_append(out, i ? " " : "");
        if (node->members[i].key)
            g_string_append_printf(out, "%s=", node->members[i].key);
        describe(node->members[i].value, out);
    }
    g_string_append_c(out, ')');
}

static TokeruTree *read_tree(Parse parse, const char *source, GError **error)
{
    TokeruText text = {.text = (char *)source, .length = strlen(source)};
    return parse(&text, NULL, error);
}

static void assert_tree(Parse parse, const char *source, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TokeruTree) tree = read_tree(parse, source, &error);
    g_assert_no_error(error);
    g_autoptr(GString) seen = g_string_new(NULL);
    describe(tokeru_tree_documents(tree), seen);
    g_assert_cmpstr(seen->str, ==, expected);
}

static void assert_refused(Parse parse, const char *source, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(read_tree(parse, source, &error));
    g_test_message("%s", error->message);
    g_assert_nonnull(strstr(error->message, cause));
}

static void test_yaml(void)
{
    assert_tree(tokeru_tree_from_yaml, "- a\n- 007\n-\n- 'null'\n---\nk: [x]\n",
                "((a@1 007@2 ~@3 null@4) (k=(x@6)))");
    assert_tree(tokeru_tree_from_yaml,
                "a: &a {x: 1, y: 2}\nb: &b {y: 3, z: 4}\nc:\n  x: 5\n  <<: [*a, *b]\n",
                "((a=(x=1@1 y=2@1) b=(y=3@2 z=4@2) c=(x=5@4 y=2@1 z=4@2)))");
    assert_tree(tokeru_tree_from_yaml, "# nothing\n", "()");
}

static void test_yaml_refusals(void)
{
    assert_refused(tokeru_tree_from_yaml, "a: b\n c: d\n", "line 2: this is not valid YAML");
    assert_refused(tokeru_tree_from_yaml, "a: &a [*a]\n", "alias “a”");
    assert_refused(tokeru_tree_from_yaml, "<<: 3\n", "merged");
    assert_refused(tokeru_tree_from_yaml, "[a]: b\n", "key");
    assert_refused(tokeru_tree_from_yaml, "\"a\\0b\"\n", "escape");

    g_autoptr(GString) laughs = g_string_new("- &n0 [a, a]\n");
    g_autoptr(GString) tower = g_string_new("- &n0 [a]\n");
    for (int i = 0; i < TOKERU_TREE_DEPTH_LIMIT; i++) {
        g_string_append_printf(laughs, "- &n%d [*n%d, *n%d]\n", i + 1, i, i);
        g_string_append_printf(tower, "- &n%d [*n%d]\n", i + 1, i);
    }
    assert_refused(tokeru_tree_from_yaml, laughs->str, "more values than the limit");
    assert_refused(tokeru_tree_from_yaml, tower->str, "nesting");
}

static void test_json(void)
{
    assert_tree(tokeru_tree_from_json,
                "{\"k\"\n: [\"\\u3042\\ud83d\\ude00\\\"[\",\n1.50, null, true, {}]}",
                "((k=(あ😀\"[@2 1.50@3 ~@3 true@3 ())))");
    assert_tree(tokeru_tree_from_json, "{\"a\": -1}\n{\"a\": 2}\n", "((a=-1@1) (a=2@2))");
}

static void test_json_refusals(void)
{
    assert_refused(tokeru_tree_from_json, "[\n\"a\",\n\"b\"", "line 3: the JSON ends too early");
    assert_refused(tokeru_tree_from_json, "\n[\n\"a\":\n\"b\"]", "line 3");
    assert_refused(tokeru_tree_from_json, "[\n'a']", "line 2: this is not valid JSON at “'a']”");
    assert_refused(tokeru_tree_from_json, "[\"\\ud83d\\u0041\"]", "not valid JSON");
    assert_refused(tokeru_tree_from_json, "{\"a\": 1, \"a\": 2}", "repeats a key");
}

static void test_deep_nesting(void)
{
    g_autofree char *deep = g_strnfill(1000000, '[');
    assert_refused(tokeru_tree_from_json, deep, "nesting");
    assert_refused(tokeru_tree_from_yaml, deep, "nesting");
}

static void test_lookups_nest(void)
{
    g_autoptr(TokeruTree) tree = read_tree(tokeru_tree_from_yaml, "a: [b]", NULL);
    const TokeruNode *root = tokeru_node_item(tokeru_tree_documents(tree), 0);
    g_assert_cmpstr(tokeru_node_text(tokeru_node_item(tokeru_node_lookup(root, "a"), 0)), ==, "b");
    g_assert_null(tokeru_node_text(tokeru_node_item(tokeru_node_lookup(root, "z"), 0)));
    g_assert_null(tokeru_node_item(root, 0));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/tree/yaml", test_yaml);
    g_test_add_func("/tree/yaml-refusals", test_yaml_refusals);
    g_test_add_func("/tree/json", test_json);
    g_test_add_func("/tree/json-refusals", test_json_refusals);
    g_test_add_func("/tree/deep-nesting", test_deep_nesting);
    g_test_add_func("/tree/lookups-nest", test_lookups_nest);
    return g_test_run();
}
