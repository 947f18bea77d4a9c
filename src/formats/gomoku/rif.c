#include "formats/gomoku/rif.h"

#include "formats/error.h"
#include "formats/gomoku/notation.h"
#include "formats/gomoku/properties.h"

#include <glib/gi18n-lib.h>
#include <libxml/xmlreader.h>

#define XML_OPTIONS                                                                                \
    (XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_IGNORE_ENC |            \
     XML_PARSE_BIG_LINES)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlTextReader, xmlFreeTextReader)

typedef struct {
    xmlTextReader *xml;
    TokeruGomokuCollection *collection;
    GHashTable *names; /* by keys such as "player 7" */

    /* The game that is being read. */
    GString *header, *moves, *info;
    GString *field; /* which of the last two takes the text, or NULL */
    gsize line;
} Reader;

bool tokeru_gomoku_is_rif(const char *text)
{
    return text[strspn(text, " \t\n")] == '<' &&
           (strstr(text, "<database") || strstr(text, "<games") || strstr(text, "<game "));
}

static bool is_named(const Reader *reader, const char *name)
{
    return xmlStrEqual(xmlTextReaderConstLocalName(reader->xml), (const xmlChar *)name);
}

/* Empty where the element has no such attribute. */
static char *get_attribute(const Reader *reader, const char *name)
{
    xmlChar *value = xmlTextReaderGetAttribute(reader->xml, (const xmlChar *)name);
    char *copy = g_strdup(value ? (char *)value : "");
    xmlFree(value);
    return copy;
}

static char *key_of(const Reader *reader, const char *kind, const char *attribute)
{
    g_autofree char *id = get_attribute(reader, attribute);
    return g_strconcat(kind, " ", id, NULL);
}

static bool take_name(Reader *reader, GError **error)
{
    static const char *const kinds[] = {"player", "rule", "tournament"};
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (xmlTextReaderNodeType(reader->xml) != XML_READER_TYPE_ELEMENT ||
            !is_named(reader, kinds[i]))
            continue;
        g_autofree char *name = get_attribute(reader, "name");
        g_autofree char *surname = get_attribute(reader, "surname");
        g_autofree char *whole = g_strstrip(g_strconcat(name, " ", surname, NULL));
        g_hash_table_insert(reader->names, key_of(reader, kinds[i], "id"),
                            tokeru_excerpt(whole, -1));
    }
    return true;
}

static const char *look_up(const Reader *reader, const char *kind, const char *attribute)
{
    g_autofree char *key = key_of(reader, kind, attribute);
    return g_hash_table_lookup(reader->names, key);
}

/* The site's rules are opening rules: those called gomoku want exactly five, and all the others
 * are renju's. */
static void add_rule(GString *header, const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    TokeruGomokuRule rule = TOKERU_GOMOKU_RENJU;
    g_autofree char *text =
        tokeru_gomoku_rule_read(name, &rule) && rule == TOKERU_GOMOKU_RENJU
            ? g_strdup(name)
            : g_strdup_printf("%s (%s)", strstr(lower, "gomoku") ? "Standard" : "Renju", name);
    tokeru_gomoku_properties_add(header, "RU", text);
}

static void start_game(Reader *reader)
{
    GString *header = g_string_truncate(reader->header, 0);
    g_string_truncate(reader->moves, 0);
    g_string_truncate(reader->info, 0);
    reader->line = MAX(xmlGetLineNo(xmlTextReaderCurrentNode(reader->xml)), 1);
    tokeru_gomoku_properties_add(header, "PB", look_up(reader, "player", "black"));
    tokeru_gomoku_properties_add(header, "PW", look_up(reader, "player", "white"));
    tokeru_gomoku_properties_add(header, "EV", look_up(reader, "tournament", "tournament"));
    const char *rule = look_up(reader, "rule", "rule");
    if (rule)
        add_rule(header, rule);
    g_autofree char *round = get_attribute(reader, "round");
    tokeru_gomoku_properties_add(header, "RO", *round ? round : NULL);
    g_autofree char *score = g_strdelimit(get_attribute(reader, "bresult"), ",", '.');
    double points = g_ascii_strtod(score, NULL);
    TokeruGomokuResult result = !g_ascii_isdigit(*score) ? TOKERU_GOMOKU_RESULT_UNFINISHED
                                : points >= 1            ? TOKERU_GOMOKU_RESULT_BLACK
                                : points > 0             ? TOKERU_GOMOKU_RESULT_DRAW
                                                         : TOKERU_GOMOKU_RESULT_WHITE;
    tokeru_gomoku_properties_add(header, "RE", tokeru_gomoku_result_write(result));
}

