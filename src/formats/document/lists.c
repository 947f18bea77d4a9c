#include "formats/document/lists.h"

#include "formats/error.h"
#include "formats/text/delimited.h"

#include <glib/gi18n-lib.h>

#define OPENING "[({"
#define CLOSING "])}"
#define SPACES " \t\n"
#define MOST_TITLES 8
#define LONGEST_CODE 200

/* `int grid[3][3] =`, `np.array(` or `{"board":`, before a bracket. */
#define CODE_BEFORE                                                                                \
    "^[ \\t]*(?:\\{\\s*[\"'][^\"'\\n]*[\"']\\s*:\\s*(?=\\[\\s*\\[)|"                               \
    "(?:[A-Za-z_$][^=\\n]*=\\s*)?(?:[A-Za-z_][\\w.]*\\(\\s*(?=\\[))?)(?=[[({])"
#define CODE_AFTER "^(?:,\\s*dtype=[\\w.'\"]+)?[\\s)};,]*"

/* How many bytes at `at` the pattern matches, or -1. */
static int match_size(const char *pattern, const char *at)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = -1;
    if (g_regex_match_full(regex, at, (gssize)strnlen(at, LONGEST_CODE), 0, 0, &match, NULL))
        g_match_info_fetch_pos(match, 0, NULL, &end);
    return end;
}

static bool is_any(char sign, const char *signs)
{
    return sign && strchr(signs, sign);
}

/* Not a list of records, nor the "((;" or "([Event" of another format. */
static bool is_nested(const char *list)
{
    const char *inner = list + 1 + strspn(list + 1, SPACES);
    return is_any(*inner, OPENING) &&
           match_size("^[[({\\s]*(;|\\{\\s*[\"']?\\w*[\"']?\\s*:)", list) < 0;
}

/* The list that the line starts with, if it is nested or has code before it; or NULL. */
static const char *list_at(const char *line)
{
    if (!g_strstr_len(line, LONGEST_CODE, "[") && !g_strstr_len(line, LONGEST_CODE, "{") &&
        !g_strstr_len(line, LONGEST_CODE, "("))
        return NULL;
    int code = match_size(CODE_BEFORE, line);
    bool has_code = code > (int)strspn(line, " \t");
    return code >= 0 && (has_code || is_nested(line + code)) ? line + code : NULL;
}

static TokeruSpan take_item(const char **at)
{
    const char *start = *at;
    if (!is_any(*start, "\"'")) {
        *at += strcspn(start, SPACES ",;" OPENING CLOSING);
        return (TokeruSpan){start, *at - start};
    }
    const char *end = start + 1;
    while (*end && *end != *start && *end != '\n')
        end += 1 + (*end == '\\' && end[1]);
    *at = end + (*end == *start);
    return (TokeruSpan){start + 1, end - start - 1};
}

static bool is_comment(const char *at)
{
    return (at[0] == '/' && at[1] == '/') ||
           (at[0] == '#' && at[1] == ' ' && (g_ascii_isalnum(at[2]) || (guint8)at[2] >= 0x80));
}

static bool is_null(TokeruSpan item)
{
    return item.length == strlen("null") &&
           (!strncmp(item.text, "null", item.length) || !strncmp(item.text, "None", item.length));
}

typedef struct {
    GString *text;
    gsize cells; /* of the open row */
    int closed;  /* how many lists have ended since the last cell */
} Rows;

static void add_cell(Rows *rows, TokeruSpan cell)
{
    if (rows->cells > 0)
        g_string_append(rows->text, rows->closed == 0 ? "\t" : rows->closed == 1 ? "\n" : "\n\n");
    g_string_append_len(rows->text, cell.text, is_null(cell) ? 0 : (gssize)cell.length);
    rows->cells++;
    rows->closed = 0;
}

/* Returns the end of the list, or NULL where it has none. */
static const char *read_list(const char *at, Rows *rows)
{
    bool is_empty = false;
    for (gsize depth = 0; *(at += strspn(at, SPACES ",;"));) {
        if (is_any(*at, OPENING)) {
            is_empty = true;
            rows->closed = MAX(rows->closed, 1);
            depth++;
            at++;
        } else if (is_any(*at, CLOSING)) {
            if (is_empty)
                add_cell(rows, tokeru_span_of("[]"));
            is_empty = false;
            rows->closed++;
            at++;
            if (--depth == 0)
                return at;
        } else if (is_comment(at)) {
            at += strcspn(at, "\n");
        } else {
            is_empty = false;
            add_cell(rows, take_item(&at));
        }
    }
    return NULL;
}

static void replace_text(TokeruText *text, GString *rows)
{
    g_free(text->text);
    text->length = rows->len;
    text->text = g_string_free(rows, FALSE);
}

/* Lines keep their numbers. */
static void drop_code(TokeruText *text, char *line, char *list)
{
    g_autoptr(GString) unused = g_string_new(NULL);
    char *end = (char *)read_list(list, &(Rows){unused});
    if (!end || end[match_size(CODE_AFTER, end)])
        return;
    for (char *at = line; at < list; at++)
        *at = *at == '\n' ? '\n' : ' ';
    *list = '[';
    end[-1] = ']';
    *end = '\0';
    text->length = end - text->text;
}

static bool convert(TokeruText *text, const char *line, const char *list, GError **error)
{
    bool is_member = line[strspn(line, " \t")] == '{' && line + strspn(line, " \t") != list;
    g_autoptr(GString) converted = g_string_new_len(text->text, line - text->text);
    Rows rows = {converted};
    const char *rest = NULL;
    for (int count = 0; list && count < TOKERU_DELIMITED_COLUMN_LIMIT;
         count++, list = list_at(rest)) {
        if (!(rest = read_list(list, &rows)))
            return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID,
                                       tokeru_text_line_at(text->text, list - text->text),
                                       _("a bracket opens a list and is not closed"));
        rest += match_size(CODE_AFTER, rest);
    }
    /* An object with more members is a format of its own. */
    if (!is_member || !*rest) {
        g_string_append(g_string_append_c(converted, '\n'), rest);
        replace_text(text, g_steal_pointer(&converted));
        text->is_nested = true;
    }
    return true;
}

bool tokeru_lists_unwrap(TokeruText *text, bool for_names, GError **error)
{
    int titles = 0;
    for (TokeruLine line = tokeru_lines(text->text); tokeru_line_next(&line);) {
        if (line.length == 0)
            continue;
        const char *list = list_at(line.start);
        if (list && !for_names && is_nested(list))
            return convert(text, line.start, list, error);
        if (list && line.start[strspn(line.start, " \t")] != '{')
            drop_code(text, (char *)line.start, (char *)list);
        /* A bracket on an earlier line may be what holds the lists. */
        if (list || for_names || ++titles > MOST_TITLES || is_any(line.start[0], OPENING))
            break;
    }
    return true;
}
