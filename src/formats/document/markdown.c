#include "formats/document/markdown.h"

#include "formats/document/ruby.h"

#define LONGEST_MARKED_TEXT 2000
#define LINES_PER_CHECK 4096

static const char *const marks[][2] = {
    {"!\\[[^]]*+]\\([^)]*+\\)|\\[\\^[^]]++]|<(rp|sup)>[^<]*+</\\1>|</?(rb|b|i|em|strong|a|span)( [^<>]*+)?>(?=.*<)|</(b|i|em|strong|a|span)>",
     ""},
    {"\\[([^]]++)]\\((?:[^()]|\\([^()]*+\\))*[/.#](?:[^()]|\\([^()]*+\\))*+\\)", "\\1"},
    {"^\\[\\[(?:[^]|]*+\\|)?([^]]++)]]", "\\1"},
    {"(\\*\\*|__|`)(?=[^\\s*_])(.+?)\\1", "\\2"},
    {"(?:<ruby>)?([^<>]++)<rt>([^<]*+)</rt>(?:</ruby>)?",
     TOKERU_RUBY_BASE "\\1" TOKERU_RUBY_READING "\\2" TOKERU_RUBY_END},
    {"<br ?/?>|&nbsp;", " "},
    {"&amp;", "&"},
    {"\\\\([|*_#])", "\\1"},
};

static GRegex *const *mark_patterns(void)
{
    static GRegex *patterns[G_N_ELEMENTS(marks)];
    static gsize made;
    if (g_once_init_enter(&made)) {
        for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
            patterns[i] = g_regex_new(marks[i][0], 0, 0, NULL);
        g_once_init_leave(&made, 1);
    }
    return patterns;
}

static bool may_have_marks(TokeruSpan text)
{
    static const char *const signs[] = {"](", "[[",  "[^", "**",    "__",    "`",
                                        "</", "<br", "\\", "&amp;", "&nbsp;"};
    static const bool starts[256] = {['['] = true, ['*'] = true,  ['_'] = true, ['`'] = true,
                                     ['<'] = true, ['\\'] = true, ['&'] = true};
    bool any = false;
    for (gsize i = 0; i < text.length; i++)
        any |= starts[(guint8)text.text[i]];
    for (gsize i = 0; any && text.length <= LONGEST_MARKED_TEXT && i < G_N_ELEMENTS(signs); i++)
        if (memmem(text.text, text.length, signs[i], strlen(signs[i])))
            return true;
    return false;
}

char *tokeru_markdown_strip(TokeruSpan text)
{
    if (!may_have_marks(text))
        return NULL;
    char *plain = g_strndup(text.text, text.length);
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        char *next = g_regex_replace(mark_patterns()[i], plain, -1, 0, marks[i][1], 0, NULL);
        if (next) {
            g_free(plain);
            plain = next;
        }
    }
    return plain;
}

static TokeruSpan trimmed(const TokeruLine *line)
{
    TokeruSpan span = {line->start, line->length};
    tokeru_text_trim(&span.text, &span.length);
    return span;
}

/* Such as |---|:-:|, or the +---+---+ of a table that a program printed. */
static bool is_rule(TokeruSpan line)
{
    return strspn(line.text, "|-+:= \t") >= line.length && memchr(line.text, '-', line.length) &&
           (memchr(line.text, '|', line.length) || memchr(line.text, '+', line.length));
}

static bool is_between_bars(TokeruSpan line)
{
    return line.length > 2 && line.text[0] == '|' && line.text[line.length - 1] == '|';
}

static bool has_bar(TokeruSpan line)
{
    return memchr(line.text, '|', line.length);
}

static bool put_row(TokeruSheet *sheet, guint number, TokeruSpan line, GError **error)
{
    const char *end = line.text + line.length;
    const char *start = line.text + (line.text[0] == '|');
    for (guint column = 0; start < end; column++) {
        const char *bar = start;
        while (bar < end && (*bar != '|' || bar[-1] == '\\'))
            bar++;
        TokeruSpan cell = {start, bar - start};
        g_autofree char *plain = tokeru_markdown_strip(cell);
        if (!tokeru_sheet_put(sheet, number, column, plain ? tokeru_span_of(plain) : cell, error))
            return false;
        start = bar + 1;
    }
    return true;
}

