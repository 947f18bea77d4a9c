#include "formats/gomoku/sgf.h"

#include "formats/error.h"
#include "formats/gomoku/notation.h"
#include "formats/number.h"
#include "formats/text/text.h"

#include <glib/gi18n-lib.h>

#define SPACE " \t\n\v\f"
#define LARGEST_SIZE_WITH_TT_PASS 19

typedef struct {
    const char *at;
    char name[4];   /* of the last property; its first capitals */
    GString *value; /* its last value, unescaped */
    TokeruGomokuRecord *record;
    TokeruGomokuRecorder recorder;
} Reader;

typedef bool (*PropertyHandler)(Reader *reader, GError **error);

/* The next "(;". Whatever lies between games is no part of them. */
static const char *find_game(const char *text)
{
    for (const char *at = strchr(text, '('); at; at = strchr(at + 1, '('))
        if (at[1 + strspn(at + 1, SPACE)] == ';')
            return at;
    return NULL;
}

bool tokeru_gomoku_is_sgf(const char *text)
{
    const char *game = find_game(text);
    return game && (game == text + strspn(text, SPACE) || strchr(game, '['));
}

static bool is_named(const Reader *reader, const char *name)
{
    return g_str_equal(reader->name, name);
}

static bool refuse_value(const Reader *reader, GError **error)
{
    g_autofree char *excerpt = tokeru_excerpt(reader->value->str, -1);
    return tokeru_fail(error, TOKERU_ERROR_INVALID, _("%s[%s] has no meaning in a gomoku record"),
                       reader->name, excerpt);
}

static bool refuse_text(const Reader *reader, GError **error)
{
    if (!*reader->at)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("the record breaks off before its closing bracket"));
    g_autofree char *excerpt = tokeru_excerpt(reader->at, (gssize)strcspn(reader->at, "\n"));
    return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“%s” is not SGF"), excerpt);
}

static void read_rule(Reader *reader, TokeruGomokuRules *rules)
{
    static const char *const words[][8] = {
        [TOKERU_GOMOKU_FREESTYLE] = {"0", "free"},
        [TOKERU_GOMOKU_STANDARD] = {"1", "standard", "exact"},
        [TOKERU_GOMOKU_RENJU] = {"4", "renju", "連珠", "rif", "yamaguchi", "soosyrv", "taraguchi"},
    };
    g_autofree char *text = g_ascii_strdown(reader->value->str, -1);
    /* Renju first, for "Free renju" and "Standard renju". */
    for (int rule = TOKERU_GOMOKU_RENJU; rule >= 0; rule--) {
        for (int i = 0; words[rule][i]; i++) {
            if (i == 0 ? g_str_equal(text, words[rule][i]) : !!strstr(text, words[rule][i])) {
                rules->rule = rule;
                return;
            }
        }
    }
    if (*text && !reader->record->unknown_rule)
        reader->record->unknown_rule = tokeru_excerpt(reader->value->str, -1);
}

static bool take_header(Reader *reader, GError **error)
{
    TokeruGomokuRules *rules = &reader->recorder.position.rules;
    const char *value = reader->value->str;
    if (is_named(reader, "SZ"))
        return tokeru_gomoku_size_read(value, rules, error);
    if (is_named(reader, "GM"))
        return g_str_equal(value, "4") || g_str_equal(value, "1") || refuse_value(reader, error);
    if (is_named(reader, "RL")) {
        rules->run = tokeru_take_number(&value);
        return (rules->run >= 1 && rules->run <= TOKERU_GOMOKU_MAX_SIZE) ||
               refuse_value(reader, error);
    }
    if (is_named(reader, "RU"))
        read_rule(reader, rules);
    else if (is_named(reader, "PB") && *value && !reader->record->black)
        reader->record->black = tokeru_excerpt(value, -1);
    else if (is_named(reader, "PW") && *value && !reader->record->white)
        reader->record->white = tokeru_excerpt(value, -1);
    return true;
}

static bool is_point(const char *text)
{
    return g_ascii_isalpha(text[0]) && g_ascii_isalpha(text[1]);
}

/* Capitals stand for 26 to 51, which is off every board. */
static int coordinate(char letter)
{
    return g_ascii_islower(letter) ? letter - 'a' : TOKERU_GOMOKU_MAX_SIZE;
}

static bool take_move(Reader *reader, TokeruGomokuStone stone, GError **error)
{
    TokeruGomokuPosition *position = &reader->recorder.position;
    const char *value = reader->value->str;
    position->to_move = stone;
    bool small = MAX(position->rules.width, position->rules.height) <= LARGEST_SIZE_WITH_TT_PASS;
    if (!*value || (small && g_str_equal(value, "tt")))
        return tokeru_gomoku_recorder_pass(&reader->recorder, error);
    if (!is_point(value) || value[2])
        return refuse_value(reader, error);
    return tokeru_gomoku_recorder_play(&reader->recorder, coordinate(value[0]),
                                       coordinate(value[1]), value, -1, error);
}

