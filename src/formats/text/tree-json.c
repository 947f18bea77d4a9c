/* Builds a tree from JSON in one walk. json-glib cannot be given a whole file: it keeps no line
 * numbers, cannot be stopped, needs 200 bytes and more for each value, and overflows the stack on
 * deep nesting. So the brackets and commas are followed here, and it gets one value at a time. */
#include "formats/error.h"
#include "formats/text/tree.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

#define LITERAL_CHARACTERS "0123456789+-.Eaeflnrstu"
#define UNICODE_ESCAPE_SIZE 6

typedef struct {
    const TokeruText *text;
    const char *at;
    guint line;
    guint values;
    TokeruTree *tree;
    GArray *members; /* of all open collections, innermost last */
    JsonParser *parser;
    TokeruProgress *progress;
    GError **error;
} Reader;

static char peek(Reader *reader)
{
    for (; g_ascii_isspace(*reader->at); reader->at++)
        reader->line += *reader->at == '\n';
    return *reader->at;
}

static bool take(Reader *reader, char sign)
{
    bool found = peek(reader) == sign;
    reader->at += found;
    return found;
}

static bool refuse(Reader *reader)
{
    if (!peek(reader))
        return tokeru_fail_at_line(reader->error, TOKERU_ERROR_INVALID, reader->line,
                                   _("the JSON ends too early"));
    g_autofree char *excerpt = tokeru_excerpt(reader->at, (gssize)strcspn(reader->at, "\n"));
    return tokeru_fail_at_line(reader->error, TOKERU_ERROR_INVALID, reader->line,
                               _("this is not valid JSON at “%s”"), excerpt);
}

/* The UTF-16 unit of a \uXXXX at `at`, or 0. */
static guint escaped_unit(const char *at)
{
    if (at[0] != '\\' || at[1] != 'u')
        return 0;
    guint unit = 0;
    for (int i = 2; i < UNICODE_ESCAPE_SIZE; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return 0;
        unit = unit * 16 + g_ascii_xdigit_value(at[i]);
    }
    return unit;
}

/* 0 for an escape that stands for no character, on which json-glib would abort. */
static gsize escape_size(const char *at)
{
    if (at[1] != 'u')
        return at[1] && strchr("\"\\/bfnrt", at[1]) ? 2 : 0;
    guint unit = escaped_unit(at);
    if ((unit & 0xFC00) == 0xD800)
        return (escaped_unit(at + UNICODE_ESCAPE_SIZE) & 0xFC00) == 0xDC00 ? 2 * UNICODE_ESCAPE_SIZE
                                                                           : 0;
    return unit == 0 || (unit & 0xFC00) == 0xDC00 ? 0 : UNICODE_ESCAPE_SIZE;
}

/* The value in the next `size` bytes, or NULL. It lasts until the next call. */
static JsonNode *parse(Reader *reader, gsize size)
{
    return json_parser_load_from_data(reader->parser, reader->at, (gssize)size, NULL)
               ? json_parser_get_root(reader->parser)
               : NULL;
}

static bool read_string(Reader *reader, const char **string)
{
    if (peek(reader) != '"')
        return refuse(reader);
    const char *start = reader->at + 1;
    const char *end = start;
    while (*(end += strcspn(end, "\"\\\n")) != '"') {
        gsize size = *end == '\\' ? escape_size(end) : 0;
        if (size == 0)
            return refuse(reader);
        end += size;
    }
    gsize length = end - start;
    if (memchr(start, '\\', length)) {
        JsonNode *node = parse(reader, length + 2);
        if (!node)
            return refuse(reader);
        start = json_node_get_string(node);
        length = strlen(start);
    }
    *string = tokeru_tree_add_text(reader->tree, start, length);
    reader->at = end + 1;
    return true;
}

