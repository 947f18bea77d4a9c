/* Finds where each token of JSON is, for tree-json.c. It knows no grammar, and refuses only what
 * json-glib cannot be given: that library overflows the stack on deep nesting, aborts on a lone
 * surrogate, and takes comments and single quotes, which could hide brackets. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    TOKERU_JSON_OPENING,
    TOKERU_JSON_CLOSING,
    TOKERU_JSON_SCALAR,
    TOKERU_JSON_KEY,
    TOKERU_JSON_COLON,
    TOKERU_JSON_COMMA,
    TOKERU_JSON_END,
} TokeruJsonTokenKind;

typedef struct {
    TokeruJsonTokenKind kind;
    const char *start, *end;
    guint line;
    guint depth; /* how many collections are open at its end */
} TokeruJsonToken;

/* What comes before the first token. */
TokeruJsonToken tokeru_json_tokens(const char *text);

/* Returns false on an error. */
bool tokeru_json_token_next(TokeruJsonToken *token, GError **error);
