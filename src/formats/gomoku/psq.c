#include "formats/gomoku/psq.h"

#include "formats/error.h"
#include "formats/gomoku/notation.h"
#include "formats/gomoku/properties.h"
#include "formats/gomoku/recorder.h"
#include "formats/number.h"
#include "formats/text/text.h"

#include <glib/gi18n-lib.h>

#define SIGNATURE "Piskvorky"

/* The next line that is not blank, or NULL. */
static char *next_line(TokeruLine *line)
{
    while (tokeru_line_next(line)) {
        g_autofree char *text = g_strndup(line->start, line->length);
        tokeru_text_fold_width(text);
        if (*g_strstrip(text))
            return g_steal_pointer(&text);
    }
    return NULL;
}

bool tokeru_gomoku_is_psq(const char *text)
{
    TokeruLine line = tokeru_lines(text);
    g_autofree char *first = next_line(&line);
    return first && g_ascii_strncasecmp(first, SIGNATURE, strlen(SIGNATURE)) == 0;
}

static bool read_header(TokeruLine *line, TokeruGomokuRules *rules, GError **error)
{
    g_autofree char *header = next_line(line);
    header[strcspn(header, ",")] = '\0';
    return tokeru_gomoku_size_read(g_strchug(header + strlen(SIGNATURE)), rules, error);
}

static bool is_numbers(const char *text)
{
    return g_ascii_isdigit(*text) && !text[strspn(text, "0123456789,- \t")];
}

static bool read_move(const char *text, TokeruGomokuRecorder *recorder, GError **error)
{
    const char *at = text;
    int x = tokeru_take_number(&at);
    at += strspn(at, " \t");
    at += *at == ',';
    at += strspn(at, " \t");
    int y = tokeru_take_number(&at);
    if (y >= 0)
        return tokeru_gomoku_recorder_play(recorder, x - 1, y - 1, text, at - text, error);
    g_autofree char *excerpt = tokeru_excerpt(text, -1);
    return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“%s” is not a whole move"), excerpt);
}

/* What follows the moves, from `first`, which it takes: the players, and a judge's line
 * "RESULT,LEAGUE". */
static char *read_footer(TokeruLine *line, char *first)
{
    static const char *const players[] = {"PB", "PW"};
    GString *header = g_string_new(NULL);
    bool has_rule = false;
    for (gsize index = 0;; index++) {
        g_autofree char *text = index == 0 ? first : next_line(line);
        if (!text)
            return g_string_free(header, FALSE);
        const char *after = text + (*text == '-');
        if (is_numbers(after)) {
            index = G_N_ELEMENTS(players);
        } else if (!has_rule && tokeru_take_number(&after) >= 0 && *after == ',') {
            tokeru_gomoku_properties_add(header, "RU", after + 1);
            has_rule = true;
        } else if (index < G_N_ELEMENTS(players)) {
            tokeru_gomoku_properties_add(header, players[index], text);
        }
    }
}

bool tokeru_gomoku_psq_read(const char *text, TokeruGomokuRule rule,
                            TokeruGomokuCollection *collection, GError **error)
{
    TokeruGomokuRules rules = {.rule = rule, .run = TOKERU_GOMOKU_DEFAULT_RUN};
    TokeruLine line = tokeru_lines(text);
    if (!read_header(&line, &rules, error))
        return tokeru_blame_line(line.number, error);
    TokeruGomokuRecorder recorder;
    tokeru_gomoku_position_init(&recorder.position, rules);
    g_autoptr(TokeruGomokuGame) game = tokeru_gomoku_game_new(&recorder.position);
    recorder.game = game;

    for (;;) {
        g_autofree char *move = next_line(&line);
        /* A lone number ends the moves, unless the file breaks off in it. */
        if (!move || !is_numbers(move) || (!strchr(move, ',') && line.start[line.length])) {
            g_autofree char *header = read_footer(&line, g_steal_pointer(&move));
            return tokeru_gomoku_collection_add(collection, g_steal_pointer(&game), header, error);
        }
        if (!read_move(move, &recorder, error))
            return tokeru_blame_line(line.number, error);
    }
}
