#include "formats/gomoku/move-list.h"

#include "formats/error.h"
#include "formats/gomoku/notation.h"
#include "formats/gomoku/properties.h"
#include "formats/text/text.h"

#define WORD_LETTERS 3
#define MOVES_OF_A_TURN 2
#define SWAP_LENGTH 5 /* of "black" and of "white" */

/* Words of O and X alone are the rows of a diagram. */
static bool has_word(const char *line)
{
    int letters = 0;
    for (const char *at = line; *at && letters < WORD_LETTERS; at = g_utf8_next_char(at)) {
        gunichar character = g_unichar_tolower(g_utf8_get_char(at));
        if (!g_unichar_isalpha(character))
            letters = 0;
        else if (character != 'o' && character != 'x')
            letters += g_unichar_iswide(character) ? WORD_LETTERS : 1;
    }
    return letters >= WORD_LETTERS;
}

/* The next line that should hold moves, or NULL. Titles are only at the top. */
static char *next_moves(TokeruLine *line, bool at_top)
{
    while (tokeru_line_next(line)) {
        g_autofree char *text = g_strndup(line->start, line->length);
        tokeru_text_fold_width(text);
        char first = text[strspn(text, " \t,;")];
        if (first && first != '#' &&
            (!at_top || tokeru_gomoku_starts_position(text) || !has_word(text)))
            return g_steal_pointer(&text);
    }
    return NULL;
}

bool tokeru_gomoku_is_move_list(const char *text)
{
    TokeruLine line = tokeru_lines(text);
    g_autofree char *first = next_moves(&line, true);
    return first && tokeru_gomoku_starts_position(first);
}

TokeruGomokuResult tokeru_gomoku_take_result(char *moves)
{
    char *last = g_strchomp(moves) + strlen(moves);
    while (last > moves && !strchr(" \t\n,;", last[-1]))
        last--;
    TokeruGomokuResult result =
        strpbrk(last, "-:") ? tokeru_gomoku_result_read(last) : TOKERU_GOMOKU_RESULT_UNFINISHED;
    if (result || g_str_equal(last, "*"))
        *last = '\0';
    return result;
}

void tokeru_gomoku_drop_swaps(char *moves)
{
    for (char *at = moves; *at; at++)
        if (!g_ascii_strncasecmp(at, "black", SWAP_LENGTH) ||
            !g_ascii_strncasecmp(at, "white", SWAP_LENGTH))
            memset(at, ' ', SWAP_LENGTH);
}

/* The lines of a text, each read as a game of its own. */
typedef struct {
    TokeruGomokuRules rules;
    TokeruGomokuCollection *collection;
    GString *joined; /* all their moves; of a bad line, only the first */
    TokeruGomokuResult result;
    bool has_long_line, has_inner_result;
} Lines;

static bool add_game(TokeruGomokuCollection *collection, TokeruGomokuGame *game,
                     TokeruGomokuResult result, GError **error)
{
    g_autofree char *header =
        tokeru_gomoku_properties_with(NULL, "RE", tokeru_gomoku_result_write(result));
    return tokeru_gomoku_collection_add(collection, game, header, error);
}

static bool read_line(Lines *lines, char *moves, gsize number, GError **error)
{
    const char *first = moves + strspn(moves, " \t");
    lines->has_inner_result |= lines->result != TOKERU_GOMOKU_RESULT_UNFINISHED;
    lines->result = tokeru_gomoku_take_result(moves);
    if (g_ascii_isdigit(*first) && !strchr(moves, '/'))
        tokeru_gomoku_drop_swaps(moves);
    g_autoptr(GError) reason = NULL;
    TokeruGomokuGame *game = tokeru_gomoku_position_read(moves, lines->rules, &reason);
    if (game) {
        g_string_append_printf(lines->joined, "%s ", moves);
        lines->has_long_line |= game->moves->len > MOVES_OF_A_TURN;
        return add_game(lines->collection, game, lines->result, error);
    }
    if (g_ascii_isalpha(first[0]) && g_ascii_isdigit(first[1]))
        g_string_append_printf(lines->joined, "%.*s ", g_ascii_isdigit(first[2]) ? 3 : 2, first);
    tokeru_blame_line(number, &reason);
    return tokeru_gomoku_collection_reject(lines->collection, reason, error);
}

bool tokeru_gomoku_move_list_read(const char *text, TokeruGomokuRules rules,
                                  TokeruGomokuCollection *collection, GError **error)
{
    g_autoptr(GString) joined = g_string_new(NULL);
    Lines lines = {rules, collection, joined};
    TokeruLine line = tokeru_lines(text);
    for (bool at_top = true;; at_top = false) {
        g_autofree char *moves = next_moves(&line, at_top);
        if (!moves)
            break;
        if (!read_line(&lines, moves, line.number, error))
            return false;
    }
    if (collection->records->len + collection->rejects->len == 1 || lines.has_inner_result ||
        strchr(joined->str, '/'))
        return true;

    /* Lines that can follow one another in one game are taken to, and then none may be bad. */
    g_autoptr(GError) cause = NULL;
    g_autoptr(TokeruGomokuGame) whole = tokeru_gomoku_position_read(joined->str, rules, &cause);
    if (lines.has_long_line &&
        (!whole || tokeru_gomoku_game_replay(whole).ply < (int)whole->moves->len))
        return true;
    if (collection->rejects->len > 0)
        return tokeru_fail(error, TOKERU_ERROR_INVALID, "%s",
                           ((TokeruGomokuReject *)collection->rejects->pdata[0])->reason);
    if (!whole) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    g_ptr_array_set_size(collection->records, 0);
    return add_game(collection, g_steal_pointer(&whole), lines.result, error);
}
