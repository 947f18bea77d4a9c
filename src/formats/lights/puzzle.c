#include "formats/lights/puzzle.h"

#include "formats/error.h"
#include "formats/json.h"
#include "formats/lights/board.h"
#include "formats/lights/notation.h"
#include "formats/number.h"
#include "formats/text/tree.h"

#include <glib/gi18n-lib.h>

/* How Tokeru's own files begin, with any separator that a spreadsheet may have put in. */
#define NEXT "\"?[,;\\t]\"?"
#define ANSWER_CSV                                                                                 \
    "^\"?(answer" NEXT "row|(solution|pattern|generator)" NEXT "count|quiet_patterns" NEXT         \
    "rank|presses" NEXT "boards)\\b"
#define ANSWER_JSON "^\\s*\\{\\s*\"(solvable|solutions|quiet_patterns|generators)\""
#define ANSWER_TEXT                                                                                \
    "^(\\d+\\t[\\d_]{2,}(/[\\d_]+)+\\n|Quiet patterns: |Impossible\\. (Every|Multiply)|[\\d,]+ press(es)?, (proved|best found))"
#define BOARD_CSV "^\"?c1(" NEXT "c\\d+)*+\"?\\n"
#define BOARDS_CSV "^\"?board" NEXT "presses" NEXT "row" NEXT "c1\\b"
#define OWN_JSON "^\\s*\\{\\s*\"(puzzle\"\\s*:\\s*\"lights|boards?)\""

/* Enough for the header of the widest board. */
#define START_LENGTH (8 * TOKERU_LIGHTS_LONGEST_SIDE)

typedef TokeruLightsPuzzle Puzzle;

static const struct {
    const char *name, *label;
} patterns[] = TOKERU_LIGHTS_PATTERN_CHOICES;
G_STATIC_ASSERT(G_N_ELEMENTS(patterns) == TOKERU_LIGHTS_PATTERN_COUNT);

static bool begins(const char *text, const char *pattern)
{
    g_autofree char *start = g_utf8_make_valid(text, (gssize)strnlen(text, START_LENGTH));
    return g_regex_match_simple(pattern, start, G_REGEX_CASELESS, 0);
}

/* What the command line prints, in English or in the user's language. Its grids are no boards. */
static bool is_answer_text(const char *text)
{
    const char *const formats[] = {_("Impossible. %s"), _("%s, proved fewest"),
                                   _("%1$s, best found. %2$s"), _("Quiet patterns: %s")};
    if (begins(text, ANSWER_TEXT))
        return true;
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autofree char *escaped = g_regex_escape_string(formats[i], -1);
        g_auto(GStrv) parts = g_regex_split_simple("%(?:\\d\\\\\\$)?s", escaped, 0, 0);
        g_autofree char *joined = g_strjoinv(".+", parts);
        g_autofree char *pattern = g_strconcat("^", joined, NULL);
        if (begins(text, pattern))
            return true;
    }
    return false;
}

static bool is_answer(const char *text)
{
    return begins(text, ANSWER_CSV) || begins(text, ANSWER_JSON) || is_answer_text(text);
}

bool tokeru_lights_puzzle_is_own(const char *start)
{
    return begins(start, OWN_JSON) || begins(start, BOARD_CSV) || begins(start, BOARDS_CSV) ||
           begins(start, ANSWER_CSV) || begins(start, ANSWER_JSON);
}

bool tokeru_lights_check_rules(const TokeruLightsRules *rules, const TokeruLightsGrid *shape,
                               GError **error)
{
    return tokeru_lights_rules_fit(rules, shape) ||
           tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("A hex board whose edges wrap needs an even height, but this one has %d."),
                       shape->height);
}

static bool refuse(const TokeruNode *node, const char *key, const char *wanted, GError **error)
{
    return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, node->line, _("“%1$s” must be %2$s."),
                               key, wanted);
}

/* A row is text, or a list of cells. */
static bool append_row(GString *rows, const TokeruNode *row)
{
    if (row->text)
        g_string_append(rows, row->text);
    for (guint i = 0; row->kind == TOKERU_NODE_SEQUENCE && i < row->count; i++) {
        const TokeruNode *cell = tokeru_node_item(row, i);
        if (!cell->text && cell->kind != TOKERU_NODE_NULL)
            return false;
        g_string_append_printf(rows, "%s%s", i ? "\t" : "", cell->text ? cell->text : "");
    }
    g_string_append_c(rows, '\n');
    return (row->text && *row->text) || (row->kind == TOKERU_NODE_SEQUENCE && row->count > 0);
}