static bool end_game(Reader *reader, GError **error)
{
    TokeruGomokuRules rules = TOKERU_GOMOKU_USUAL_RULES;
    rules.rule = TOKERU_GOMOKU_RENJU;
    g_autoptr(GError) reason = NULL;
    TokeruGomokuGame *game = tokeru_gomoku_position_read(reader->moves->str, rules, &reason);
    tokeru_gomoku_properties_add(reader->header, "GC",
                                 reader->info->len ? reader->info->str : NULL);
    if (game)
        return tokeru_gomoku_collection_add(reader->collection, game, reader->header->str, error);
    g_prefix_error(&reason, _("game %u: "),
                   tokeru_gomoku_collection_next_number(reader->collection));
    tokeru_blame_line(reader->line, &reason);
    return tokeru_gomoku_collection_reject(reader->collection, reason, error);
}

static bool take_game(Reader *reader, GError **error)
{
    int type = xmlTextReaderNodeType(reader->xml);
    bool opens = type == XML_READER_TYPE_ELEMENT;
    bool closes =
        opens ? xmlTextReaderIsEmptyElement(reader->xml) : type == XML_READER_TYPE_END_ELEMENT;
    if (opens && is_named(reader, "game"))
        start_game(reader);
    if (closes)
        reader->field = NULL;
    else if (opens)
        reader->field = is_named(reader, "move")   ? reader->moves
                        : is_named(reader, "info") ? reader->info
                                                   : NULL;
    else if (reader->field && (type == XML_READER_TYPE_TEXT || type == XML_READER_TYPE_CDATA))
        g_string_append(reader->field, (const char *)xmlTextReaderConstValue(reader->xml));
    return !closes || !is_named(reader, "game") || end_game(reader, error);
}

/* Sets `damaged_line` where the XML is not well formed. */
static bool walk(Reader *reader, const char *text, bool (*take)(Reader *, GError **),
                 gsize *damaged_line, GError **error)
{
    const char *start = text + strspn(text, " \t\n");
    g_autoptr(xmlTextReader) xml =
        xmlReaderForMemory(start, (int)strlen(start), NULL, "UTF-8", XML_OPTIONS);
    reader->xml = xml;
    int status = 0;
    while ((status = xmlTextReaderRead(xml)) == 1)
        if (!take(reader, error))
            return false;
    *damaged_line = status < 0 ? MAX(xmlTextReaderGetParserLineNumber(xml), 1) : 0;
    return true;
}

bool tokeru_gomoku_rif_read(const char *text, TokeruGomokuCollection *collection, GError **error)
{
    /* An entity in an attribute is expanded whatever the options say. */
    if (strstr(text, "<!ENTITY"))
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("XML that defines entities is not read"));
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GString) header = g_string_new(NULL), moves = g_string_new(NULL);
    g_autoptr(GString) info = g_string_new(NULL);
    Reader reader = {NULL, collection, names, header, moves, info};
    collection->limit = TOKERU_GOMOKU_MOST_RIF_GAMES;
    gsize damaged_line = 0;
    /* The names may come after the games that use them. */
    if (!walk(&reader, text, take_name, &damaged_line, error) ||
        !walk(&reader, text, take_game, &damaged_line, error))
        return false;
    if (!damaged_line)
        return true;
    g_autoptr(GError) reason = NULL;
    tokeru_fail_at_line(&reason, TOKERU_ERROR_INVALID, damaged_line,
                        _("the XML is damaged, and the rest of it could not be read"));
    return tokeru_gomoku_collection_reject(collection, reason, error);
}