/* A point, or a rectangle "aa:cc". A game has one set-up, so earlier moves become part of it. */
static bool take_stones(Reader *reader, TokeruGomokuStone stone, GError **error)
{
    TokeruGomokuPosition *position = &reader->recorder.position;
    const char *from = reader->value->str;
    if (!*from)
        return true;
    const char *to = is_point(from) && from[2] == ':' ? from + 3 : from;
    if (!is_point(to) || to[2] || from[0] > to[0] || from[1] > to[1])
        return refuse_value(reader, error);
    for (const char *corner = from; corner <= to; corner += 3) {
        int column = coordinate(corner[0]), row = coordinate(corner[1]);
        if (!tokeru_gomoku_rules_contain(&position->rules, column, row))
            return tokeru_gomoku_check_point(position, column, row, corner, 2, error);
    }
    for (int row = coordinate(from[1]); row <= coordinate(to[1]); row++)
        memset(&position->stones[tokeru_gomoku_point(coordinate(from[0]), row)], (int)stone,
               to[0] - from[0] + 1);
    g_array_set_size(reader->recorder.game->moves, 0);
    reader->recorder.game->start = *position;
    return true;
}

static bool take_side(Reader *reader, GError **error)
{
    char side = reader->value->str[0];
    if (!side || !strchr("Bb1Ww2", side))
        return refuse_value(reader, error);
    reader->recorder.position.to_move =
        strchr("Bb1", side) ? TOKERU_GOMOKU_BLACK : TOKERU_GOMOKU_WHITE;
    if (reader->recorder.game->moves->len == 0)
        reader->recorder.game->start = reader->recorder.position;
    return true;
}

static bool take_play(Reader *reader, GError **error)
{
    static const char *const set_ups[] = {"AE", "AB", "AW"};
    if (is_named(reader, "B") || is_named(reader, "W"))
        return take_move(reader, is_named(reader, "B") ? TOKERU_GOMOKU_BLACK : TOKERU_GOMOKU_WHITE,
                         error);
    for (guint stone = 0; stone < G_N_ELEMENTS(set_ups); stone++)
        if (is_named(reader, set_ups[stone]))
            return take_stones(reader, stone, error);
    return !is_named(reader, "PL") || take_side(reader, error);
}

static char peek(Reader *reader)
{
    reader->at += strspn(reader->at, SPACE);
    return *reader->at;
}

/* Old files spell names out, as in "AddBlack", where only the capitals count. */
static void read_name(Reader *reader)
{
    gsize length = 0;
    for (; g_ascii_isalpha(*reader->at); reader->at++)
        if (g_ascii_isupper(*reader->at) && length + 1 < sizeof reader->name)
            reader->name[length++] = *reader->at;
    reader->name[length] = '\0';
}

static bool read_value(Reader *reader, GError **error)
{
    g_string_truncate(reader->value, 0);
    for (reader->at++; *reader->at != ']'; reader->at++) {
        bool escaped = *reader->at == '\\';
        reader->at += escaped;
        if (!*reader->at)
            return refuse_text(reader, error);
        if (!escaped || *reader->at != '\n')
            g_string_append_c(reader->value, *reader->at);
    }
    reader->at++;
    g_string_truncate(reader->value, strlen(g_strstrip(reader->value->str)));
    return true;
}

/* Hands each value of the node's properties to `handler`, unless that is NULL. */
static bool read_node(Reader *reader, PropertyHandler handler, GError **error)
{
    for (reader->at++; g_ascii_isalpha(peek(reader));) {
        const char *property = reader->at;
        read_name(reader);
        if (peek(reader) != '[' || !*reader->name) {
            reader->at = *reader->at ? property : reader->at;
            return refuse_text(reader, error);
        }
        while (peek(reader) == '[')
            if (!read_value(reader, error) || (handler && !handler(reader, error)))
                return false;
    }
    return true;
}

/* The main line takes the first branch at each fork, so it ends at the first closing bracket. */
static bool read_tree(Reader *reader, GError **error)
{
    PropertyHandler handler = take_play;
    for (gsize depth = 1; depth > 0;) {
        char next = peek(reader);
        if (next == ';') {
            if (!read_node(reader, handler, error))
                return false;
        } else if (next == '(') {
            reader->at++;
            depth++;
        } else if (next == ')') {
            reader->at++;
            depth--;
            handler = NULL;
        } else {
            return refuse_text(reader, error);
        }
    }
    return true;
}

static bool read_game(Reader *reader, TokeruGomokuRules rules, GPtrArray *records, GError **error)
{
    TokeruGomokuRecorder *recorder = &reader->recorder;
    tokeru_gomoku_position_init(&recorder->position, rules);
    recorder->game = tokeru_gomoku_game_new(&recorder->position);
    reader->record = tokeru_gomoku_records_add(records, recorder->game, error);

    /* The root is read twice, since its size may come after its stones. */
    const char *root = reader->at = strchr(reader->at, ';');
    if (!reader->record || !read_node(reader, take_header, error))
        return false;
    recorder->game->start = recorder->position;
    reader->at = root;
    return read_tree(reader, error);
}

bool tokeru_gomoku_sgf_read(const char *text, TokeruGomokuRules rules, GPtrArray *records,
                            GError **error)
{
    g_autoptr(GString) value = g_string_new(NULL);
    Reader reader = {.at = text, .value = value};
    rules.run = TOKERU_GOMOKU_DEFAULT_RUN;
    for (const char *game = find_game(text); game; game = find_game(reader.at)) {
        reader.at = game;
        if (read_game(&reader, rules, records, error))
            continue;
        if (records->len > 1)
            g_prefix_error(error, _("game %u: "), records->len + !reader.record);
        return tokeru_blame_line(tokeru_text_line_at(text, reader.at - text - 1), error);
    }
    return true;
}
