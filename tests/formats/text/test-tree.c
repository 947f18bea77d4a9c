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
    assert_refused(tokeru_tree_from_yaml, "# a\n%TAG ! b\n--- c", "line 2: YAML with a %TAG");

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

/* `count` members in the form of `format`, a line each, with a comma before all but the first. */
static char *list_members(const char *format, int count)
{
    GString *members = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        g_autoptr(GString) member = g_string_new(format);
        g_autofree char *number = g_strdup_printf("%d", i);
        g_string_replace(member, "#", number, 0);
        g_string_append_printf(members, "%s%s\n", i ? "," : "", member->str);
    }
    return g_string_free(members, FALSE);
}

static void append_random_json(GString *text, GRand *random, int depth)
{
    static const char *const scalars[] = {"\"a,]\\u3042\"", "-1.5", "null", "true"};
    if (depth == 0 || g_rand_int_range(random, 0, 4) == 0) {
        g_string_append(text, scalars[g_rand_int_range(random, 0, G_N_ELEMENTS(scalars))]);
        return;
    }
    bool array = g_rand_boolean(random);
    g_string_append(text, array ? "[" : "{");
    for (int i = 0, count = g_rand_int_range(random, 0, 25); i < count; i++) {
        g_string_append(text, i == 0 ? "" : g_rand_boolean(random) ? ",\n" : ", ");
        if (!array)
            g_string_append_printf(text, "\"k%d\": ", i);
        append_random_json(text, random, depth - 1);
    }
    g_string_append(text, array ? "]" : "}");
}

/* JSON is also YAML, which another parser reads. */
static void test_long_json_agrees_with_yaml(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 20; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        append_random_json(text, random, 4);
        g_autoptr(TokeruTree) yaml = read_tree(tokeru_tree_from_yaml, text->str, NULL);
        g_autoptr(GString) expected = g_string_new(NULL);
        describe(tokeru_tree_documents(yaml), expected);
        assert_tree(tokeru_tree_from_json, text->str, expected->str);
    }
}

static void test_long_json_refusals(void)
{
    g_autofree char *items = list_members("\"#\"", 5000);
    g_autofree char *pairs = list_members("\"#\": 1", 5000);
    g_autofree char *gap = g_strnfill(100000, ' ');
    const char *const cases[][4] = {
        {"[", items, ",:]", "line 5001: this is not valid JSON"},
        {"[", items, ",1}", "line 5001: this is not valid JSON"},
        {"[[", items, "],\n\n:]", "line 5003: this is not valid JSON"},
        {"[:,\n[", items, "]]", "line 1: this is not valid JSON"},
        {"[1", gap, ",]", "line 1: this is not valid JSON"},
        {"[", gap, ",1]", "line 1: this is not valid JSON"},
        {"[1", gap, ",,2]", "line 1: this is not valid JSON"},
        {"\n{", pairs, ",\"0\": 2}", "line 2: the JSON that starts here repeats a key"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat(cases[i][0], cases[i][1], cases[i][2], NULL);
        assert_refused(tokeru_tree_from_json, text, cases[i][3]);
    }
}

static void test_many_json_lines(void)
{
    g_autofree char *lines = g_strdelimit(list_members("[#]", 5000), ",", ' ');
    g_autoptr(TokeruTree) tree = read_tree(tokeru_tree_from_json, lines, NULL);
    g_assert_cmpuint(tokeru_tree_documents(tree)->count, ==, 5000);
    const TokeruNode *last = tokeru_node_item(tokeru_tree_documents(tree), 4999);
    g_assert_cmpuint(last->line, ==, 5000);
    g_assert_cmpstr(tokeru_node_text(tokeru_node_item(last, 0)), ==, "4999");
}

static void test_stop(void)
{
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    static const Parse parsers[] = {tokeru_tree_from_json, tokeru_tree_from_yaml};
    for (gsize i = 0; i < G_N_ELEMENTS(parsers); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parsers[i](&(TokeruText){"[1]", 3}, progress, &error));
        g_assert_error(error, TOKERU_ERROR, TOKERU_ERROR_STOPPED);
    }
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
    g_test_add_func("/tree/long-json", test_long_json_agrees_with_yaml);
    g_test_add_func("/tree/long-json-refusals", test_long_json_refusals);
    g_test_add_func("/tree/json-lines", test_many_json_lines);
    g_test_add_func("/tree/stop", test_stop);
    g_test_add_func("/tree/deep-nesting", test_deep_nesting);
    g_test_add_func("/tree/lookups-nest", test_lookups_nest);
    return g_test_run();
}
