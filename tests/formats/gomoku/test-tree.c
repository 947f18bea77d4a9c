#include "formats/gomoku/notation.h"
#include "formats/gomoku/properties.h"
#include "formats/gomoku/sgf.h"
#include "support/support.h"

static TokeruGomokuTree read_tree(const char *sgf)
{
    TokeruGomokuTree tree;
    g_autoptr(GError) error = NULL;
    tokeru_gomoku_sgf_read_tree(sgf, TOKERU_GOMOKU_USUAL_RULES, &tree, &error);
    g_assert_no_error(error);
    return tree;
}

static char *write_tree(const TokeruGomokuTree *tree)
{
    GString *text = g_string_new(NULL);
    tokeru_gomoku_sgf_write(tree, text);
    return g_string_free(text, FALSE);
}

static void test_writing(void)
{
    const char *sgf = "(;FF[4]GM[4]CA[UTF-8]SZ[9:7]RL[2]RU[Standard]PB[a\\]\\\\]PW[白]RE[W+]"
                      "\nAB[aa][ig]\nAW[cc]PL[W]\n;W[];B[ee]ZZ[1][2];AE[aa]W[cd])\n";
    g_auto(TokeruGomokuTree) tree = read_tree(sgf);
    g_autofree char *written = write_tree(&tree);
    g_assert_cmpstr(written, ==, sgf);
    tree.rules.rule = TOKERU_GOMOKU_RENJU;
    g_autofree char *changed = write_tree(&tree);
    g_assert_nonnull(strstr(changed, "RU[Renju]"));
    g_assert_null(strstr(changed, "Standard"));
}

/* Moves go by depth, so that no line plays a point twice. */
static TokeruGomokuNode *grow(GRand *random, int depth)
{
    static const char *const names[] = {"C", "N", "LB", "XYZZY", "TE"};
    static const char *const pieces[] = {"]", "\\", "(;", ")", "\n", " ", "連", "B[", ":", "aa"};
    GString *properties = g_string_new(NULL);
    for (int count = g_rand_int_range(random, 0, 4); count > 0; count--) {
        g_autoptr(GString) value = g_string_new(NULL);
        while (g_rand_int_range(random, 0, 4))
            g_string_append(value, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        bool goes_on = properties->len > 0 && g_rand_boolean(random);
        tokeru_gomoku_properties_add(
            properties, goes_on ? "" : names[g_rand_int_range(random, 0, G_N_ELEMENTS(names))],
            value->str);
    }
    TokeruGomokuMove move = {tokeru_gomoku_point(g_rand_int_range(random, 0, 15), depth),
                             g_rand_int_range(random, 0, depth ? 3 : 1)};
    if (!move.stone || g_rand_int_range(random, 0, 9) == 0)
        move.point = TOKERU_GOMOKU_NO_POINT;
    TokeruGomokuNode *node =
        tokeru_gomoku_node_new(move, g_string_free(properties, properties->len == 0));
    for (int count = depth < 8 ? g_rand_int_range(random, 0, 4) : 0; count > 0; count--)
        tokeru_gomoku_node_append(node, grow(random, depth + 1));
    return node;
}

static void assert_same(const TokeruGomokuNode *a, const TokeruGomokuNode *b, bool is_root)
{
    g_autoptr(GString) own =
        tokeru_gomoku_properties_without(b->properties, is_root ? "FF GM CA SZ" : "");
    g_assert_cmpstr(a->properties ? a->properties : "", ==, own->str);
    g_assert_cmpmem(&a->move, sizeof a->move, &b->move, sizeof b->move);
    g_assert_cmpuint(a->child_count, ==, b->child_count);
    for (guint i = 0; i < a->child_count; i++)
        assert_same(a->children[i], b->children[i], false);
}

static void test_random_trees(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 300; i++) {
        g_auto(TokeruGomokuTree) tree = {TOKERU_GOMOKU_USUAL_RULES, true, grow(random, 0)};
        g_autofree char *sgf = write_tree(&tree);
        g_auto(TokeruGomokuTree) again = read_tree(sgf);
        assert_same(tree.root, again.root, true);

        TokeruGomokuMapping turn = {{0, -1, 14}, {1, 0, 0}, tree.rules};
        for (int quarter = 0; quarter < 4; quarter++) {
            g_autoptr(TokeruGomokuNode) before = again.root;
            again.root = tokeru_gomoku_node_map(before, &tree.rules, &turn);
        }
        assert_same(tree.root, again.root, true);
    }
}

static void test_depth(void)
{
    enum {
        DEPTH = 300000
    };
    g_autoptr(GString) sgf = g_string_new(NULL);
    for (int i = 0; i < DEPTH; i++)
        g_string_append(sgf, "(;");
    for (int i = 1; i < DEPTH; i++)
        g_string_append(sgf, ")(;)");
    g_string_append(sgf, ")");
    g_auto(TokeruGomokuTree) tree = read_tree(sgf->str);
    g_autofree char *written = write_tree(&tree);
    g_auto(TokeruGomokuTree) again = read_tree(written);
    TokeruGomokuMapping same = {{1, 0, 0}, {0, 1, 0}, tree.rules};
    g_autoptr(TokeruGomokuNode) mapped = tokeru_gomoku_node_map(again.root, &tree.rules, &same);
    g_assert_cmpuint(tokeru_gomoku_node_count_leaves(mapped), ==, DEPTH);
}

static void test_mapping(void)
{
    g_auto(TokeruGomokuTree) tree = read_tree("(;AB[aa:bc]LB[aa:bb]AR[aa:ba]C[aa];B[ca])");
    TokeruGomokuMapping mirror = {{-1, 0, 14}, {0, 1, 0}, tree.rules};
    g_autoptr(TokeruGomokuNode) root = tokeru_gomoku_node_map(tree.root, &tree.rules, &mirror);
    g_assert_cmpstr(root->properties, ==, "AB[na:oc]LB[oa:bb]AR[oa:na]C[aa]");
    g_assert_cmpint(root->children[0]->move.point, ==, tokeru_gomoku_sgf_point("ma"));
    mirror.rules.width = 14;
    g_assert_null(tokeru_gomoku_node_map(tree.root, &tree.rules, &mirror));
}

static void test_signs(void)
{
    TokeruGomokuSign sign = {tokeru_gomoku_sgf_point("ba"), TOKERU_GOMOKU_SIGN_LABEL, "x]"};
    g_autofree char *labelled = tokeru_gomoku_signs_toggle("TR[aa:ca]C[c]", &sign);
    g_assert_cmpstr(labelled, ==, "C[c]TR[aa][ca]LB[ba:x\\]]");
    g_autofree char *cleared = tokeru_gomoku_signs_toggle(labelled, &sign);
    g_assert_cmpstr(cleared, ==, "C[c]TR[aa][ca]");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/gomoku/tree/writing", test_writing);
    g_test_add_func("/gomoku/tree/random-trees", test_random_trees);
    g_test_add_func("/gomoku/tree/depth", test_depth);
    g_test_add_func("/gomoku/tree/mapping", test_mapping);
    g_test_add_func("/gomoku/tree/signs", test_signs);
    return g_test_run();
}
