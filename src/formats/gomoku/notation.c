#include "formats/gomoku/notation.h"

#include "formats/error.h"
#include "formats/gomoku/recorder.h"
#include "formats/json.h"
#include "formats/number.h"
#include "formats/text/text.h"

#include <glib/gi18n-lib.h>

#define PASS "pass"
#define SEPARATORS " \t\n,;-_\"'"
#define LINK_MARK "#/"

const char *const tokeru_gomoku_rule_names[] = {"freestyle", "standard", "renju", NULL};
const char *const tokeru_gomoku_stone_names[] = {"none", "black", "white", NULL};
const char *const tokeru_gomoku_result_names[] = {"unfinished", "black", "white", "draw", NULL};

TokeruGomokuName tokeru_gomoku_point_name(const TokeruGomokuRules *rules, TokeruGomokuPoint point)
{
    TokeruGomokuName name = {PASS};
    if (point != TOKERU_GOMOKU_NO_POINT)
        g_snprintf(name.text, sizeof name.text, "%c%d", 'a' + tokeru_gomoku_column(point),
                   rules->height - tokeru_gomoku_row(point));
    return name;
}

char *tokeru_gomoku_join_points(const TokeruGomokuRules *rules, const TokeruGomokuPoint *points,
                                int count)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, i ? " %s" : "%s",
                               tokeru_gomoku_point_name(rules, points[i]).text);
    return g_string_free(text, FALSE);
}

void tokeru_gomoku_points_write_json(TokeruWriter *writer, const char *key,
                                     const TokeruGomokuRules *rules,
                                     const TokeruGomokuPoint *points, int count)
{
    tokeru_json_begin_array(writer, key);
    for (int i = 0; i < count; i++)
        tokeru_json_string(writer, NULL, tokeru_gomoku_point_name(rules, points[i]).text);
    tokeru_json_end_array(writer);
}

bool tokeru_gomoku_size_read(const char *text, TokeruGomokuRules *rules, GError **error)
{
    const char *at = text + strspn(text, " ");
    int width = tokeru_take_number(&at), height = width;
    at += strspn(at, " ");
    if (*at && (strchr("xX:", *at) || g_str_has_prefix(at, "×"))) {
        at = g_utf8_next_char(at);
        at += strspn(at, " ");
        height = tokeru_take_number(&at);
    }
    if (at[strspn(at, " ")] || MIN(width, height) < TOKERU_GOMOKU_MIN_SIZE ||
        MAX(width, height) > TOKERU_GOMOKU_MAX_SIZE) {
        g_autofree char *excerpt = tokeru_excerpt(text, -1);
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("“%s” is not a board size from %dx%d to 26x26"), excerpt,
                           TOKERU_GOMOKU_MIN_SIZE, TOKERU_GOMOKU_MIN_SIZE);
    }
    rules->width = width;
    rules->height = height;
    return true;
}

/* Past separators, and past the number of a move, as in "12." or "12)". */
static const char *skip_to_move(const char *at)
{
    for (;;) {
        const char *after = at += strspn(at, SEPARATORS);
        if (g_str_has_prefix(at, "、"))
            at = g_utf8_next_char(at);
        else if (tokeru_take_number(&after) >= 0 && *after && strchr(".):", *after))
            at = after + 1;
        else
            return at;
    }
}

static bool is_pass(const char *at)
{
    return g_ascii_strncasecmp(at, PASS, strlen(PASS)) == 0;
}

static bool is_point(const char *at)
{
    return g_ascii_isalpha(at[0]) && g_ascii_isdigit(at[1]);
}

/* The moves of a link such as Gomocalc's, or NULL. */
static const char *find_linked_moves(const char *text)
{
    text += strspn(text, SEPARATORS);
    const char *mark = text + strcspn(text, "# \t\n");
    return g_str_has_prefix(mark, LINK_MARK) && memchr(text, '.', mark - text)
               ? mark + strlen(LINK_MARK)
               : NULL;
}

bool tokeru_gomoku_starts_position(const char *text)
{
    const char *linked = find_linked_moves(text);
    const char *at = skip_to_move(linked ? linked : text);
    if (g_str_has_prefix(at, "//"))
        return at[2] && strchr("bwBW", at[2]) && !g_ascii_isalpha(at[3]);
    return is_point(at + (*at == '/')) || (is_pass(at) && !g_ascii_isalpha(at[strlen(PASS)]));
}

static bool take_point(const char **at, const TokeruGomokuRules *rules, int *column, int *row,
                       GError **error)
{
    if (!is_point(*at)) {
        g_autofree char *excerpt = tokeru_excerpt(*at, (gssize)MAX(strcspn(*at, SEPARATORS), 1));
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“%s” is not a point such as h8"),
                           excerpt);
    }
    *column = g_ascii_tolower(*(*at)++) - 'a';
    *row = rules->height - tokeru_take_number(at);
    return true;
}

