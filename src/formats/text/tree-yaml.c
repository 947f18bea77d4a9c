/* Builds a tree from libyaml's events. libyaml itself neither applies merges nor limits aliases.
 *
 * Anchors and merged keys are kept in search trees, since a file can make its names collide in a
 * hash table. */
#include "formats/error.h"
#include "formats/text/tree.h"

#include <glib/gi18n-lib.h>
#include <yaml.h>

/* Known by its address, which tells it from a quoted "<<". */
static const char merge_key[] = "<<";

/* What a value amounts to once its aliases are expanded. */
typedef struct {
    guint64 values;
    guint64 bytes;
} Size;

typedef struct {
    const TokeruNode *node;
    Size size;
    guint height;
} Value;

/* A collection that has started and not yet ended. */
typedef struct {
    TokeruNodeKind kind;
    guint line;
    guint first_member;
    const char *anchor;
    const char *key; /* that waits for its value */
    bool has_merges;
    Size size_before;
    guint height;
} Frame;

typedef struct {
    TokeruTree *tree;
    GArray *members;                           /* of all open collections, innermost last */
    GTree *anchors;                            /* name -> Value */
    Frame frames[TOKERU_TREE_DEPTH_LIMIT + 1]; /* the first holds the documents */
    guint depth;
    Size size;
    guint64 merged; /* how many members merges have gone through */
} Reader;

static const char *keep_anchor(Reader *reader, const yaml_char_t *anchor)
{
    const char *name = (const char *)anchor;
    return name ? tokeru_tree_add_text(reader->tree, name, strlen(name)) : NULL;
}

static bool wants_key(const Reader *reader)
{
    const Frame *frame = &reader->frames[reader->depth];
    return frame->kind == TOKERU_NODE_MAPPING && !frame->key;
}

static bool grow(Reader *reader, Size size, guint line, GError **error)
{
    reader->size.values += size.values;
    reader->size.bytes += size.bytes;
    if (reader->size.bytes > TOKERU_YAML_LIMIT)
        return tokeru_fail_at_line(error, TOKERU_ERROR_LIMIT, line,
                                   _("the aliases expand past the limit of %zu MB"),
                                   TOKERU_YAML_LIMIT / TOKERU_MEGABYTE);
    return tokeru_tree_check_values(reader->size.values, line, error);
}

static bool place(Reader *reader, Value value, const char *anchor, GError **error)
{
    if (anchor)
        g_tree_insert(reader->anchors, (char *)anchor, g_memdup2(&value, sizeof value));

    Frame *frame = &reader->frames[reader->depth];
    if (wants_key(reader)) {
        if (value.height > 0)
            return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, value.node->line,
                                       _("a key must be plain text, not a list or a mapping"));
        frame->key = value.node->text ? value.node->text : "";
        return true;
    }
    TokeruMember member = {g_steal_pointer(&frame->key), value.node};
    g_array_append_val(reader->members, member);
    frame->height = MAX(frame->height, value.height);
    return true;
}

static bool is_null(const char *plain)
{
    static const char *const spellings[] = {"", "~", "null", "Null", "NULL", NULL};
    return g_strv_contains(spellings, plain);
}

static bool read_scalar(Reader *reader, const yaml_event_t *event, guint line, GError **error)
{
    const char *text = (const char *)event->data.scalar.value;
    gsize length = event->data.scalar.length;
    bool plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    const char *anchor = keep_anchor(reader, event->data.scalar.anchor);
    if (!g_utf8_validate_len(text, length, NULL))
        return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, line,
                                   _("a string has an escape that stands for no character"));

    if (wants_key(reader) && !anchor) {
        Frame *frame = &reader->frames[reader->depth];
        bool merges = plain && g_str_equal(text, merge_key);
        frame->key = merges ? merge_key : tokeru_tree_add_text(reader->tree, text, length);
        frame->has_merges |= merges;
        return grow(reader, (Size){0, length}, line, error);
    }
    bool null = plain && !event->data.scalar.tag && is_null(text);
    const char *kept = null ? NULL : tokeru_tree_add_text(reader->tree, text, length);
    Value value = {tokeru_tree_add_scalar(reader->tree, line, kept), {1, length}};
    return grow(reader, value.size, line, error) && place(reader, value, anchor, error);
}

static bool read_alias(Reader *reader, const char *name, guint line, GError **error)
{
    const Value *value = g_tree_lookup(reader->anchors, name);
    if (!value) {
        g_autofree char *excerpt = tokeru_excerpt(name, -1);
        return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, line,
                                   _("the alias “%s” has no finished anchor before it"), excerpt);
    }
    return tokeru_tree_check_depth(reader->depth + value->height, line, error) &&
           grow(reader, value->size, line, error) && place(reader, *value, NULL, error);
}

static bool open_collection(Reader *reader, TokeruNodeKind kind, const yaml_char_t *anchor,
                            guint line, GError **error)
{
    if (!tokeru_tree_check_depth(reader->depth + 1, line, error))
        return false;
    reader->frames[++reader->depth] = (Frame){
        .kind = kind,
        .line = line,
        .first_member = reader->members->len,
        .anchor = keep_anchor(reader, anchor),
        .size_before = reader->size,
    };
    return grow(reader, (Size){1, 0}, line, error);
}

static int compare_names(const void *a, const void *b, void *unused)
{
    return strcmp(a, b);
}

