#include "formats/goita/event.h"

#include "formats/error.h"
#include "formats/goita/pieces.h"

#include <glib/gi18n-lib.h>

#define SIGN_CHARACTERS "=!<>"

static const char *const who_words[TOKERU_GOITA_WHO_CHOICES + 1] = {
    "me", "next", "partner", "previous", "us", "them", "anyone", "everyone", NULL};

static const char *const signs[TOKERU_GOITA_COMPARISONS + 1] = {
    "=", "!=", "<", "<=", ">", ">=", NULL};

/* -1 for a word that is not listed. */
static int find_word(const char *const *words, const char *text, gsize length)
{
    for (int i = 0; words[i]; i++)
        if (strlen(words[i]) == length && g_ascii_strncasecmp(words[i], text, length) == 0)
            return i;
    return -1;
}

static char *normalise(const char *line)
{
    static const char *const replacements[][2] = {
        {" ", ""}, {"==", "="}, {"≠", "!="}, {"≤", "<="}, {"≦", "<="}, {"≥", ">="}, {"≧", ">="}};
    GString *text = g_string_new(line);
    for (size_t i = 0; i < G_N_ELEMENTS(replacements); i++)
        g_string_replace(text, replacements[i][0], replacements[i][1], 0);
    return g_string_free(text, FALSE);
}

static bool parse_parts(const char *text, TokeruGoitaEvent *event, GError **error)
{
    const char *colon = strchr(text, ':');
    const char *sign = colon ? strpbrk(colon, SIGN_CHARACTERS) : NULL;
    if (!sign)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("Write an event as WHO:PIECE OP N, such as partner:王>=1."));
    int who = find_word(who_words, text, colon - text);
    if (who < 0)
        return tokeru_fail(
            error, TOKERU_ERROR_INVALID,
            _("WHO must be me, next, partner, previous, us, them, anyone or everyone."));
    g_autofree char *piece = g_strndup(colon + 1, sign - colon - 1);
    if (!tokeru_goita_parse_piece(piece, &event->kind, error))
        return false;
    gsize sign_length = strspn(sign, SIGN_CHARACTERS);
    int comparison = find_word(signs, sign, sign_length);
    if (comparison < 0)
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("OP must be =, !=, <, <=, > or >=."));
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(sign + sign_length, 10, 0, TOKERU_GOITA_MOST_PIECES, &number,
                                    NULL))
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("N must be a whole number from 0 to %d."),
                           TOKERU_GOITA_MOST_PIECES);
    *event = (TokeruGoitaEvent){who, event->kind, comparison, (int)number};
    return true;
}

bool tokeru_goita_parse_event(const char *text, TokeruGoitaEvents *events, GError **error)
{
    if (events->length == TOKERU_GOITA_MOST_EVENTS)
        return tokeru_fail(error, TOKERU_ERROR_LIMIT,
                           _("A question is limited to %d events and as many conditions."),
                           TOKERU_GOITA_MOST_EVENTS);
    g_autofree char *line = tokeru_goita_tidy_line(text, error);
    if (!line)
        return false;
    g_autofree char *normal = normalise(line);
    if (!parse_parts(normal, &events->events[events->length], error)) {
        g_autofree char *excerpt = tokeru_excerpt(line, -1);
        g_prefix_error(error, _("Event “%s”: "), excerpt);
        return false;
    }
    events->length++;
    return true;
}

char *tokeru_goita_event_text(const TokeruGoitaEvent *event)
{
    return g_strdup_printf("%s:%s%s%d", who_words[event->who], tokeru_goita_glyph(event->kind),
                           signs[event->comparison], event->number);
}

const char *tokeru_goita_who_word(TokeruGoitaWho who)
{
    return who_words[who];
}
