/* Builds a tree through json-glib. That library overflows the stack on deep nesting, aborts on a
 * lone surrogate and keeps no line numbers, so a survey of the tokens comes first. */
#include "formats/error.h"
#include "formats/text/tree-builder.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

#define LITERAL_CHARACTERS "0123456789+-.Eaeflnrstu"
#define UNICODE_ESCAPE_SIZE 6
#define VALUES_PER_COLLECTION 3

/* Where a value is in the text. */
typedef struct {
    guint start;
    guint end;
    guint line;
    guint count; /* of members */
} Place;

typedef struct {
    const char *text;
    const char *at;
    guint line;
    GArray *places;                      /* of every value, in the order in which they start */
    guint open[TOKERU_TREE_DEPTH_LIMIT]; /* the places of the collections around `at` */
    guint depth;
    guint values;
} Survey;

static bool fail_at(const Survey *survey, GError **error)
{
    if (!*survey->at)
        return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, survey->line,
                                   _("the JSON ends too early"));
    g_autofree char *excerpt = tokeru_excerpt(survey->at, (gssize)strcspn(survey->at, "\n"));
    return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, survey->line,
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

/* 0 for an escape that stands for no character. */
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

static bool skip_string(Survey *survey, GError **error)
{
    const char *at = survey->at + 1;
    while (*(at += strcspn(at, "\"\\\n")) != '"') {
        gsize size = *at == '\\' ? escape_size(at) : 0;
        if (size == 0)
            return fail_at(survey, error);
        at += size;
    }
    survey->at = at + 1;
    return true;
}

static Place *place_at(GArray *places, guint index)
{
    return &g_array_index(places, Place, index);
}

static bool note_value(Survey *survey, const char *start, GError **error)
{
    Place place = {start - survey->text, survey->at - survey->text, survey->line};
    g_array_append_val(survey->places, place);
    if (survey->depth > 0)
        place_at(survey->places, survey->open[survey->depth - 1])->count++;
    survey->values += *start == '[' || *start == '{' ? VALUES_PER_COLLECTION : 1;
    return tokeru_tree_check_values(survey->values, TOKERU_JSON_VALUE_LIMIT, survey->line, error);
}

static bool survey_string(Survey *survey, GError **error)
{
    const char *start = survey->at;
    if (!skip_string(survey, error))
        return false;
    bool is_key = survey->at[strspn(survey->at, " \t\n")] == ':';
    return is_key || note_value(survey, start, error);
}

static bool survey_token(Survey *survey, GError **error)
{
    const char *start = survey->at;
    if (*start == '"')
        return survey_string(survey, error);
    if (*start == '[' || *start == '{') {
        survey->at++;
        if (!tokeru_tree_check_depth(survey->depth + 1, survey->line, error) ||
            !note_value(survey, start, error))
            return false;
        survey->open[survey->depth++] = survey->places->len - 1;
        return true;
    }
    if (survey->depth > 0 && (*start == ']' || *start == '}')) {
        place_at(survey->places, survey->open[--survey->depth])->end = ++survey->at - survey->text;
        return true;
    }
    if (g_ascii_isspace(*start) || (survey->depth > 0 && (*start == ',' || *start == ':'))) {
        survey->line += *survey->at++ == '\n';
        return true;
    }
    survey->at += strspn(start, LITERAL_CHARACTERS);
    if (survey->at > start && strchr(" \t\n,]}", *survey->at))
        return note_value(survey, start, error);
    survey->at = start;
    return fail_at(survey, error);
}

static bool survey_text(const char *text, GArray *places, GError **error)
{
    Survey survey = {.text = text, .at = text, .line = 1, .places = places};
    while (*survey.at)
        if (!survey_token(&survey, error))
            return false;
    return survey.depth == 0 || fail_at(&survey, error);
}

typedef struct {
    TokeruTree *tree;
    const char *text;
    GArray *places;
    guint next_place;
    GArray *members;
} Copier;

static bool copy_value(Copier *copier, const char *key, JsonNode *source, GError **error);

