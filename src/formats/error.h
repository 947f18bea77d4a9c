/* Errors for bad input. A message is a translated sentence that names the place and the cause;
 * whoever opened the file puts its name in front. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define TOKERU_ERROR (tokeru_error_quark())

typedef enum {
    TOKERU_ERROR_INVALID,   /* the input is wrong */
    TOKERU_ERROR_AMBIGUOUS, /* it can be read in more than one way, and the user must choose */
    TOKERU_ERROR_ENCODING,  /* its bytes do not decode, and the user can name their encoding */
    TOKERU_ERROR_LIMIT,     /* it is past a stated limit */
    TOKERU_ERROR_STOPPED,   /* the user stopped work that has no partial result */
} TokeruErrorCode;

GQuark tokeru_error_quark(void);

/* Both set `error` and return false, so that a reader can `return tokeru_fail(...)`. */
bool tokeru_fail(GError **error, TokeruErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool tokeru_fail_at_line(GError **error, TokeruErrorCode code, gsize line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* A TOKERU_ERROR_LIMIT. `message` has one %s, for the limit with its separators. A `line` of 0 is
 * left out. */
bool tokeru_fail_past_limit(GError **error, gsize line, const char *message, guint64 limit);

/* The error of a search that was stopped and has no partial result. Returns NULL. */
void *tokeru_fail_stopped(GError **error);

/* Puts the line's number in front of an error. Returns false. */
bool tokeru_blame_line(gsize line, GError **error);

/* The user's text, made fit to quote in a message: valid UTF-8, one line, cut short. A negative
 * `length` means the whole string. */
char *tokeru_excerpt(const char *text, gssize length);
