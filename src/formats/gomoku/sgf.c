#include "formats/gomoku/sgf.h"

#include "formats/error.h"
#include "formats/gomoku/notation.h"
#include "formats/gomoku/properties.h"
#include "formats/gomoku/recorder.h"
#include "formats/number.h"
#include "formats/text/text.h"

#include <glib/gi18n-lib.h>

#define SPACE " \t\n\v\f"
#define LARGEST_SIZE_WITH_TT_PASS 19
#define HEADER_REACH 200 /* the bytes of a root that are searched for a sign that it is one */

typedef struct {
    const char *at;
    GString *properties; /* of the node that is being read */
    GArray *moves;       /* its moves; careless programs write several */
    guint nodes;
    TokeruGomokuTree tree;
    TokeruGomokuRecorder recorder; /* plays the main line */

    /* After a game that breaks off, a root in place of a variation is taken to start the next. */
    bool wary;

    /* What is wrong with a game whose brackets are sound. */
    GError *fault;
    const char *fault_at;
} Reader;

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

/* `node` is at its semicolon. */
static bool looks_like_root(const char *node)
{
    for (const char *at = node + 1; *at && *at != ';' && at < node + HEADER_REACH; at++)
        if (!strncmp(at, "GM[", 3) || !strncmp(at, "FF[", 3) || !strncmp(at, "SZ[", 3))
            return true;
    return false;
}

static bool refuse_end(GError **error)
{
    return tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("the record breaks off before its closing bracket"));
}

static bool refuse_text(const Reader *reader, GError **error)
{
    if (!*reader->at)
        return refuse_end(error);
    g_autofree char *rest = g_strndup(reader->at, HEADER_REACH);
    g_autofree char *excerpt = tokeru_excerpt(rest, (gssize)strcspn(rest, "\n"));
    return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“%s” is not SGF"), excerpt);
}

static char peek(Reader *reader)
{
    while (g_ascii_isspace(*reader->at) || *reader->at == '\v')
        reader->at++;
    return *reader->at;
}

/* False for a value that is neither a point nor empty. */
static bool take_move(Reader *reader, char colour, const char *value)
{
    value += strspn(value, SPACE);
    TokeruGomokuMove move = {tokeru_gomoku_sgf_point(value),
                             colour == 'B' ? TOKERU_GOMOKU_BLACK : TOKERU_GOMOKU_WHITE};
    value += move.point == TOKERU_GOMOKU_NO_POINT ? 0 : 2;
    if (value[strspn(value, SPACE)] != ']')
        return false;
    g_array_append_val(reader->moves, move);
    return true;
}

static bool read_property(Reader *reader, GError **error)
{
    GString *properties = reader->properties;
    const char *start = reader->at;
    gsize name = properties->len;
    /* Old files spell names out, as in "AddBlack", where only the capitals count. */
    for (; g_ascii_isalpha(*reader->at); reader->at++)
        if (g_ascii_isupper(*reader->at))
            g_string_append_c(properties, *reader->at);
    gsize values = properties->len;
    if (peek(reader) != '[' || values == name) {
        reader->at = *reader->at ? start : reader->at;
        return refuse_text(reader, error);
    }
    bool is_move = values == name + 1 && strchr("BW", properties->str[name]);
    while (peek(reader) == '[') {
        const char *value = reader->at;
        for (; *reader->at != ']'; reader->at++) {
            reader->at += *reader->at == '\\';
            if (!*reader->at)
                return refuse_end(error);
        }
        reader->at++;
        if (!is_move || !take_move(reader, properties->str[name], value + 1))
            g_string_append_len(properties, value, reader->at - value);
    }
    if (properties->len == values)
        g_string_truncate(properties, name);
    return true;
}