static bool copy_members(Copier *copier, JsonNode *source, GError **error)
{
    if (JSON_NODE_HOLDS_ARRAY(source)) {
        JsonArray *array = json_node_get_array(source);
        for (guint i = 0; i < json_array_get_length(array); i++)
            if (!copy_value(copier, NULL, json_array_get_element(array, i), error))
                return false;
        return true;
    }
    JsonObject *object = json_node_get_object(source);
    g_autoptr(GList) keys = json_object_get_members(object);
    for (const GList *link = keys; link; link = link->next) {
        const char *key = tokeru_tree_add_text(copier->tree, link->data, strlen(link->data));
        if (!copy_value(copier, key, json_object_get_member(object, key), error))
            return false;
    }
    return true;
}

static const TokeruNode *copy_collection(Copier *copier, Place place, JsonNode *source,
                                         GError **error)
{
    bool array = JSON_NODE_HOLDS_ARRAY(source);
    guint count = array ? json_array_get_length(json_node_get_array(source))
                        : json_object_get_size(json_node_get_object(source));
    /* json-glib keeps only the last value of a repeated key, which would lose data silently. */
    if (count != place.count) {
        tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, place.line,
                            _("the JSON that starts here repeats a key, or lacks a value"));
        return NULL;
    }
    guint first = copier->members->len;
    if (!copy_members(copier, source, error))
        return NULL;
    return tokeru_tree_add_collection(copier->tree,
                                      array ? TOKERU_NODE_SEQUENCE : TOKERU_NODE_MAPPING,
                                      place.line, copier->members, first);
}

static const TokeruNode *copy_scalar(Copier *copier, Place place, JsonNode *source)
{
    if (JSON_NODE_HOLDS_NULL(source))
        return tokeru_tree_add_scalar(copier->tree, place.line, NULL, 0);
    const char *string = json_node_get_string(source);
    if (string)
        return tokeru_tree_add_scalar(copier->tree, place.line, string, strlen(string));
    return tokeru_tree_add_scalar(copier->tree, place.line, copier->text + place.start,
                                  place.end - place.start);
}

static bool copy_value(Copier *copier, const char *key, JsonNode *source, GError **error)
{
    Place place = *place_at(copier->places, MIN(copier->next_place, copier->places->len - 1));
    copier->next_place++;
    bool collection = JSON_NODE_HOLDS_ARRAY(source) || JSON_NODE_HOLDS_OBJECT(source);
    TokeruMember member = {key, collection ? copy_collection(copier, place, source, error)
                                           : copy_scalar(copier, place, source)};
    g_array_append_val(copier->members, member);
    return member.value != NULL;
}

static void note_error_line(JsonParser *parser, gpointer cause, gpointer line)
{
    *(guint *)line = MAX(json_parser_get_current_line(parser), 1);
}

static bool copy_document(Copier *copier, GError **error)
{
    Place place = *place_at(copier->places, copier->next_place);
    g_autoptr(JsonParser) parser = json_parser_new();
    guint line = 1;
    g_signal_connect(parser, "error", G_CALLBACK(note_error_line), &line);
    if (!json_parser_load_from_data(parser, copier->text + place.start, place.end - place.start,
                                    NULL) ||
        !json_parser_get_root(parser))
        return tokeru_fail_at_line(
            error, TOKERU_ERROR_INVALID, place.line + line - 1,
            _("this is not valid JSON: a comma, a colon or a bracket is missing or out of place"));
    return copy_value(copier, NULL, json_parser_get_root(parser), error);
}

TokeruTree *tokeru_tree_from_json(const TokeruText *text, TokeruProgress *progress, GError **error)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));
    if (!tokeru_text_check_size(text->length, TOKERU_JSON_LIMIT, error) ||
        !survey_text(text->text, places, error))
        return NULL;

    g_autoptr(TokeruTree) tree = tokeru_tree_new();
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(TokeruMember));
    Copier copier = {.tree = tree, .text = text->text, .places = places, .members = members};
    while (copier.next_place < places->len)
        if (!tokeru_text_check_running(progress, error) || !copy_document(&copier, error))
            return NULL;
    tokeru_tree_finish(tree, members);
    return g_steal_pointer(&tree);
}