static TokeruLightsGrid *read_grid(const TokeruNode *node, const char *key, int states,
                                   GError **error)
{
    g_autoptr(GString) rows = g_string_new(node->text);
    bool valid = node->text || node->kind == TOKERU_NODE_SEQUENCE;
    for (guint i = 0; valid && i < node->count; i++)
        valid = append_row(rows, tokeru_node_item(node, i));
    TokeruLightsGrid *grid =
        valid ? tokeru_lights_board_read_string(rows->str, states, error) : NULL;
    if (valid && !grid) {
        g_prefix_error(error, "%s: ", key);
    } else if (!valid || (!node->text && (guint)grid->height != node->count)) {
        g_clear_pointer(&grid, tokeru_lights_grid_unref);
        refuse(node, key, _("a list of rows, such as [\"010\", \"1_1\"]"), error);
    }
    return grid;
}

static bool read_whole_number(const TokeruNode *node, int least, int most, int *value)
{
    const char *at = tokeru_node_text(node);
    *value = at ? tokeru_take_number(&at) : -1;
    return at && *value >= least && *value <= most && !*at;
}

static bool read_pattern(const TokeruNode *node, TokeruLightsPattern *pattern, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (*pattern = 0; *pattern < TOKERU_LIGHTS_PATTERN_COUNT; (*pattern)++) {
        if (node->text && g_ascii_strcasecmp(node->text, patterns[*pattern].name) == 0)
            return true;
        g_string_append_printf(names, "%s%s", names->len ? "|" : "", patterns[*pattern].name);
    }
    return refuse(node, "pattern", names->str, error);
}

static bool read_rules(const TokeruNode *object, TokeruLightsRules *rules, GError **error)
{
    const TokeruNode *states = tokeru_node_lookup(object, "states");
    const TokeruNode *pattern = tokeru_node_lookup(object, "pattern");
    const TokeruNode *torus = tokeru_node_lookup(object, "torus");
    if (states && !read_whole_number(states, TOKERU_LIGHTS_FEWEST_STATES, TOKERU_LIGHTS_MOST_STATES,
                                     &rules->states))
        return refuse(states, "states", _("a number from 2 to 10"), error);
    if (pattern && !read_pattern(pattern, &rules->pattern, error))
        return false;
    rules->torus = g_strcmp0(tokeru_node_text(torus), "true") == 0;
    return !torus || rules->torus || g_strcmp0(torus->text, "false") == 0 ||
           refuse(torus, "torus", _("true or false"), error);
}

static bool read_goal(const TokeruNode *target, Puzzle *puzzle, GError **error)
{
    int state = 0;
    if (target && target->kind == TOKERU_NODE_SEQUENCE) {
        g_autoptr(TokeruLightsGrid) goal = read_grid(target, "target", puzzle->rules.states, error);
        if (!goal || !tokeru_lights_board_check_goal(puzzle->board, goal, error))
            return false;
        puzzle->goal = tokeru_lights_grid_new_shaped(puzzle->board, goal->cells);
        return true;
    }
    puzzle->rules.all_alike = g_strcmp0(tokeru_node_text(target), "same") == 0;
    if (target && !puzzle->rules.all_alike &&
        !read_whole_number(target, 0, puzzle->rules.states - 1, &state))
        return refuse(target, "target", _("one of the states, “same” or a list of rows"), error);
    puzzle->goal = tokeru_lights_grid_new_filled(puzzle->board, state);
    return true;
}

static bool read_wiring(const TokeruNode *wiring, Puzzle *puzzle, GError **error)
{
    if (!wiring)
        return tokeru_lights_check_rules(&puzzle->rules, puzzle->board, error);
    if (!wiring->text)
        return refuse(wiring, "wiring", _("text such as “0,1;0,1,2;1,2”"), error);
    puzzle->rules.wiring = tokeru_lights_wiring_read(wiring->text, puzzle->board, error);
    return puzzle->rules.wiring || tokeru_blame_line(wiring->line, error);
}