static bool read_header(TokeruGomokuTree *tree, GError **error)
{
    const char *header = tree->root->properties;
    g_autofree char *kind = tokeru_gomoku_properties_get(header, "GM");
    g_autofree char *size = tokeru_gomoku_properties_get(header, "SZ");
    g_autofree char *run = tokeru_gomoku_properties_get(header, "RL");
    g_autofree char *rule = tokeru_gomoku_properties_get(header, "RU");
    if (kind && !g_str_equal(kind, "4") && !g_str_equal(kind, "1"))
        return tokeru_gomoku_refuse_value("GM", kind, error);
    tree->rule_assumed = !rule || !tokeru_gomoku_rule_read(rule, &tree->rules.rule);
    tree->rules.run = run ? tokeru_take_number(&(const char *){run}) : TOKERU_GOMOKU_DEFAULT_RUN;
    if (tree->rules.run < 1 || tree->rules.run > TOKERU_GOMOKU_MAX_SIZE)
        return tokeru_gomoku_refuse_value("RL", run, error);
    return !size || tokeru_gomoku_size_read(size, &tree->rules, error);
}

/* Takes `properties`. Without a `parent`, it makes the root. */
static TokeruGomokuNode *add_node(Reader *reader, TokeruGomokuNode *parent, TokeruGomokuMove move,
                                  char *properties, bool on_main_line)
{
    const TokeruGomokuRules *rules = &reader->tree.rules;
    if (move.point == tokeru_gomoku_sgf_point("tt") &&
        MAX(rules->width, rules->height) <= LARGEST_SIZE_WITH_TT_PASS)
        move.point = TOKERU_GOMOKU_NO_POINT;
    TokeruGomokuNode *node = tokeru_gomoku_node_new(move, properties);
    reader->nodes++;
    if (parent) {
        tokeru_gomoku_node_append(parent, node);
    } else {
        reader->tree.root = node;
        reader->fault_at = reader->at;
        read_header(&reader->tree, &reader->fault);
        tokeru_gomoku_position_init(&reader->recorder.position, *rules);
        reader->recorder.game = tokeru_gomoku_game_new(&reader->recorder.position);
    }
    if (on_main_line && !reader->fault) {
        reader->fault_at = reader->at;
        tokeru_gomoku_recorder_follow(&reader->recorder, node, &reader->fault);
    }
    return node;
}

/* Moves `*last` on to the new node. Each move gets a node of its own, and none is the root. */
static bool read_node(Reader *reader, TokeruGomokuNode **last, bool on_main_line, GError **error)
{
    g_string_truncate(reader->properties, 0);
    g_array_set_size(reader->moves, 0);
    for (reader->at++; g_ascii_isalpha(peek(reader));)
        if (!read_property(reader, error))
            return false;
    if (reader->nodes + MAX(reader->moves->len, 1) > TOKERU_GOMOKU_MOST_NODES)
        return tokeru_fail_past_limit(error, 0, _("a game may have up to %s nodes"),
                                      TOKERU_GOMOKU_MOST_NODES);
    char *properties = reader->properties->len ? g_strdup(reader->properties->str) : NULL;
    if (!*last || reader->moves->len == 0)
        *last = add_node(reader, *last, TOKERU_GOMOKU_NO_MOVE, g_steal_pointer(&properties),
                         on_main_line);
    for (guint i = 0; i < reader->moves->len; i++)
        *last = add_node(reader, *last, g_array_index(reader->moves, TokeruGomokuMove, i),
                         g_steal_pointer(&properties), on_main_line);
    return true;
}

/* The main line takes the first branch at each fork, so it ends at the first closing bracket. */
static bool read_tree(Reader *reader, GError **error)
{
    g_autoptr(GPtrArray) forks = g_ptr_array_new();
    TokeruGomokuNode *last = NULL;
    bool on_main_line = true;
    do {
        char next = peek(reader);
        if (next == ';') {
            if (!read_node(reader, &last, on_main_line, error))
                return false;
        } else if (next == '(') {
            const char *node = reader->at + 1 + strspn(reader->at + 1, SPACE);
            if (last && reader->wary && *node == ';' && looks_like_root(node))
                return refuse_end(error);
            if (forks->len == TOKERU_GOMOKU_MOST_NODES)
                return refuse_text(reader, error);
            reader->at++;
            g_ptr_array_add(forks, last);
        } else if (next == ')') {
            reader->at++;
            /* An empty branch is none, so the next one is still the main line. */
            on_main_line &= last == forks->pdata[forks->len - 1];
            last = g_ptr_array_steal_index_fast(forks, forks->len - 1);
        } else {
            return refuse_text(reader, error);
        }
    } while (forks->len > 0);
    return true;
}

