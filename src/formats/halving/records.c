#include "formats/halving/records.h"

#include "formats/error.h"
#include "formats/text/delimited.h"
#include "formats/text/tree.h"

#include <glib/gi18n-lib.h>

#define MOST_LINES_ABOVE 8

/* Its member "numbers", or else its only list. */
static const TokeruNode *find_list(const TokeruNode *object)
{
    const TokeruNode *list = tokeru_node_lookup(object, "numbers");
    if (list)
        return list;
    for (guint i = 0; i < object->count; i++) {
        if (object->members[i].value->kind != TOKERU_NODE_SEQUENCE)
            continue;
        if (list)
            return NULL;
        list = object->members[i].value;
    }
    return list;
}

static bool write_lists(const TokeruNode *node, GString *lines, GError **error)
{
    if (node->kind == TOKERU_NODE_MAPPING && find_list(node))
        return write_lists(find_list(node), lines, error);
    if (node->kind != TOKERU_NODE_SEQUENCE)
        return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, node->line,
                                   _("there is no list of “numbers” here"));
    bool is_flat = node->count == 0 || node->members[0].value->text;
    g_string_append(lines, is_flat ? "[" : "");
    for (guint i = 0; i < node->count; i++) {
        const TokeruNode *item = node->members[i].value;
        if (is_flat && item->text)
            g_string_append_printf(lines, "%s%s", i ? " " : "", item->text);
        else if (!write_lists(item, lines, error))
            return false;
    }
    g_string_append(lines, is_flat ? "]\n" : "");
    return true;
}

bool tokeru_halving_unwrap_objects(TokeruText *text, GError **error)
{
    const char *start = text->text + strspn(text->text, "[ \t\n");
    if (*start != '{' || start[1 + strspn(start + 1, " \t\n")] != '"')
        return true;
    g_autoptr(TokeruTree) tree = tokeru_tree_from_json(text, NULL, error);
    g_autoptr(GString) lines = g_string_new(NULL);
    if (!tree || !write_lists(tokeru_tree_documents(tree), lines, error))
        return false;
    g_free(text->text);
    text->length = lines->len;
    text->text = g_string_free(g_steal_pointer(&lines), FALSE);
    text->is_nested = true;
    return true;
}

static TokeruSpan take_cell(const char **at, char delimiter)
{
    const char *start = *at;
    for (bool quoted = false; **at && **at != '\n' && (quoted || **at != delimiter); (*at)++)
        quoted ^= **at == '"';
    TokeruSpan cell = {start, *at - start};
    *at += **at == delimiter;
    return cell;
}

static bool is_other_heading(TokeruSpan cell)
{
    static const char *const names[] = {
        "moves", "answer", "result", "sequence", "bound", "proven", "count", "答え", "答", "解答",
        "手数",  "個数",   "name",   "note",     "notes", "名前",   "備考",  "メモ", NULL};
    g_autofree char *name = g_ascii_strdown(cell.text, (gssize)cell.length);
    return g_strv_contains(names, g_strstrip(g_strdelimit(name, "\"", ' ')));
}

static char *blank_columns_below(TokeruLine heading, char delimiter)
{
    g_autoptr(GByteArray) is_other = g_byte_array_new();
    g_autofree char *first = NULL;
    for (const char *at = heading.start; at < heading.start + heading.length;) {
        TokeruSpan cell = take_cell(&at, delimiter);
        g_byte_array_append(is_other, &(guint8){is_other_heading(cell)}, 1);
        if (!first && is_other->data[is_other->len - 1])
            first = tokeru_excerpt(cell.text, (gssize)cell.length);
    }
    if (!first || !memchr(is_other->data, false, is_other->len))
        return NULL;
    for (TokeruLine line = heading; tokeru_line_next(&line);) {
        const char *at = line.start;
        for (guint i = 0; i < is_other->len && at < line.start + line.length; i++) {
            TokeruSpan cell = take_cell(&at, delimiter);
            memset((char *)cell.text, ' ', is_other->data[i] ? cell.length : 0);
        }
    }
    return g_strdup_printf(
        _("Skipped the columns of answers, counts or notes, starting with “%s”."), first);
}

char *tokeru_halving_blank_other_columns(char *text)
{
    for (TokeruLine line = tokeru_lines(text); tokeru_line_next(&line);) {
        if (line.number > MOST_LINES_ABOVE || g_ascii_isdigit(*line.start))
            break;
        char delimiter = line.start[strcspn(line.start, ",;\t\n")];
        char *notice = delimiter && delimiter != '\n' ? blank_columns_below(line, delimiter) : NULL;
        if (notice)
            return notice;
    }
    return NULL;
}