/* Other programs also give the size, which must then be true. */
static bool states_size(const TokeruMember *member, const TokeruLightsGrid *board)
{
    static const char *const widths[] = {"width", "cols", "columns", "size", "n", NULL};
    static const char *const heights[] = {"height", "rows", NULL};
    int size = g_strv_contains(widths, member->key) ? board->width : board->height, stated = 0;
    return (g_strv_contains(widths, member->key) || g_strv_contains(heights, member->key)) &&
           read_whole_number(member->value, size, size, &stated);
}

static const char *const rule_keys[] = {"puzzle", "states", "pattern", "torus",
                                        "target", "wiring", NULL};

static bool names_rules(const TokeruNode *object)
{
    bool found = false;
    for (guint i = 0; i < object->count; i++)
        found |= g_strv_contains(rule_keys, object->members[i].key);
    return found;
}

/* A rule whose name is mistyped must not give way to the default without a word. */
static bool check_keys(const TokeruNode *object, const TokeruNode *rows,
                       const TokeruLightsGrid *board, GError **error)
{
    static const char *const others[] = {"boards", "presses", "complete", "name",
                                         "title",  "level",   "id",       NULL};
    for (guint i = 0; i < object->count; i++) {
        const TokeruMember *member = &object->members[i];
        if (member->value == rows || g_strv_contains(rule_keys, member->key) ||
            g_strv_contains(others, member->key) || states_size(member, board))
            continue;
        g_autofree char *key = tokeru_excerpt(member->key, -1);
        return tokeru_fail_at_line(
            error, TOKERU_ERROR_INVALID, member->value->line,
            _("“%s” is no part of a puzzle. It has board, states, pattern, torus, target and wiring."),
            key);
    }
    return true;
}

static char *describe_several(guint count)
{
    return count < 2 ? NULL
                     : tokeru_format_plural("This is the first of %s board in the file.",
                                            "This is the first of %s boards in the file.", count);
}

static const TokeruNode *find_board(const TokeruNode *object)
{
    static const char *const keys[] = {"board", "grid", "cells", "lights", "state"};
    const TokeruNode *board = NULL;
    for (gsize i = 0; !board && i < G_N_ELEMENTS(keys); i++)
        board = tokeru_node_lookup(object, keys[i]);
    return board;
}

static bool read_json(const TokeruText *text, Puzzle *puzzle, GError **error)
{
    g_autoptr(TokeruTree) tree = tokeru_tree_from_json(text, NULL, error);
    if (!tree)
        return false;
    const TokeruNode *documents = tokeru_tree_documents(tree);
    const TokeruNode *object = tokeru_node_item(documents, 0);
    const TokeruNode *boards = tokeru_node_lookup(object, "boards");
    const TokeruNode *board = boards ? tokeru_node_item(boards, 0) : find_board(object);
    if (!board)
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("This JSON file has no “board”."));
    puzzle->has_rules = names_rules(object);
    if (puzzle->has_rules)
        puzzle->rules = TOKERU_LIGHTS_CLASSIC_RULES;
    if (!read_rules(object, &puzzle->rules, error) ||
        !(puzzle->board = read_grid(board, "board", puzzle->rules.states, error)) ||
        !check_keys(object, board, puzzle->board, error))
        return false;
    puzzle->warning = describe_several(documents->count - 1 + (boards ? boards->count : 1));
    return !puzzle->has_rules || (read_goal(tokeru_node_lookup(object, "target"), puzzle, error) &&
                                  read_wiring(tokeru_node_lookup(object, "wiring"), puzzle, error));
}

/* Leaves the cells of the first board, each on the line where it was, and counts the boards. */
static guint keep_first_of_table(TokeruText *text, int leading_fields)
{
    g_autoptr(GString) cells = g_string_new(NULL);
    guint boards = 0;
    int last_board = -1;
    for (TokeruLine line = tokeru_lines(text->text); tokeru_line_next(&line);) {
        const char *at = line.start + (*line.start == '"'), *end = line.start + line.length;
        int board = leading_fields ? tokeru_take_number(&at) : 0;
        boards += board >= 0 && board != last_board;
        last_board = board >= 0 ? board : last_board;
        at = line.start;
        for (int field = 0; field < leading_fields && at < end; field++)
            at += strcspn(at, ",;\t\n") + 1;
        if (line.number > 1 && boards == 1 && at < end)
            g_string_append_len(cells, at, end - at);
        if (boards <= 1 && *end)
            g_string_append_c(cells, '\n');
    }
    text->length = g_strlcpy(text->text, cells->str, text->length + 1);
    return boards;
}

