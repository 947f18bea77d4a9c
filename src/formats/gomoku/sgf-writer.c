#include "formats/gomoku/properties.h"
#include "formats/gomoku/recorder.h"
#include "formats/gomoku/sgf.h"

#define NODES_ON_A_LINE 10

/* The record's own word, such as "Yamaguchi", says more than ours. */
static bool keeps_rule(const TokeruGomokuTree *tree)
{
    g_autofree char *named = tokeru_gomoku_properties_get(tree->root->properties, "RU");
    TokeruGomokuRule rule = TOKERU_GOMOKU_FREESTYLE;
    return tree->rule_assumed ||
           (named && tokeru_gomoku_rule_read(named, &rule) && rule == tree->rules.rule);
}

static void append_root(GString *text, const TokeruGomokuTree *tree)
{
    static const char *const rule_names[] = {"Freestyle", "Standard", "Renju"};
    const TokeruGomokuRules *rules = &tree->rules;
    const char *header = tree->root->properties;
    g_autofree char *version = tokeru_gomoku_properties_get(header, "FF");
    g_autofree char *kind = tokeru_gomoku_properties_get(header, "GM");
    tokeru_gomoku_properties_add(text, "(;FF", version ? version : "4");
    tokeru_gomoku_properties_add(text, "GM", kind ? kind : "4");
    g_string_append_printf(text, "CA[UTF-8]SZ[%d", rules->width);
    if (rules->height != rules->width)
        g_string_append_printf(text, ":%d", rules->height);
    g_string_append_c(text, ']');
    bool kept = keeps_rule(tree);
    if (!kept)
        tokeru_gomoku_properties_add(text, "RU", rule_names[rules->rule]);
    if (rules->run != TOKERU_GOMOKU_DEFAULT_RUN)
        g_string_append_printf(text, "RL[%d]", rules->run);
    g_autoptr(GString) rest =
        tokeru_gomoku_properties_without(header, kept ? "FF GM CA SZ RL" : "FF GM CA SZ RL RU");
    const char *from = rest->str;
    for (TokeruGomokuProperty at = {from}; tokeru_gomoku_property_next(&at); from = at.rest) {
        if (from == at.name && tokeru_gomoku_property_is(&at, "AB AW"))
            g_string_append_c(text, '\n');
        g_string_append_len(text, from, at.rest - from);
    }
}

static void append_node(GString *text, const TokeruGomokuNode *node)
{
    const char *properties = node->properties ? node->properties : "";
    bool sets_up = tokeru_gomoku_node_sets_up(node);
    g_string_append_c(text, ';');
    g_string_append(text, sets_up ? properties : "");
    if (node->move.stone)
        tokeru_gomoku_properties_add_point(
            text, node->move.stone == TOKERU_GOMOKU_BLACK ? "B" : "W", node->move.point, NULL);
    g_string_append(text, sets_up ? "" : properties);
}

/* Writes the nodes after `node` up to the next fork, and stacks its branches and a NULL to close
 * them, the first on top. */
static void append_sequence(GString *text, const TokeruGomokuNode *node, int written,
                            GPtrArray *stack)
{
    for (; node->child_count == 1; node = node->children[0]) {
        if (written++ % NODES_ON_A_LINE == 0)
            g_string_append_c(text, '\n');
        append_node(text, node->children[0]);
    }
    g_ptr_array_add(stack, NULL);
    for (guint i = node->child_count; i-- > 0;)
        g_ptr_array_add(stack, node->children[i]);
}

void tokeru_gomoku_sgf_write(const TokeruGomokuTree *tree, GString *text)
{
    g_autoptr(GPtrArray) stack = g_ptr_array_new();
    append_root(text, tree);
    append_sequence(text, tree->root, 0, stack);
    while (stack->len > 0) {
        const TokeruGomokuNode *node = g_ptr_array_steal_index_fast(stack, stack->len - 1);
        g_string_append(text, node ? "\n(" : ")");
        if (node) {
            append_node(text, node);
            append_sequence(text, node, 1, stack);
        }
    }
    g_string_append_c(text, '\n');
}