/* A number or a truth value is kept as it was written. A null leaves `literal` as it is. */
static bool read_literal(Reader *reader, const char **literal)
{
    gsize size = strspn(reader->at, LITERAL_CHARACTERS);
    bool is_null = size == strlen("null") && strncmp(reader->at, "null", size) == 0;
    bool is_digits = strspn(reader->at, "0123456789") == size;
    if (size == 0 || !strchr(" \t\n,]}", reader->at[size]) ||
        !(is_null || is_digits || parse(reader, size)))
        return refuse(reader);
    if (!is_null)
        *literal = tokeru_tree_add_text(reader->tree, reader->at, size);
    reader->at += size;
    return true;
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const TokeruMember *)a)->key, ((const TokeruMember *)b)->key);
}

/* Only one value of a repeated key could be found again, and the other would be lost silently. */
static bool check_keys(const Reader *reader, const TokeruNode *mapping)
{
    if (mapping->kind != TOKERU_NODE_MAPPING || mapping->count < 2)
        return true;
    g_autofree TokeruMember *sorted = g_memdup2(mapping->members, mapping->count * sizeof *sorted);
    qsort(sorted, mapping->count, sizeof *sorted, compare_keys);
    for (guint i = 1; i < mapping->count; i++)
        if (compare_keys(&sorted[i - 1], &sorted[i]) == 0)
            return tokeru_fail_at_line(reader->error, TOKERU_ERROR_INVALID, mapping->line,
                                       _("the JSON that starts here repeats a key"));
    return true;
}

static bool read_member(Reader *reader, bool has_key, guint depth);

static bool read_collection(Reader *reader, guint depth, const TokeruNode **node)
{
    bool is_mapping = *reader->at++ == '{';
    char closing = is_mapping ? '}' : ']';
    guint line = reader->line;
    guint first = reader->members->len;
    if (!tokeru_tree_check_depth(depth, line, reader->error))
        return false;
    while (!take(reader, closing)) {
        if (reader->members->len > first && !take(reader, ','))
            return refuse(reader);
        if (!read_member(reader, is_mapping, depth))
            return false;
    }
    TokeruNodeKind kind = is_mapping ? TOKERU_NODE_MAPPING : TOKERU_NODE_SEQUENCE;
    *node = tokeru_tree_add_collection(reader->tree, kind, line, reader->members, first);
    return check_keys(reader, *node);
}

static bool read_value(Reader *reader, guint depth, const TokeruNode **node)
{
    char first = peek(reader);
    if (!tokeru_tree_report(reader->progress, reader->values++, reader->at - reader->text->text,
                            reader->text, reader->error) ||
        !tokeru_tree_check_values(reader->values, reader->line, reader->error))
        return false;
    if (first == '[' || first == '{')
        return read_collection(reader, depth + 1, node);
    const char *text = NULL;
    if (!(first == '"' ? read_string : read_literal)(reader, &text))
        return false;
    *node = tokeru_tree_add_scalar(reader->tree, reader->line, text);
    return true;
}

static bool read_member(Reader *reader, bool has_key, guint depth)
{
    TokeruMember member = {0};
    if (has_key && !(read_string(reader, &member.key) && (take(reader, ':') || refuse(reader))))
        return false;
    if (!read_value(reader, depth, &member.value))
        return false;
    g_array_append_val(reader->members, member);
    return true;
}

TokeruTree *tokeru_tree_from_json(const TokeruText *text, TokeruProgress *progress, GError **error)
{
    if (!tokeru_text_check_size(text->length, TOKERU_JSON_LIMIT, error))
        return NULL;
    g_autoptr(TokeruTree) tree = tokeru_tree_new();
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(TokeruMember));
    g_autoptr(JsonParser) parser = json_parser_new();
    Reader reader = {text, text->text, .line = 1, .tree = tree, members, parser, progress, error};
    while (peek(&reader))
        if (!read_member(&reader, false, 0))
            return NULL;
    tokeru_tree_finish(tree, members);
    return g_steal_pointer(&tree);
}