/* Whether the key is new. */
static bool add_key(GTree *keys, const char *key)
{
    int before = g_tree_nnodes(keys);
    g_tree_insert(keys, (char *)key, NULL);
    return g_tree_nnodes(keys) > before;
}

static bool merge_mapping(Reader *reader, GTree *keys, const TokeruNode *source, GError **error)
{
    if (source->kind != TOKERU_NODE_MAPPING)
        return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, source->line,
                                   _("only a mapping can be merged with <<"));
    /* Merges within merges copy the same members again at every level. */
    reader->merged += source->count;
    if (!tokeru_tree_check_values(reader->merged, source->line, error))
        return false;
    for (guint i = 0; i < source->count; i++)
        if (add_key(keys, source->members[i].key))
            g_array_append_val(reader->members, source->members[i]);
    return true;
}

/* A mapping's own keys win over merged ones, and an earlier merge wins over a later one. */
static bool apply_merges(Reader *reader, guint first, GError **error)
{
    GArray *members = reader->members;
    guint count = members->len - first;
    g_autofree TokeruMember *own =
        g_memdup2(&g_array_index(members, TokeruMember, first), count * sizeof *own);
    g_autoptr(GTree) keys = g_tree_new_with_data(compare_names, NULL);
    for (guint i = 0; i < count; i++)
        add_key(keys, own[i].key);

    g_array_set_size(members, first);
    for (guint i = 0; i < count; i++) {
        const TokeruNode *value = own[i].value;
        if (own[i].key != merge_key) {
            g_array_append_val(members, own[i]);
            continue;
        }
        bool several = value->kind == TOKERU_NODE_SEQUENCE;
        for (guint j = 0; j < (several ? value->count : 1); j++)
            if (!merge_mapping(reader, keys, several ? value->members[j].value : value, error))
                return false;
    }
    return true;
}

static bool close_collection(Reader *reader, GError **error)
{
    Frame frame = reader->frames[reader->depth--];
    if (frame.has_merges && !apply_merges(reader, frame.first_member, error))
        return false;
    Value value = {
        .node = tokeru_tree_add_collection(reader->tree, frame.kind, frame.line, reader->members,
                                           frame.first_member),
        .size = {reader->size.values - frame.size_before.values,
                 reader->size.bytes - frame.size_before.bytes},
        .height = frame.height + 1,
    };
    return place(reader, value, frame.anchor, error);
}

static bool read_event(Reader *reader, const yaml_event_t *event, GError **error)
{
    guint line = event->start_mark.line + 1;
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return read_scalar(reader, event, line, error);
    case YAML_ALIAS_EVENT:
        return read_alias(reader, (const char *)event->data.alias.anchor, line, error);
    case YAML_SEQUENCE_START_EVENT:
        return open_collection(reader, TOKERU_NODE_SEQUENCE, event->data.sequence_start.anchor,
                               line, error);
    case YAML_MAPPING_START_EVENT:
        return open_collection(reader, TOKERU_NODE_MAPPING, event->data.mapping_start.anchor, line,
                               error);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        return close_collection(reader, error);
    default:
        return true;
    }
}

static bool fail_as_parser_says(const yaml_parser_t *parser, const TokeruText *text, GError **error)
{
    gsize line = parser->error == YAML_READER_ERROR
                     ? tokeru_text_line_at(text->text, MIN(parser->problem_offset, text->length))
                     : parser->problem_mark.line + 1;
    return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, line, _("this is not valid YAML (%s)"),
                               parser->problem ? parser->problem : "?");
}

static bool read_events(Reader *reader, yaml_parser_t *parser, const TokeruText *text,
                        TokeruProgress *progress, GError **error)
{
    for (guint count = 0; tokeru_tree_report(progress, count, parser->offset, text, error);
         count++) {
        yaml_event_t event;
        if (!yaml_parser_parse(parser, &event))
            return fail_as_parser_says(parser, text, error);
        bool ended = event.type == YAML_STREAM_END_EVENT;
        bool read = read_event(reader, &event, error);
        yaml_event_delete(&event);
        if (ended || !read)
            return read;
    }
    return false;
}

/* libyaml compares each %TAG with all before it, and copies its text for each use. */
static bool check_directives(const char *text, GError **error)
{
    const char *directive =
        strncmp(text, "%TAG", strlen("%TAG")) == 0 ? text : strstr(text, "\n%TAG");
    return !directive || tokeru_fail_at_line(error, TOKERU_ERROR_INVALID,
                                             tokeru_text_line_at(text, directive - text + 1),
                                             _("YAML with a %s directive cannot be read"), "%TAG");
}

TokeruTree *tokeru_tree_from_yaml(const TokeruText *text, TokeruProgress *progress, GError **error)
{
    if (!tokeru_text_check_size(text->length, TOKERU_YAML_LIMIT, error) ||
        !check_directives(text->text, error))
        return NULL;
    g_autoptr(TokeruTree) tree = tokeru_tree_new();
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(TokeruMember));
    g_autoptr(GTree) anchors = g_tree_new_full(compare_names, NULL, NULL, g_free);
    Reader reader = {tree, members, anchors, .frames = {{.kind = TOKERU_NODE_SEQUENCE}}};

    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text->text, text->length);
    bool read = read_events(&reader, &parser, text, progress, error);
    yaml_parser_delete(&parser);
    if (!read)
        return NULL;
    tokeru_tree_finish(tree, members);
    return g_steal_pointer(&tree);
}
