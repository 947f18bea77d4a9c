#include "formats/gomoku/move-list.h"

#include "formats/error.h"
#include "formats/gomoku/notation.h"
#include "formats/text/text.h"

#define WORD_LETTERS 3
#define MOVES_OF_A_TURN 2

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

/* Each line as a game, and all of them together in `joined`. */
static bool read_lines(const char *text, TokeruGomokuRules rules, GPtrArray *records,
                       GString *joined, GError **error)
{
    for (TokeruLine line = tokeru_lines(text);;) {
        g_autofree char *moves = next_moves(&line, records->len == 0);
        if (!moves)
            return true;
        g_string_append_printf(joined, "%s ", moves);
        TokeruGomokuGame *game = tokeru_gomoku_position_read(moves, rules, error);
        if (!game || !tokeru_gomoku_records_add(records, game, error))
            return tokeru_blame_line(line.number, error);
    }
}

static bool has_long_line(const GPtrArray *records)
{
    for (guint i = 0; i < records->len; i++)
        if (((TokeruGomokuRecord *)records->pdata[i])->game->moves->len > MOVES_OF_A_TURN)
            return true;
    return false;
}

bool tokeru_gomoku_move_list_read(const char *text, TokeruGomokuRules rules, GPtrArray *records,
                                  GError **error)
{
    g_autoptr(GString) joined = g_string_new(NULL);
    if (!read_lines(text, rules, records, joined, error))
        return false;
    if (records->len == 1 || strchr(joined->str, '/'))
        return true;

    /* Lines that can follow one another in one game are taken to. */
    bool may_be_games = has_long_line(records);
    g_autoptr(TokeruGomokuGame) whole =
        tokeru_gomoku_position_read(joined->str, rules, may_be_games ? NULL : error);
    if (!whole)
        return may_be_games;
    if (may_be_games && tokeru_gomoku_game_replay(whole).ply < (int)whole->moves->len)
        return true;
    g_ptr_array_set_size(records, 0);
    return tokeru_gomoku_records_add(records, g_steal_pointer(&whole), error);
}
