#include "formats/gomoku/tree.h"

#include "formats/gomoku/properties.h"

#define AREA_NAMES "AB AW AE TR SQ CR MA SL DD VW TB TW"
#define PAIR_NAMES "AR LN"

TokeruGomokuNode *tokeru_gomoku_node_new(TokeruGomokuMove move, char *properties)
{
    TokeruGomokuNode *node = g_new(TokeruGomokuNode, 1);
    *node = (TokeruGomokuNode){.move = move, .properties = properties};
    g_atomic_ref_count_init(&node->references);
    return node;
}

TokeruGomokuNode *tokeru_gomoku_node_copy(const TokeruGomokuNode *node)
{
    TokeruGomokuNode *copy = tokeru_gomoku_node_new(node->move, g_strdup(node->properties));
    for (guint i = 0; i < node->child_count; i++)
        tokeru_gomoku_node_append(copy, tokeru_gomoku_node_ref(node->children[i]));
    return copy;
}

TokeruGomokuNode *tokeru_gomoku_node_ref(TokeruGomokuNode *node)
{
    g_atomic_ref_count_inc(&node->references);
    return node;
}

static void *pop(GPtrArray *stack)
{
    return stack->len ? g_ptr_array_steal_index_fast(stack, stack->len - 1) : NULL;
}

static void push_children(GPtrArray *stack, const TokeruGomokuNode *node)
{
    for (guint i = 0; i < node->child_count; i++)
        g_ptr_array_add(stack, node->children[i]);
}

void tokeru_gomoku_node_unref(TokeruGomokuNode *node)
{
    g_autoptr(GPtrArray) stack = g_ptr_array_new();
    for (; node; node = pop(stack)) {
        if (!g_atomic_ref_count_dec(&node->references))
            continue;
        push_children(stack, node);
        g_free(node->children);
        g_free(node->properties);
        g_free(node);
    }
}

TokeruGomokuNode *tokeru_gomoku_node_append(TokeruGomokuNode *parent, TokeruGomokuNode *child)
{
    guint count = parent->child_count++;
    /* The room doubles at each power of two. */
    if ((count & (count - 1)) == 0)
        parent->children = g_renew(TokeruGomokuNode *, parent->children, MAX(2 * count, 1));
    return parent->children[count] = child;
}

guint tokeru_gomoku_node_index(const TokeruGomokuNode *parent, const TokeruGomokuNode *child)
{
    guint index = 0;
    while (parent->children[index] != child)
        index++;
    return index;
}

guint tokeru_gomoku_node_count_leaves(const TokeruGomokuNode *root)
{
    g_autoptr(GPtrArray) stack = g_ptr_array_new();
    guint count = 0;
    for (const TokeruGomokuNode *node = root; node; node = pop(stack)) {
        count += node->child_count == 0;
        push_children(stack, node);
    }
    return count;
}

TokeruGomokuNode *tokeru_gomoku_node_new_for_game(const TokeruGomokuGame *game, const char *header)
{
    GString *properties = g_string_new(header);
    tokeru_gomoku_properties_add_set_up(properties, NULL, &game->start);
    TokeruGomokuNode *root = tokeru_gomoku_node_new(
        TOKERU_GOMOKU_NO_MOVE, g_string_free(properties, properties->len == 0));
    TokeruGomokuNode *last = root;
    for (guint i = 0; i < game->moves->len; i++)
        last = tokeru_gomoku_node_append(
            last, tokeru_gomoku_node_new(g_array_index(game->moves, TokeruGomokuMove, i), NULL));
    return root;
}

typedef struct {
    const TokeruGomokuRules *rules;
    const TokeruGomokuMapping *mapping;
    bool fits;
} Mapper;

/* A point that was never on the board stays as it is. */
static TokeruGomokuPoint map_point(Mapper *mapper, TokeruGomokuPoint point)
{
    int x = tokeru_gomoku_column(point), y = tokeru_gomoku_row(point);
    if (!tokeru_gomoku_rules_contain(mapper->rules, x, y))
        return point;
    const int *columns = mapper->mapping->columns, *rows = mapper->mapping->rows;
    int column = columns[0] * x + columns[1] * y + columns[2];
    int row = rows[0] * x + rows[1] * y + rows[2];
    mapper->fits &= tokeru_gomoku_rules_contain(&mapper->mapping->rules, column, row);
    return mapper->fits ? tokeru_gomoku_point(column, row) : point;
}

static bool map_letters(Mapper *mapper, char *letters)
{
    TokeruGomokuPoint point = tokeru_gomoku_sgf_point(letters);
    if (point == TOKERU_GOMOKU_NO_POINT)
        return false;
    point = map_point(mapper, point);
    letters[0] = (char)('a' + tokeru_gomoku_column(point));
    letters[1] = (char)('a' + tokeru_gomoku_row(point));
    return true;
}

static char *map_properties(Mapper *mapper, const char *properties)
{
    char *mapped = g_strdup(properties);
    for (TokeruGomokuProperty at = {mapped}; tokeru_gomoku_property_next(&at);) {
        char *value = mapped + (at.value - mapped) + strspn(at.value, " \t\n");
        bool is_area = tokeru_gomoku_property_is(&at, AREA_NAMES);
        bool has_two = is_area || tokeru_gomoku_property_is(&at, PAIR_NAMES);
        if ((!has_two && !tokeru_gomoku_property_is(&at, "LB")) || !map_letters(mapper, value) ||
            !has_two || value[2] != ':' || !map_letters(mapper, value + 3) || !is_area)
            continue;
        /* A rectangle is named from its top left. */
        for (char *first = value; first < value + 2; first++) {
            char least = MIN(first[0], first[3]);
            first[3] = MAX(first[0], first[3]);
            first[0] = least;
        }
    }
    return mapped;
}

static TokeruGomokuNode *map_node(Mapper *mapper, const TokeruGomokuNode *node)
{
    return tokeru_gomoku_node_new(
        (TokeruGomokuMove){map_point(mapper, node->move.point), node->move.stone},
        map_properties(mapper, node->properties));
}

TokeruGomokuNode *tokeru_gomoku_node_map(const TokeruGomokuNode *root,
                                         const TokeruGomokuRules *rules,
                                         const TokeruGomokuMapping *mapping)
{
    Mapper mapper = {rules, mapping, true};
    g_autoptr(TokeruGomokuNode) mapped = map_node(&mapper, root);
    g_autoptr(GPtrArray) originals = g_ptr_array_new(), copies = g_ptr_array_new();
    for (TokeruGomokuNode *copy = mapped; copy; copy = pop(copies), root = pop(originals)) {
        for (guint i = 0; i < root->child_count; i++)
            tokeru_gomoku_node_append(copy, map_node(&mapper, root->children[i]));
        push_children(originals, root);
        push_children(copies, copy);
    }
    return mapper.fits ? g_steal_pointer(&mapped) : NULL;
}
