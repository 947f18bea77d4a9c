#include "formats/document/html.h"

#include "formats/document/ruby.h"
#include "formats/error.h"
#include "formats/number.h"

#include <glib/gi18n-lib.h>
#include <libxml/HTMLparser.h>

#define DEEPEST_NESTING 512
#define WIDEST_SPAN 1000

G_DEFINE_AUTOPTR_CLEANUP_FUNC(htmlParserCtxt, htmlFreeParserCtxt)

/* A cell that reaches down into later rows, and is repeated in each. */
typedef struct {
    char *text;
    guint last_line;
} Span;

typedef struct Table {
    struct Table *outer;
    TokeruSheet *sheet;
    GArray *spans; /* for each column */
    GString *cell;
    bool in_cell, is_heading;
    guint line, column, column_span, row_span;
    guint cells, headings; /* that the row has so far */
    bool only_headings;    /* in the rows above */
} Table;

typedef struct {
    TokeruSheets *sheets;
    GError *error;
    Table *table;
    int depth;
    int hidden_from; /* the depth of the element that hides what is being read, or 0 */
    gsize raised_start, ruby_start;
    bool in_ruby_bracket; /* <rp> is often left open, and <rt> then ends it */

    TokeruSheet *prose;
    GString *paragraph, *title; /* the last heading, which names the next table */
    bool has_items;             /* the page has a list, and then its other lines are remarks */
    int lists;                  /* that are open */
} Page;

