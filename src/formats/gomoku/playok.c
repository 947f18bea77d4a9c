#include "formats/gomoku/playok.h"

#include "formats/error.h"
#include "formats/gomoku/move-list.h"
#include "formats/gomoku/notation.h"
#include "formats/gomoku/properties.h"
#include "formats/text/text.h"

#include <glib/gi18n-lib.h>

#define MOST_TITLE_LINES 5

typedef struct {
    GString *header, *moves;
    char *size, *result;
    gsize line; /* of its first moves, or else of its last tag */
} Game;

/* Cuts a line [Name "value"] in place. Returns the value, or NULL for any other line. */
static char *split_tag(char *line, const char **name)
{
    char *end = line + (*line == '[');
    *name = end;
    while (g_ascii_isalnum(*end))
        end++;
    char *value = end + strspn(end, " \t"), *close = strrchr(value, '"');
    if (*line != '[' || end == *name || *value != '"' || close == value || !strchr(close, ']'))
        return NULL;
    *end = *close = '\0';
    return value + 1;
}

bool tokeru_gomoku_is_playok(const char *text)
{
    int titles = 0;
    for (TokeruLine at = tokeru_lines(text); titles <= MOST_TITLE_LINES && tokeru_line_next(&at);) {
        g_autofree char *line = g_strstrip(g_strndup(at.start, at.length));
        const char *name = NULL;
        titles += *line != '\0';
        if (split_tag(line, &name))
            return true;
    }
    return false;
}

static void take_tag(Game *game, const char *name, const char *value)
{
    static const char *const properties[][2] = {
        {"Black", "PB"}, {"White", "PW"},    {"Event", "EV"},    {"Site", "PC"}, {"Date", "DT"},
        {"Round", "RO"}, {"BlackElo", "BR"}, {"WhiteElo", "WR"}, {"Rule", "RU"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(properties); i++)
        if (!g_ascii_strcasecmp(name, properties[i][0]) && *value && !g_str_equal(value, "?"))
            tokeru_gomoku_properties_add(game->header, properties[i][1], value);
    if (!game->result && !g_ascii_strcasecmp(name, "Result"))
        game->result = g_strdup(value);
    /* "61,15" is the site's number for the game, and then the size. */
    const char *size = strchr(value, ',');
    if (!game->size && size && !g_ascii_strcasecmp(name, "GameType"))
        game->size = g_strndup(size + 1, strcspn(size + 1, ","));
}

static bool end_game(Game *game, TokeruGomokuRules rules, TokeruGomokuCollection *collection,
                     GError **error)
{
    tokeru_text_fold_width(game->moves->str);
    TokeruGomokuResult result = tokeru_gomoku_take_result(game->moves->str);
    tokeru_gomoku_drop_swaps(game->moves->str);
    tokeru_gomoku_properties_add(
        game->header, "RE",
        tokeru_gomoku_result_write(result ? result : tokeru_gomoku_result_read(game->result)));
    g_autoptr(GError) reason = NULL;
    TokeruGomokuGame *played = !game->size || tokeru_gomoku_size_read(game->size, &rules, &reason)
                                   ? tokeru_gomoku_position_read(game->moves->str, rules, &reason)
                                   : NULL;
    g_autofree char *header = g_strdup(game->header->str);
    g_string_truncate(game->header, 0);
    g_string_truncate(game->moves, 0);
    g_clear_pointer(&game->size, g_free);
    g_clear_pointer(&game->result, g_free);
    if (played)
        return tokeru_gomoku_collection_add(collection, played, header, error);
    g_prefix_error(&reason, _("game %u: "), tokeru_gomoku_collection_next_number(collection));
    tokeru_blame_line(game->line, &reason);
    return tokeru_gomoku_collection_reject(collection, reason, error);
}

bool tokeru_gomoku_playok_read(const char *text, TokeruGomokuRules rules,
                               TokeruGomokuCollection *collection, GError **error)
{
    g_autoptr(GString) header = g_string_new(NULL), moves = g_string_new(NULL);
    Game game = {header, moves};
    for (TokeruLine at = tokeru_lines(text); tokeru_line_next(&at);) {
        g_autofree char *line = g_strstrip(g_strndup(at.start, at.length));
        const char *name = NULL, *value = split_tag(line, &name);
        if (value && moves->len > 0 && !end_game(&game, rules, collection, error))
            return false;
        /* What comes before the first tag is a title. */
        if (!value && (!*line || game.line == 0))
            continue;
        game.line = moves->len > 0 ? game.line : at.number;
        if (value)
            take_tag(&game, name, value);
        else
            g_string_append_printf(moves, "%s ", line);
    }
    return end_game(&game, rules, collection, error);
}