static bool read_board_text(TokeruText *text, Puzzle *puzzle, GError **error)
{
    guint boards = 0;
    if (begins(text->text, BOARDS_CSV))
        boards = keep_first_of_table(text, 3);
    else if (begins(text->text, BOARD_CSV))
        boards = keep_first_of_table(text, 0);
    g_autoptr(TokeruLightsBoardFile) file =
        tokeru_lights_board_read_text(text, puzzle->rules.states, error);
    if (!file)
        return false;
    puzzle->board = g_steal_pointer(&file->grid);
    puzzle->warning = boards > 1 ? describe_several(boards) : g_steal_pointer(&file->warning);
    puzzle->has_rules = puzzle->is_flip = file->is_flip;
    if (file->is_flip) {
        puzzle->rules = (TokeruLightsRules){.states = 2, .wiring = g_steal_pointer(&file->wiring)};
        puzzle->goal = tokeru_lights_grid_new_filled(puzzle->board, 0);
    }
    return true;
}

Puzzle *tokeru_lights_puzzle_read(TokeruText *text, int states, GError **error)
{
    if (is_answer(text->text)) {
        tokeru_fail(
            error, TOKERU_ERROR_INVALID,
            _("This file is an answer, not a board. To keep a board with its rules, save it as a puzzle."));
        return NULL;
    }
    g_autoptr(TokeruLightsPuzzle) puzzle = g_new0(Puzzle, 1);
    puzzle->rules.states = states;
    bool valid = begins(text->text, "^\\s*\\{\\s*\"[A-Za-z]")
                     ? read_json(text, puzzle, error)
                     : read_board_text(text, puzzle, error);
    return valid ? g_steal_pointer(&puzzle) : NULL;
}

void tokeru_lights_puzzle_free(Puzzle *puzzle)
{
    g_clear_pointer(&puzzle->rules.wiring, tokeru_lights_wiring_unref);
    g_clear_pointer(&puzzle->board, tokeru_lights_grid_unref);
    g_clear_pointer(&puzzle->goal, tokeru_lights_grid_unref);
    g_free(puzzle->warning);
    g_free(puzzle);
}

void tokeru_lights_json_grid(TokeruWriter *writer, const char *key, const TokeruLightsGrid *grid)
{
    tokeru_json_begin_array(writer, key);
    for (int y = 0; y < grid->height && tokeru_writer_continue(writer); y++) {
        /* Digits need no escapes, and looking for them would take most of a large board's time. */
        g_string_append(writer->text, y > 0 ? ", \"" : "\"");
        tokeru_lights_board_append_row(writer->text, grid, y);
        g_string_append_c(writer->text, '"');
    }
    tokeru_json_end_array(writer);
}

void tokeru_lights_puzzle_write_members(const Puzzle *puzzle, TokeruWriter *writer)
{
    const TokeruLightsRules *rules = &puzzle->rules;
    tokeru_json_string(writer, "puzzle", "lights");
    tokeru_json_integer(writer, "states", rules->states);
    tokeru_json_string(writer, "pattern", patterns[rules->pattern].name);
    tokeru_json_boolean(writer, "torus", rules->torus);
    int state = tokeru_lights_grid_find_only_value(puzzle->goal);
    if (rules->all_alike)
        tokeru_json_string(writer, "target", "same");
    else if (state >= 0)
        tokeru_json_integer(writer, "target", state);
    else
        tokeru_lights_json_grid(writer, "target", puzzle->goal);
    if (rules->wiring) {
        g_autofree char *wiring = tokeru_lights_wiring_write(rules->wiring, puzzle->board);
        tokeru_json_string(writer, "wiring", wiring);
    }
    tokeru_lights_json_grid(writer, "board", puzzle->board);
}

void tokeru_lights_puzzle_write(const Puzzle *puzzle, TokeruWriter *writer)
{
    tokeru_json_begin_object(writer, NULL);
    tokeru_lights_puzzle_write_members(puzzle, writer);
    tokeru_json_end_object(writer);
    g_string_append_c(writer->text, '\n');
}
