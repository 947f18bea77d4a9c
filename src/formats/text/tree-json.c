/* Builds a tree through json-glib, which needs 200 bytes and more for each value, cannot be
 * stopped, and keeps no line numbers. So the tokens are walked here to note their lines, and a long
 * collection is cut at its commas: the library gets [a,b,c,d] as [a,b] and [c,d]. In the text of
 * the collection around it, a stand-in then takes its place. */
#include "formats/error.h"
#include "formats/text/json-tokens.h"
#include "formats/text/tree-builder.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

/* Small enough that keys which collide in the library's hash table cost little. */
#define PIECE_BYTES 4096
#define STAND_IN "0\n"

/* A value that has not been copied into the tree yet. */
typedef struct {
    TokeruJsonToken token;   /* its first */
    guint count;             /* of its members that have not been copied either */
    const TokeruNode *built; /* the collection behind a stand-in */
    guint last_line;         /* of that collection */
} Place;

/* A collection that has started and not yet ended. */
typedef struct {
    guint place;
    guint first_member;
    gsize piece_start; /* where its opening bracket is in `pending` */
    guint piece_line;
    bool is_cut;
} Frame;

typedef struct {
    TokeruTree *tree;
    GString *pending; /* the text that the library has yet to see */
    GArray *places;   /* of the values in it, in the order in which they start */
    guint next_place; /* to be copied */
    GArray *members;  /* of all open collections, innermost last */
    Frame frames[TOKERU_TREE_DEPTH_LIMIT + 1]; /* the first is an array of the documents */
} Reader;

static Place *place_at(const Reader *reader, guint index)
{
    return &g_array_index(reader->places, Place, index);
}

static TokeruNodeKind kind_of(const Place *collection)
{
    return *collection->token.start == '[' ? TOKERU_NODE_SEQUENCE : TOKERU_NODE_MAPPING;
}

static bool refuse_grammar(guint line, GError **error)
{
    return tokeru_fail_at_line(
        error, TOKERU_ERROR_INVALID, line,
        _("this is not valid JSON: a comma, a colon or a bracket is missing or out of place"));
}

/* json-glib keeps only the last value of a repeated key, which would lose data silently. */
static bool refuse_members(const Place *collection, GError **error)
{
    return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, collection->token.line,
                               _("the JSON that starts here repeats a key, or lacks a value"));
}

static bool copy_value(Reader *reader, const char *key, JsonNode *source, GError **error);

static bool copy_members(Reader *reader, const Place *place, JsonNode *source, GError **error)
{
    JsonArray *array = JSON_NODE_HOLDS_ARRAY(source) ? json_node_get_array(source) : NULL;
    JsonObject *object = array ? NULL : json_node_get_object(source);
    if (place->count != (array ? json_array_get_length(array) : json_object_get_size(object)))
        return refuse_members(place, error);
    for (guint i = 0; array && i < place->count; i++)
        if (!copy_value(reader, NULL, json_array_get_element(array, i), error))
            return false;
    g_autoptr(GList) keys = object ? json_object_get_members(object) : NULL;
    for (const GList *link = keys; link; link = link->next) {
        const char *key = tokeru_tree_add_text(reader->tree, link->data, strlen(link->data));
        if (!copy_value(reader, key, json_object_get_member(object, key), error))
            return false;
    }
    return true;
}

static const TokeruNode *copy_collection(Reader *reader, const Place *place, JsonNode *source,
                                         GError **error)
{
    guint first = reader->members->len;
    if (!copy_members(reader, place, source, error))
        return NULL;
    return tokeru_tree_add_collection(reader->tree, kind_of(place), place->token.line,
                                      reader->members, first);
}