static bool read_moves(const char *text, TokeruGomokuRecorder *recorder, GError **error)
{
    for (const char *at = skip_to_move(text); *at; at = skip_to_move(at)) {
        const char *start = at;
        int column = 0, row = 0;
        if (is_pass(at)) {
            at += strlen(PASS);
            if (!tokeru_gomoku_recorder_pass(recorder, error))
                return false;
        } else if (!take_point(&at, &recorder->position.rules, &column, &row, error)) {
            g_prefix_error(error, _("move %u: "), recorder->game->moves->len + 1);
            return false;
        } else if (!tokeru_gomoku_recorder_play(recorder, column, row, start, at - start, error)) {
            return false;
        }
    }
    return true;
}

static bool read_stones(const char *text, TokeruGomokuStone stone, TokeruGomokuPosition *position,
                        GError **error)
{
    for (const char *at = skip_to_move(text); *at; at = skip_to_move(at)) {
        const char *start = at;
        int column = 0, row = 0;
        if (!take_point(&at, &position->rules, &column, &row, error) ||
            !tokeru_gomoku_check_point(position, column, row, start, at - start, error))
            return false;
        position->stones[tokeru_gomoku_point(column, row)] = stone;
    }
    return true;
}

static bool read_set_up(char **parts, TokeruGomokuPosition *position, GError **error)
{
    const char *side = parts[2] ? g_strstrip(parts[2]) : "";
    bool black = !g_ascii_strcasecmp(side, "b") || !g_ascii_strcasecmp(side, "black");
    if (!black && g_ascii_strcasecmp(side, "w") != 0 && g_ascii_strcasecmp(side, "white") != 0)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("a set-up ends with /b or /w for the side to move, as in h8i9/h9/w"));
    position->to_move = black ? TOKERU_GOMOKU_BLACK : TOKERU_GOMOKU_WHITE;
    return read_stones(parts[0], TOKERU_GOMOKU_BLACK, position, error) &&
           read_stones(parts[1], TOKERU_GOMOKU_WHITE, position, error);
}

TokeruGomokuGame *tokeru_gomoku_position_read(const char *text, TokeruGomokuRules rules,
                                              GError **error)
{
    const char *linked = find_linked_moves(text);
    g_autofree char *folded = linked ? g_strndup(linked, strcspn(linked, "?&")) : g_strdup(text);
    tokeru_text_fold_width(folded);
    g_auto(GStrv) parts = g_strsplit(folded, "/", 4);
    bool is_set_up = parts[0] && parts[1];
    TokeruGomokuPosition start;
    tokeru_gomoku_position_init(&start, rules);
    if (is_set_up && !read_set_up(parts, &start, error))
        return NULL;

    g_autoptr(TokeruGomokuGame) game = tokeru_gomoku_game_new(&start);
    TokeruGomokuRecorder recorder = {game, start};
    const char *moves = is_set_up ? parts[3] : parts[0];
    return !moves || read_moves(moves, &recorder, error) ? g_steal_pointer(&game) : NULL;
}

static void append_stones(GString *text, const TokeruGomokuPosition *position,
                          TokeruGomokuStone stone)
{
    for (int column = 0; column < position->rules.width; column++) {
        for (int row = position->rules.height - 1; row >= 0; row--) {
            TokeruGomokuPoint point = tokeru_gomoku_point(column, row);
            if (position->stones[point] == stone)
                g_string_append(text, tokeru_gomoku_point_name(&position->rules, point).text);
        }
    }
    g_string_append_c(text, '/');
}

char *tokeru_gomoku_position_write(const TokeruGomokuGame *game, int ply)
{
    TokeruGomokuPosition start;
    tokeru_gomoku_game_position(game, 0, &start);
    int count = MIN(ply, (int)game->moves->len);
    GString *text = g_string_new(NULL);
    append_stones(text, &start, TOKERU_GOMOKU_BLACK);
    append_stones(text, &start, TOKERU_GOMOKU_WHITE);
    g_string_append_c(text, start.to_move == TOKERU_GOMOKU_BLACK ? 'b' : 'w');
    if (count > 0)
        g_string_append_c(text, '/');
    if (g_str_equal(text->str, "//b/"))
        g_string_truncate(text, 0);

    TokeruGomokuStone due = start.to_move;
    for (int i = 0; i < count; i++) {
        TokeruGomokuMove move = g_array_index(game->moves, TokeruGomokuMove, i);
        g_string_append(text, move.stone == due ? "" : " " PASS " ");
        g_string_append(text, move.point == TOKERU_GOMOKU_NO_POINT
                                  ? " " PASS " "
                                  : tokeru_gomoku_point_name(&start.rules, move.point).text);
        due = tokeru_gomoku_opponent(move.stone);
    }
    return g_strstrip(g_string_free(text, FALSE));
}