static void clear_reader(Reader *reader)
{
    g_string_free(reader->properties, TRUE);
    g_array_unref(reader->moves);
    tokeru_gomoku_tree_clear(&reader->tree);
    tokeru_gomoku_game_free(reader->recorder.game);
    g_clear_error(&reader->fault);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, clear_reader)

static Reader new_reader(const char *game, TokeruGomokuRules rules)
{
    return (Reader){game, g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(TokeruGomokuMove)),
                    .tree.rules = rules};
}

bool tokeru_gomoku_sgf_read_tree(const char *text, TokeruGomokuRules rules, TokeruGomokuTree *tree,
                                 GError **error)
{
    g_auto(Reader) reader = new_reader(find_game(text), rules);
    if (!reader.at)
        return refuse_end(error);
    if (!read_tree(&reader, error))
        return false;
    if (reader.fault) {
        g_propagate_error(error, g_steal_pointer(&reader.fault));
        return false;
    }
    *tree = reader.tree;
    reader.tree.root = NULL;
    return true;
}

TokeruGomokuTree tokeru_gomoku_record_to_tree(const TokeruGomokuRecord *record)
{
    TokeruGomokuTree tree = {0};
    if (record->sgf)
        tokeru_gomoku_sgf_read_tree(record->sgf, record->game->start.rules, &tree, NULL);
    else
        tree.root = tokeru_gomoku_node_new_for_game(record->game, record->header);
    return (TokeruGomokuTree){record->game->start.rules, record->rule_assumed, tree.root};
}

/* A place in the text that only moves forward, so that many bad games cost one count of lines. */
typedef struct {
    const char *at;
    gsize line;
} Place;

static bool reject_game(const Reader *reader, const char *whole, Place *place,
                        TokeruGomokuCollection *collection, GError **error)
{
    g_autoptr(GError) reason = g_error_copy(reader->fault);
    for (; place->at + 1 < reader->fault_at; place->at++)
        place->line += *place->at == '\n';
    guint number = tokeru_gomoku_collection_next_number(collection);
    if (number > 1 || find_game(reader->at))
        g_prefix_error(&reason, _("game %u: "), number);
    tokeru_blame_line(place->line, &reason);
    TokeruGomokuReject *reject = tokeru_gomoku_collection_reject(collection, reason, error);
    if (reject && whole)
        reject->sgf = g_strndup(whole, reader->at - whole);
    return reject;
}

/* Past the variations of a damaged game, which must not be taken for games. */
static const char *find_root(const char *text)
{
    const char *game = find_game(text);
    while (game && !looks_like_root(strchr(game, ';')))
        game = find_game(game + 1);
    return game;
}

bool tokeru_gomoku_sgf_read(const char *text, TokeruGomokuRules rules,
                            TokeruGomokuCollection *collection, GError **error)
{
    Place place = {text, 1};
    bool wary = false;
    for (const char *game = find_game(text); game;) {
        g_auto(Reader) reader = new_reader(game, rules);
        g_autoptr(GError) damage = NULL;
        reader.wary = wary;
        bool is_whole = read_tree(&reader, &damage);
        if (!is_whole && !*reader.at && !wary) {
            wary = true;
            continue;
        }
        if (!is_whole && !reader.fault) {
            reader.fault = g_steal_pointer(&damage);
            reader.fault_at = reader.at;
        }
        if (reader.fault) {
            if (!reject_game(&reader, is_whole ? game : NULL, &place, collection, error))
                return false;
        } else {
            TokeruGomokuRecord *record =
                tokeru_gomoku_collection_add(collection, g_steal_pointer(&reader.recorder.game),
                                             reader.tree.root->properties, error);
            if (!record)
                return false;
            g_clear_pointer(&record->header, g_free);
            record->sgf = game;
        }
        game = is_whole ? find_game(reader.at) : find_root(reader.at);
    }
    return true;
}