static const TokeruNode *copy_scalar(Reader *reader, const TokeruJsonToken *token, JsonNode *source)
{
    if (JSON_NODE_HOLDS_NULL(source))
        return tokeru_tree_add_scalar(reader->tree, token->line, NULL, 0);
    const char *string = json_node_get_string(source);
    if (string)
        return tokeru_tree_add_scalar(reader->tree, token->line, string, strlen(string));
    return tokeru_tree_add_scalar(reader->tree, token->line, token->start,
                                  token->end - token->start);
}

static bool copy_value(Reader *reader, const char *key, JsonNode *source, GError **error)
{
    const Place *place = place_at(reader, MIN(reader->next_place, reader->places->len - 1));
    reader->next_place++;
    TokeruMember member = {key, place->built};
    if (JSON_NODE_HOLDS_ARRAY(source) || JSON_NODE_HOLDS_OBJECT(source))
        member.value = copy_collection(reader, place, source, error);
    else if (!place->built)
        member.value = copy_scalar(reader, &place->token, source);
    g_array_append_val(reader->members, member);
    return member.value != NULL;
}

static void note_error_line(JsonParser *parser, gpointer cause, gpointer line)
{
    *(guint *)line = MAX(json_parser_get_current_line(parser), 1);
}

/* A stand-in has one line break, however many its collection had. */
static guint line_in_file(const Reader *reader, const Frame *frame, guint line_in_piece)
{
    guint line = frame->piece_line + line_in_piece - 1;
    for (guint i = frame->place + 1; i < reader->places->len; i++) {
        const Place *place = place_at(reader, i);
        if (place->built && place->token.line < line)
            line = line - 1 + place->last_line - place->token.line;
    }
    return line;
}

/* Moves the frame's pending members, which end in a bracket, to `members`. */
static bool read_piece(Reader *reader, const Frame *frame, GError **error)
{
    g_autoptr(JsonParser) parser = json_parser_new();
    guint line = 1;
    g_signal_connect(parser, "error", G_CALLBACK(note_error_line), &line);
    if (!json_parser_load_from_data(parser, reader->pending->str + frame->piece_start,
                                    reader->pending->len - frame->piece_start, NULL) ||
        !json_parser_get_root(parser))
        return refuse_grammar(line_in_file(reader, frame, line), error);
    Place *place = place_at(reader, frame->place);
    /* The library cannot see that a comma at a cut has no member on one side. */
    if (frame->is_cut && place->count == 0)
        return refuse_grammar(frame->piece_line, error);
    reader->next_place = frame->place + 1;
    if (!copy_members(reader, place, json_parser_get_root(parser), error))
        return false;
    place->count = 0;
    g_array_set_size(reader->places, frame->place + 1);
    g_string_truncate(reader->pending, frame->piece_start + 1);
    return true;
}

static bool add_comma(Reader *reader, Frame *frame, guint line, GError **error)
{
    if (reader->pending->len - frame->piece_start < PIECE_BYTES) {
        g_string_append_c(reader->pending, ',');
        return true;
    }
    bool is_array = kind_of(place_at(reader, frame->place)) == TOKERU_NODE_SEQUENCE;
    g_string_append_c(reader->pending, is_array ? ']' : '}');
    frame->is_cut = true;
    bool read = read_piece(reader, frame, error);
    frame->piece_line = line;
    return read;
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const TokeruMember *)a)->key, ((const TokeruMember *)b)->key);
}

static bool repeats_a_key(const TokeruNode *mapping)
{
    g_autofree TokeruMember *sorted = g_memdup2(mapping->members, mapping->count * sizeof *sorted);
    qsort(sorted, mapping->count, sizeof *sorted, compare_keys);
    for (guint i = 1; i < mapping->count; i++)
        if (compare_keys(&sorted[i - 1], &sorted[i]) == 0)
            return true;
    return false;
}

