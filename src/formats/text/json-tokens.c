#include "formats/text/json-tokens.h"

#include "formats/error.h"
#include "formats/text/tree-builder.h"

#include <glib/gi18n-lib.h>

#define LITERAL_CHARACTERS "0123456789+-.Eaeflnrstu"
#define UNICODE_ESCAPE_SIZE 6

TokeruJsonToken tokeru_json_tokens(const char *text)
{
    return (TokeruJsonToken){.start = text, .end = text, .line = 1};
}

static bool refuse(const TokeruJsonToken *token, GError **error)
{
    if (!*token->start)
        return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, token->line,
                                   _("the JSON ends too early"));
    g_autofree char *excerpt = tokeru_excerpt(token->start, (gssize)strcspn(token->start, "\n"));
    return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, token->line,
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

static bool take_string(TokeruJsonToken *token, GError **error)
{
    const char *at = token->start + 1;
    while (*(at += strcspn(at, "\"\\\n")) != '"') {
        gsize size = *at == '\\' ? escape_size(at) : 0;
        if (size == 0)
            return refuse(token, error);
        at += size;
    }
    token->end = at + 1;
    bool is_key = token->end[strspn(token->end, " \t\n")] == ':';
    token->kind = is_key ? TOKERU_JSON_KEY : TOKERU_JSON_SCALAR;
    return true;
}

static bool take_literal(TokeruJsonToken *token, GError **error)
{
    token->kind = TOKERU_JSON_SCALAR;
    token->end = token->start + strspn(token->start, LITERAL_CHARACTERS);
    return (token->end > token->start && strchr(" \t\n,]}", *token->end)) || refuse(token, error);
}

bool tokeru_json_token_next(TokeruJsonToken *token, GError **error)
{
    for (token->start = token->end; g_ascii_isspace(*token->start); token->start++)
        token->line += *token->start == '\n';
    token->end = token->start + (*token->start != '\0');
    switch (*token->start) {
    case '"':
        return take_string(token, error);
    case '[':
    case '{':
        token->kind = TOKERU_JSON_OPENING;
        return tokeru_tree_check_depth(++token->depth, token->line, error);
    case ']':
    case '}':
        token->kind = TOKERU_JSON_CLOSING;
        return token->depth-- > 0 || refuse(token, error);
    case ',':
    case ':':
        token->kind = *token->start == ',' ? TOKERU_JSON_COMMA : TOKERU_JSON_COLON;
        return token->depth > 0 || refuse(token, error);
    case '\0':
        token->kind = TOKERU_JSON_END;
        return token->depth == 0 || refuse(token, error);
    default:
        return take_literal(token, error);
    }
}
