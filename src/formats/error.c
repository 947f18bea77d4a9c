#include "formats/error.h"

#include "formats/number.h"

#include <glib/gi18n-lib.h>

#define EXCERPT_CHARACTERS 40
#define LONGEST_UTF8_SEQUENCE 4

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
    return tokeru_fail_at_line(error, TOKERU_ERROR_LIMIT, line, "%s", cause->str);
}

char *tokeru_excerpt(const char *text, gssize length)
{
    gsize enough = (EXCERPT_CHARACTERS + 1) * LONGEST_UTF8_SEQUENCE;
    gsize size = length < 0 ? strnlen(text, enough) : MIN((gsize)length, enough);
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)size);

    GString *excerpt = g_string_new(NULL);
    const char *at = valid;
    for (int i = 0; *at && i < EXCERPT_CHARACTERS; i++, at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(excerpt, g_unichar_iscntrl(character) ? ' ' : character);
    }
    if (*at)
        g_string_append(excerpt, "…");
    return g_string_free(excerpt, FALSE);
}