/* A board that is drawn with bars and dashes, |x|-|x| above |-|-|-|, has no rule of three dashes
 * to a cell, and one that is drawn with a frame has a rule below every row. */
static bool is_header_rule(const TokeruLine *line, bool for_names)
{
    TokeruSpan rule = trimmed(line);
    if (!is_rule(rule))
        return false;
    if (for_names)
        return true;
    TokeruLine later = *line;
    tokeru_line_next(&later);
    bool is_frame = tokeru_line_next(&later) && is_rule(trimmed(&later));
    return !is_frame && !memchr(rule.text, '+', rule.length) &&
           (memmem(rule.text, rule.length, "--", 2) || memchr(rule.text, ':', rule.length));
}

/* Reads on to the table's last line. The header takes the line of its rule, so that no blank line
 * parts it from the rows and these keep their numbers. */
static bool read_table(TokeruSheet *sheet, TokeruLine *line, GError **error)
{
    TokeruSpan first = trimmed(line);
    if (sheet->has_header)
        tokeru_line_next(line);
    sheet->first_line = line->number;
    if (!put_row(sheet, line->number, first, error))
        return false;
    if (sheet->rows == 0 && sheet->has_header) {
        sheet->has_header = false;
        sheet->first_line++;
    }
    for (TokeruLine next = *line; tokeru_line_next(&next); *line = next) {
        TokeruSpan row = trimmed(&next);
        bool skipped = sheet->owner->for_names && is_rule(row);
        if (!skipped && !has_bar(row))
            break;
        if ((!skipped && !put_row(sheet, next.number, row, error)) ||
            (next.number % LINES_PER_CHECK == 0 &&
             !tokeru_text_check_running(sheet->owner->progress, error)))
            return false;
    }
    return true;
}

static bool starts_table(const TokeruLine *line, bool for_names, bool *has_header)
{
    TokeruLine next = *line;
    if (!memchr(line->start, '|', line->length) || is_rule(trimmed(line)) ||
        !tokeru_line_next(&next))
        return false;
    *has_header = is_header_rule(&next, for_names);
    return *has_header ||
           (for_names && is_between_bars(trimmed(line)) && is_between_bars(trimmed(&next)));
}

static bool has_table(const char *text, bool for_names)
{
    bool has_header = false;
    for (TokeruLine line = tokeru_lines(strchr(text, '|') ? text : ""); tokeru_line_next(&line);)
        if (starts_table(&line, for_names, &has_header))
            return true;
    return false;
}

bool tokeru_markdown_read(const char *text, TokeruSheets *sheets, GError **error)
{
    if (!has_table(text, sheets->for_names))
        return true;
    if (!tokeru_text_check_size(strlen(text), TOKERU_MARKDOWN_LIMIT, error))
        return false;
    TokeruSheet *prose = tokeru_sheets_add_prose(sheets);
    TokeruSpan title = tokeru_span_of(NULL);
    for (TokeruLine line = tokeru_lines(text); tokeru_line_next(&line);) {
        bool has_header = false;
        if (!starts_table(&line, sheets->for_names, &has_header)) {
            gsize level = strspn(line.start, "#");
            title = level ? (TokeruSpan){line.start + level, line.length - level} : title;
            if (!is_rule(trimmed(&line)) &&
                !tokeru_sheet_put(prose, line.number, 0, trimmed(&line), error))
                return false;
            continue;
        }
        g_autofree char *name = g_strstrip(g_strndup(title.text, title.length));
        TokeruSheet *sheet = tokeru_sheets_add(sheets, name, error);
        if (!sheet)
            return false;
        title.length = 0;
        sheet->has_header = has_header;
        if (!read_table(sheet, &line, error))
            return false;
    }
    return true;
}