static bool close_cut_collection(Reader *reader, const Frame *frame, guint line, GError **error)
{
    if (!read_piece(reader, frame, error))
        return false;
    Place *place = place_at(reader, frame->place);
    place->built = tokeru_tree_add_collection(reader->tree, kind_of(place), place->token.line,
                                              reader->members, frame->first_member);
    place->last_line = line;
    g_string_truncate(reader->pending, frame->piece_start);
    g_string_append(reader->pending, STAND_IN);
    return kind_of(place) == TOKERU_NODE_SEQUENCE || !repeats_a_key(place->built) ||
           refuse_members(place, error);
}

static void open_collection(Reader *reader, const TokeruJsonToken *token)
{
    reader->frames[token->depth] = (Frame){
        .place = reader->places->len - 1,
        .first_member = reader->members->len,
        .piece_start = reader->pending->len,
        .piece_line = token->line,
    };
}

static bool start_value(Reader *reader, const TokeruJsonToken *token, GError **error)
{
    bool opens = token->kind == TOKERU_JSON_OPENING;
    Frame *frame = &reader->frames[token->depth - opens];
    bool follows_a_document = frame == reader->frames && place_at(reader, 0)->count > 0;
    if (follows_a_document && !add_comma(reader, frame, token->line, error))
        return false;
    place_at(reader, frame->place)->count++;
    g_array_append_vals(reader->places, &(Place){*token}, 1);
    if (opens)
        open_collection(reader, token);
    return true;
}

static bool is_value(const TokeruJsonToken *token)
{
    return token->kind == TOKERU_JSON_OPENING || token->kind == TOKERU_JSON_SCALAR;
}

static bool read_token(Reader *reader, const TokeruJsonToken *token, GError **error)
{
    if (token->kind == TOKERU_JSON_COMMA)
        return add_comma(reader, &reader->frames[token->depth], token->line, error);
    if (is_value(token) && !start_value(reader, token, error))
        return false;
    g_string_append_len(reader->pending, token->start, token->end - token->start);
    if (token->kind != TOKERU_JSON_CLOSING)
        return true;
    const Frame *closed = &reader->frames[token->depth + 1];
    return !closed->is_cut || close_cut_collection(reader, closed, token->line, error);
}

static bool read_tokens(Reader *reader, const TokeruText *text, TokeruProgress *progress,
                        GError **error)
{
    Place documents = {tokeru_json_tokens("[")};
    g_array_append_val(reader->places, documents);
    open_collection(reader, &documents.token);
    g_string_append_c(reader->pending, '[');

    TokeruJsonToken token = tokeru_json_tokens(text->text);
    for (guint count = 0; token.kind != TOKERU_JSON_END; count++) {
        const char *gap = token.end;
        if (!tokeru_tree_report(progress, count, gap - text->text, text, error) ||
            !tokeru_json_token_next(&token, error))
            return false;
        g_string_append_len(reader->pending, gap, token.start - gap);
        if (!read_token(reader, &token, error))
            return false;
    }
    g_string_append_c(reader->pending, ']');
    return read_piece(reader, reader->frames, error);
}

/* Counting takes a small part of the time of reading, so a refusal comes at once. */
static bool check_limits(const TokeruText *text, GError **error)
{
    if (!tokeru_text_check_size(text->length, TOKERU_JSON_LIMIT, error))
        return false;
    guint values = 0;
    for (TokeruJsonToken token = tokeru_json_tokens(text->text); token.kind != TOKERU_JSON_END;)
        if (!tokeru_json_token_next(&token, error) ||
            (is_value(&token) && !tokeru_tree_check_values(++values, token.line, error)))
            return false;
    return true;
}

TokeruTree *tokeru_tree_from_json(const TokeruText *text, TokeruProgress *progress, GError **error)
{
    g_autoptr(TokeruTree) tree = tokeru_tree_new();
    g_autoptr(GString) pending = g_string_new(NULL);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(TokeruMember));
    Reader reader = {.tree = tree, .pending = pending, .places = places, .members = members};
    if (!check_limits(text, error) || !read_tokens(&reader, text, progress, error))
        return NULL;
    tokeru_tree_finish(tree, members);
    return g_steal_pointer(&tree);
}
