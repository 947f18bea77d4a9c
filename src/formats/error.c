#include "formats/error.h"

#include "formats/number.h"

#include <glib/gi18n-lib.h>

#define EXCERPT_CHARACTERS 40
#define LONGEST_UTF8_SEQUENCE 4
#define LAST_CHARACTER 0x10FFFF

GQuark tokeru_error_quark(void)
{
    return g_quark_from_static_string("tokeru-error");
}

bool tokeru_fail(GError **error, TokeruErrorCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(TOKERU_ERROR, code, format, arguments));
    va_end(arguments);
    return false;
}

bool tokeru_fail_at_line(GError **error, TokeruErrorCode code, gsize line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return tokeru_fail(error, code, _("line %zu: %s"), line, cause);
}

bool tokeru_fail_past_limit(GError **error, gsize line, const char *message, guint64 limit)
{
    g_autoptr(GString) cause = g_string_new(message);
    g_autofree char *number = tokeru_format_count(limit);
    g_string_replace(cause, "%s", number, 1);
    tokeru_fail(error, TOKERU_ERROR_LIMIT, "%s", cause->str);
    return line > 0 && tokeru_blame_line(line, error);
}

void *tokeru_fail_stopped(GError **error)
{
    tokeru_fail(error, TOKERU_ERROR_STOPPED, _("Stopped before there was an answer."));
    return NULL;
}

bool tokeru_blame_line(gsize line, GError **error)
{
    if (!error)
        return false;
    g_autoptr(GError) cause = g_steal_pointer(error);
    return tokeru_fail_at_line(error, cause->code, line, "%s", cause->message);
}

char *tokeru_excerpt(const char *text, gssize length)
{
    char excerpt[(EXCERPT_CHARACTERS + 1) * LONGEST_UTF8_SEQUENCE];
    char *to = excerpt;
    const char *at = text;
    const char *end = text + (length < 0 ? strnlen(text, sizeof excerpt) : (gsize)length);
    for (int i = 0; at < end && i < EXCERPT_CHARACTERS; i++) {
        gunichar character = (guint8)*at;
        if (character >= 0x80)
            character = g_utf8_get_char_validated(at, end - at);
        if (character > LAST_CHARACTER) {
            to = stpcpy(to, "\uFFFD");
            at++;
        } else {
            to += g_unichar_to_utf8(g_unichar_iscntrl(character) ? ' ' : character, to);
            at = g_utf8_next_char(at);
        }
    }
    stpcpy(to, at < end ? "…" : "");
    return g_strdup(excerpt);
}