static bool is_one_of(const char *name, const char *names)
{
    gsize length = strlen(name);
    for (const char *at = names; (at = strstr(at + 1, name)) && length > 0;)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

bool tokeru_html_begins(const char *text)
{
    g_autofree char *start = g_strndup(text, 1024);
    return start[strspn(start, " \t\n")] == '<' &&
           g_regex_match_simple(
               "^\\s*(<\\?xml[^>]*>\\s*|<!--(?s:.*?)-->\\s*)*<(!doctype html|(html|head|meta|"
               "body|style|table|thead|tbody|tr|div|p|ul|ol|li|dl|h[1-6]|span|"
               "section|article|main|figure|google-sheets-html-origin)[\\s>])",
               start, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static const char *attribute_of(const xmlChar **attributes, const char *name)
{
    for (; attributes && attributes[0]; attributes += 2)
        if (g_str_equal((const char *)attributes[0], name))
            return attributes[1] ? (const char *)attributes[1] : "";
    return NULL;
}

static bool is_hidden(const Page *page, const char *name, const xmlChar **attributes)
{
    const char *style = attribute_of(attributes, "style");
    const char *classes = attribute_of(attributes, "class");
    return is_one_of(name, " title script style noscript template nav footer select button svg ") ||
           (g_str_equal(name, "rt") && !page->sheets->for_names) ||
           attribute_of(attributes, "hidden") ||
           (style && (strstr(style, "display:none") || strstr(style, "display: none"))) ||
           (classes && (strstr(classes, "mw-editsection") || strstr(classes, "navbox")));
}

/* Where characters go for now. */
static GString *target_of(const Page *page)
{
    return page->table && page->table->in_cell ? page->table->cell : page->paragraph;
}

static TokeruSpan span_of(const GString *text)
{
    TokeruSpan span = {text->str, text->len};
    tokeru_text_trim(&span.text, &span.length);
    return span;
}

static bool end_paragraph(Page *page, bool is_title)
{
    TokeruSpan text = span_of(page->paragraph);
    if (text.length > 0 && is_title) {
        g_autoptr(GString) reading = g_string_new(NULL);
        tokeru_ruby_split(text, g_string_truncate(page->title, 0), reading);
    }
    if (text.length > 0 && page->sheets->for_names &&
        (is_title || (page->has_items && !page->lists)))
        text = span_of(g_string_prepend(page->paragraph, "# "));
    bool put = tokeru_sheet_put(page->prose, page->prose->last_row + 1, 0, text, &page->error);
    g_string_truncate(page->paragraph, 0);
    return put;
}

static void clear_span(void *span)
{
    g_free(((Span *)span)->text);
}

static bool start_table(Page *page)
{
    TokeruSheet *sheet = tokeru_sheets_add(page->sheets, page->title->str, &page->error);
    if (!sheet)
        return false;
    g_string_truncate(page->title, 0);
    Table table = {page->table,        sheet,     g_array_new(FALSE, TRUE, sizeof(Span)),
                   g_string_new(NULL), .line = 1, .only_headings = true};
    g_array_set_clear_func(table.spans, clear_span);
    page->table = g_memdup2(&table, sizeof table);
    return true;
}

static void end_table(Page *page)
{
    g_autofree Table *table = page->table;
    page->table = table->outer;
    g_array_unref(table->spans);
    g_string_free(table->cell, TRUE);
}

/* Puts the cells that reach down to here. */
static bool put_spans(Table *table, bool to_the_end, GError **error)
{
    for (guint column = table->column; column < table->spans->len; column++) {
        const Span *span = &g_array_index(table->spans, Span, column);
        if (span->last_line < table->line && !to_the_end)
            break;
        if (span->last_line >= table->line &&
            !tokeru_sheet_put(table->sheet, table->line, column, tokeru_span_of(span->text), error))
            return false;
        table->column = column + 1;
    }
    return true;
}

static guint span_attribute(const xmlChar **attributes, const char *name)
{
    const char *digits = attribute_of(attributes, name);
    int count = digits ? tokeru_take_number(&digits) : 1;
    return CLAMP(count, 1, WIDEST_SPAN);
}

static void start_cell(Table *table, const char *name, const xmlChar **attributes)
{
    g_string_truncate(table->cell, 0);
    table->in_cell = true;
    table->is_heading = g_str_equal(name, "th");
    table->column_span = span_attribute(attributes, "colspan");
    table->row_span = span_attribute(attributes, "rowspan");
}

static bool end_cell(Page *page, Table *table)
{
    table->in_cell = false;
    /* Around a board or numbers, headings are labels. */
    if (table->is_heading && !page->sheets->for_names)
        return true;
    if (!put_spans(table, false, &page->error))
        return false;
    table->cells++;
    table->headings += table->is_heading;
    /* A cell across a whole row is the title of the rows below it. */
    if (page->sheets->for_names && table->column == 0 && table->column_span > 1 &&
        table->column_span >= table->sheet->width && table->sheet->rows > 0)
        g_string_prepend(table->cell, "# ");
    TokeruSpan text = span_of(table->cell);
    if (!tokeru_sheet_put(table->sheet, table->line, table->column, text, &page->error))
        return false;
    guint end = MIN(table->column + table->column_span, TOKERU_DELIMITED_COLUMN_LIMIT);
    for (guint column = table->column; table->row_span > 1 && column < MIN(end, WIDEST_SPAN);
         column++) {
        g_array_set_size(table->spans, MAX(table->spans->len, column + 1));
        Span *span = &g_array_index(table->spans, Span, column);
        clear_span(span);
        *span = (Span){column == table->column ? g_strndup(text.text, text.length) : NULL,
                       table->line + table->row_span - 1};
    }
    table->column = end;
    return true;
}

/* Of several rows of headings the last is the header: those above it name groups of columns. */
static bool end_row(Table *table, GError **error)
{
    if (table->cells == 0)
        return true;
    if (!put_spans(table, true, error))
        return false;
    TokeruSheet *sheet = table->sheet;
    bool is_header = table->only_headings && table->headings == table->cells;
    if (is_header && sheet->rows > 1 && sheet->last_row == table->line) {
        g_autofree char *row = g_strdup(strrchr(sheet->text->str, '\n') + 1);
        g_string_truncate(sheet->text, 0);
        g_string_append_printf(sheet->text, "%*s%s", table->line - 1, "", row);
        memset(sheet->text->str, '\n', table->line - 1);
        sheet->first_line = table->line;
        sheet->rows = 1;
    }
    sheet->has_header |= is_header;
    table->only_headings = is_header && table->line < DEEPEST_NESTING;
    table->line++;
    table->column = table->cells = table->headings = 0;
    return true;
}

static bool is_block(const char *name)
{
    return is_one_of(name, " br p div li dt dd ul ol dl h1 h2 h3 h4 h5 h6 caption pre hr table "
                           "section article blockquote ");
}

static bool break_text(Page *page, const char *name, bool at_end)
{
    if (target_of(page) == page->paragraph)
        return end_paragraph(page, at_end && (g_str_equal(name, "caption") ||
                                              (name[0] == 'h' && g_ascii_isdigit(name[1]))));
    if (!g_str_has_suffix(page->table->cell->str, " "))
        g_string_append_c(page->table->cell, ' ');
    return true;
}

static bool start_element(Page *page, const char *name, const xmlChar **attributes)
{
    if (page->table && is_one_of(name, " td th ")) {
        start_cell(page->table, name, attributes);
        return true;
    }
    GString *text = target_of(page);
    page->in_ruby_bracket = g_str_equal(name, "rp");
    if (g_str_equal(name, "sup")) {
        page->raised_start = text->len;
    } else if (g_str_equal(name, "ruby")) {
        page->ruby_start = text->len;
    } else if (g_str_equal(name, "rt") && page->ruby_start <= text->len &&
               (text->str[page->ruby_start] & 0xC0) != 0x80) {
        g_string_insert(text, (gssize)page->ruby_start, TOKERU_RUBY_BASE);
        g_string_append(text, TOKERU_RUBY_READING);
    } else if (is_block(name) && !break_text(page, name, false)) {
        return false;
    }
    page->lists += g_str_equal(name, "li");
    return !g_str_equal(name, "table") || start_table(page);
}

/* Raised text is a footnote's mark, but after a digit it may be a power, which must not join it. */
static void end_raised(GString *text, gsize start)
{
    if (start >= text->len || (text->str[start] & 0xC0) == 0x80)
        return;
    if (start > 0 && g_ascii_isdigit(text->str[start - 1]) && g_ascii_isalnum(text->str[start]))
        g_string_insert(text, (gssize)start, g_ascii_isdigit(text->str[start]) ? "^" : "");
    else
        g_string_truncate(text, start);
}

static bool end_element(Page *page, const char *name)
{
    Table *table = page->table;
    page->in_ruby_bracket = false;
    if (table && is_one_of(name, " td th "))
        return !table->in_cell || end_cell(page, table);
    if (table && g_str_equal(name, "tr"))
        return end_row(table, &page->error);
    if (g_str_equal(name, "sup"))
        end_raised(target_of(page), page->raised_start);
    else if (g_str_equal(name, "rt"))
        page->ruby_start = g_string_append(target_of(page), TOKERU_RUBY_END)->len;
    else if (is_block(name) && !break_text(page, name, true))
        return false;
    page->lists -= g_str_equal(name, "li");
    if (table && g_str_equal(name, "table"))
        end_table(page);
    return true;
}

static void on_start(void *context, const xmlChar *name, const xmlChar **attributes)
{
    Page *page = ((htmlParserCtxt *)context)->_private;
    if (page->error)
        return;
    if (++page->depth > DEEPEST_NESTING)
        tokeru_fail(&page->error, TOKERU_ERROR_LIMIT,
                    _("the nesting is deeper than the limit of %d levels"), DEEPEST_NESTING);
    else if (!page->hidden_from && is_hidden(page, (const char *)name, attributes))
        page->hidden_from = page->depth;
    else if (!page->hidden_from && tokeru_text_check_running(page->sheets->progress, &page->error))
        start_element(page, (const char *)name, attributes);
    if (page->error)
        xmlStopParser(context);
}

static void on_end(void *context, const xmlChar *name)
{
    Page *page = ((htmlParserCtxt *)context)->_private;
    if (!page->error && !page->hidden_from)
        end_element(page, (const char *)name);
    if (page->hidden_from == page->depth--)
        page->hidden_from = 0;
}

static void on_characters(void *context, const xmlChar *characters, int length)
{
    Page *page = ((htmlParserCtxt *)context)->_private;
    GString *text = target_of(page);
    for (int i = 0; !page->hidden_from && !page->in_ruby_bracket && i < length; i++)
        if (characters[i] > ' ' || (text->len > 0 && text->str[text->len - 1] != ' '))
            g_string_append_c(text, (char)MAX(characters[i], ' '));
}

bool tokeru_html_read(const TokeruText *text, TokeruSheets *sheets, GError **error)
{
    if (!tokeru_text_check_size(text->length, TOKERU_HTML_LIMIT, error))
        return false;
    xmlInitParser();
    g_autoptr(htmlParserCtxt) context = htmlNewParserCtxt();
    g_autoptr(GString) paragraph = g_string_new(NULL);
    g_autoptr(GString) title = g_string_new(NULL);
    Page page = {sheets, .prose = tokeru_sheets_add_prose(sheets), .paragraph = paragraph,
                 .title = title,
                 .has_items = strcasestr(text->text, "<li>") || strcasestr(text->text, "<li ")};
    *context->sax = (htmlSAXHandler){.startElement = on_start,
                                     .endElement = on_end,
                                     .characters = on_characters,
                                     .ignorableWhitespace = on_characters};
    context->_private = &page;
    htmlCtxtReadMemory(context, text->text, (int)text->length, NULL, "UTF-8",
                       HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                           HTML_PARSE_IGNORE_ENC);
    while (page.table)
        end_table(&page);
    if (!page.error && end_paragraph(&page, false))
        return true;
    g_propagate_error(error, page.error);
    return false;
}
