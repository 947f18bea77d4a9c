#include "formats/gomoku/diagram.h"

#include "formats/error.h"
#include "formats/gomoku/diagram-line.h"
#include "formats/gomoku/record.h"
#include "formats/text/text.h"

#include <glib/gi18n-lib.h>

#define LINES_BETWEEN_CHECKS 256

typedef struct {
    guint line, offset; /* `offset` is into the stones */
    int width;
    int groups;  /* where the line could be a whole diagram, its rows; otherwise 1 */
    bool uneven; /* those rows differ in length */
    bool after_text;
    guint gap;   /* the blank or ruled lines above it */
    guint title; /* where the first text above it starts, plus one; or 0 */
} Row;

typedef struct {
    const char *text;
    TokeruGomokuLineReader lines;
    GArray *rows;
    GPtrArray *figures;
    bool has_dots;
    Row next;      /* what has been seen since the last row */
    guint block;   /* how many rows lie directly above */
    guint doubted; /* how many of them are dashes, with no sure row among them */
} Reader;

static Row *row_at(const Reader *reader, guint index)
{
    return &g_array_index(reader->rows, Row, index);
}

/* Finds how the file marks its empty points. */
static void survey(Reader *reader)
{
    bool marked = false, framed_left = true, framed_right = true;
    for (TokeruLine at = tokeru_lines(reader->text); !reader->has_dots && tokeru_line_next(&at);) {
        TokeruGomokuLine line = tokeru_gomoku_line_read(&reader->lines, at.start, at.length);
        g_byte_array_set_size(reader->lines.stones, 0);
        if (line.kind == TOKERU_GOMOKU_LINE_ROW) {
            reader->has_dots = line.dots > 0;
            marked |= line.dots + line.dashes > 0;
            framed_left &= line.bar_before;
            framed_right &= line.bar_after;
        }
    }
    reader->lines.blank_fields = !marked;
    reader->lines.framed_left = framed_left;
    reader->lines.framed_right = framed_right;
    reader->lines.row_letter = '\0';
}

/* Whether the rows directly above are that wide, and too few for a square. */
static bool awaits_row(const Reader *reader, int width)
{
    return reader->block > reader->doubted && reader->block < (guint)width &&
           row_at(reader, reader->rows->len - 1)->width == width;
}

static bool dashes_are_row(const Reader *reader, int width)
{
    if (reader->has_dots)
        return awaits_row(reader, width);
    return reader->block == 0 || row_at(reader, reader->rows->len - 1)->width == width;
}

/* The dashes above turn out to have been a frame. */
static void drop_doubted(Reader *reader)
{
    reader->next = *row_at(reader, reader->rows->len - reader->doubted);
    reader->next.gap++;
    g_array_set_size(reader->rows, reader->rows->len - reader->doubted);
    reader->block = reader->doubted = 0;
}

static void add_row(Reader *reader, const TokeruGomokuLine *line, gsize number)
{
    if (reader->doubted && row_at(reader, reader->rows->len - 1)->width != line->width)
        drop_doubted(reader);
    Row row = reader->next;
    row.line = number;
    row.offset = reader->lines.stones->len - line->width;
    row.width = line->width;
    row.groups = line->shortest_group > 1 ? line->groups : 1;
    row.uneven = line->shortest_group * line->groups != line->width;
    g_array_append_val(reader->rows, row);
    bool doubted = line->kind == TOKERU_GOMOKU_LINE_DASHES && reader->doubted == reader->block;
    reader->doubted = doubted ? reader->doubted + 1 : 0;
    reader->block++;
    reader->next = (Row){0};
}

static bool take_line(Reader *reader, const TokeruLine *at, GError **error)
{
    TokeruGomokuLine line = tokeru_gomoku_line_read(&reader->lines, at->start, at->length);
    bool is_text = line.kind == TOKERU_GOMOKU_LINE_TEXT;
    if (line.kind == TOKERU_GOMOKU_LINE_BAD_ROW ||
        (is_text && line.stranger && *at->start != '#' &&
         awaits_row(reader, line.width + line.strangers))) {
        g_autofree char *shown =
            tokeru_excerpt(line.stranger, g_utf8_next_char(line.stranger) - line.stranger);
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“%s” is not O, X or a dot"), shown);
    }
    if (line.kind == TOKERU_GOMOKU_LINE_ROW ||
        (line.kind == TOKERU_GOMOKU_LINE_DASHES && dashes_are_row(reader, line.width))) {
        add_row(reader, &line, at->number);
        return reader->rows->len <= TOKERU_GOMOKU_MOST_DIAGRAM_ROWS ||
               tokeru_fail_past_limit(error, 0, _("a file may hold up to %s rows"),
                                      TOKERU_GOMOKU_MOST_DIAGRAM_ROWS);
    }
    if (reader->doubted == 1)
        drop_doubted(reader);
    reader->block = reader->doubted = 0;
    reader->next.gap++;
    reader->next.after_text |= is_text;
    /* The labels of columns have no two letters side by side. */
    bool is_title = is_text && line.stranger && g_unichar_isalpha(g_utf8_get_char(line.stranger)) &&
                    !strchr(" \t,;|b", g_ascii_tolower(*g_utf8_next_char(line.stranger)));
    if (is_title)
        reader->next.title = at->start - reader->text + 1;
    return true;
}

/* Past the rows that follow row `first` without a gap. */
static guint end_of_block(const Reader *reader, guint first)
{
    guint end = first + 1;
    while (end < reader->rows->len && row_at(reader, end)->gap == 0)
        end++;
    return end;
}

static bool can_continue(const Reader *reader, guint index)
{
    return index < reader->rows->len && !row_at(reader, index)->after_text;
}

static guint end_of_diagram(const Reader *reader, guint first)
{
    const Row *top = row_at(reader, first);
    guint end = end_of_block(reader, first), next = end;
    if (end == first + 1 && top->groups == 1) {
        while (can_continue(reader, next) && end_of_block(reader, next) == next + 1 &&
               row_at(reader, next)->gap <= row_at(reader, end)->gap)
            next++;
        end = next;
    }
    guint square = first + MIN(top->width, TOKERU_GOMOKU_MAX_DIAGRAM_SIZE);
    while (next < square && can_continue(reader, next) && row_at(reader, next)->width == top->width)
        next = end_of_block(reader, next);
    return next == square ? square : end;
}

static void free_figure(void *data)
{
    TokeruGomokuFigure *figure = data;
    tokeru_gomoku_diagram_free(figure->diagram);
    g_free(figure->title);
    g_free(figure);
}

static TokeruGomokuDiagram *add_figure(Reader *reader, const Row *top, int width, int height,
                                       GError **error)
{
    if (MAX(width, height) > TOKERU_GOMOKU_MAX_DIAGRAM_SIZE) {
        tokeru_fail_at_line(error, TOKERU_ERROR_LIMIT, top->line,
                            _("the diagram is %dx%d, and the limit is 1000x1000"), width, height);
        return NULL;
    }
    if (reader->figures->len == TOKERU_GOMOKU_MOST_ENTRIES) {
        tokeru_fail_past_limit(error, top->line, _("a file may hold up to %s diagrams"),
                               TOKERU_GOMOKU_MOST_ENTRIES);
        return NULL;
    }
    TokeruGomokuFigure *figure = g_new0(TokeruGomokuFigure, 1);
    figure->diagram = tokeru_gomoku_diagram_new(width, height);
    figure->line = top->line;
    if (top->title) {
        const char *title = reader->text + top->title - 1;
        title += strspn(title, "# \t");
        figure->title = g_strchomp(tokeru_excerpt(title, (gssize)strcspn(title, "\n")));
    }
    g_ptr_array_add(reader->figures, figure);
    return figure->diagram;
}

static bool add_line_as_figure(Reader *reader, const Row *row, GError **error)
{
    if (row->uneven && row->groups > 1)
        return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, row->line,
                                   _("the rows on this line differ in length"));
    TokeruGomokuDiagram *diagram =
        add_figure(reader, row, row->width / row->groups, row->groups, error);
    if (diagram)
        memcpy(diagram->stones, reader->lines.stones->data + row->offset, row->width);
    return diagram;
}

/* The width of most rows, if most agree, so that a wrong first row gets the blame itself. */
static int find_usual_width(const Row *rows, int count)
{
    int width = rows[0].width, lead = 0;
    for (int i = 0; i < count; i++) {
        width = lead == 0 ? rows[i].width : width;
        lead += rows[i].width == width ? 1 : -1;
    }
    return width;
}

static bool add_rows_as_figures(Reader *reader, const Row *rows, int count, GError **error)
{
    int width = find_usual_width(rows, count), grouped = 0;
    while (grouped < count && rows[grouped].groups > 1)
        grouped++;
    if (grouped == count && count != width) {
        for (int i = 0; i < count; i++)
            if (!add_line_as_figure(reader, &rows[i], error))
                return false;
        return true;
    }
    for (int i = 0; i < count; i++)
        if (rows[i].width != width)
            return tokeru_fail_at_line(
                error, TOKERU_ERROR_INVALID, rows[i].line,
                _("this row has a length of %d, where the diagram is %d wide"), rows[i].width,
                width);
    TokeruGomokuDiagram *diagram = add_figure(reader, rows, width, count, error);
    for (int i = 0; diagram && i < count; i++)
        memcpy(diagram->stones + i * width, reader->lines.stones->data + rows[i].offset, width);
    return diagram;
}

static bool read_figures(Reader *reader, TokeruProgress *progress, GError **error)
{
    survey(reader);
    for (TokeruLine at = tokeru_lines(reader->text); tokeru_line_next(&at);) {
        if (at.number % LINES_BETWEEN_CHECKS == 0 && !tokeru_text_check_running(progress, error))
            return false;
        if (!take_line(reader, &at, error))
            return tokeru_blame_line(at.number, error);
    }
    if (reader->doubted == 1)
        drop_doubted(reader);
    for (guint first = 0, end = 0; first < reader->rows->len; first = end) {
        end = end_of_diagram(reader, first);
        if (!add_rows_as_figures(reader, row_at(reader, first), (int)(end - first), error))
            return false;
    }
    return reader->figures->len > 0 ||
           tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("there is no diagram of O, X and dots here, and no move list or record"));
}

GPtrArray *tokeru_gomoku_diagrams_read(const char *text, TokeruProgress *progress, GError **error)
{
    g_autofree char *folded = g_strdup(text);
    tokeru_text_fold_width(folded);
    g_autoptr(GByteArray) stones = g_byte_array_new();
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_autoptr(GPtrArray) figures = g_ptr_array_new_with_free_func(free_figure);
    Reader reader = {.text = folded, .lines.stones = stones, .rows = rows, .figures = figures};
    return read_figures(&reader, progress, error) ? g_steal_pointer(&figures) : NULL;
}

bool tokeru_gomoku_is_diagram(const char *text)
{
    g_autofree char *folded = g_strdup(text);
    tokeru_text_fold_width(folded);
    g_autoptr(GByteArray) stones = g_byte_array_new();
    TokeruGomokuLineReader reader = {.stones = stones};
    int balance = 0;
    for (TokeruLine at = tokeru_lines(folded); tokeru_line_next(&at);) {
        TokeruGomokuLineKind kind = tokeru_gomoku_line_read(&reader, at.start, at.length).kind;
        balance += (kind == TOKERU_GOMOKU_LINE_ROW) - (kind == TOKERU_GOMOKU_LINE_TEXT);
    }
    return balance > 0 && memchr(stones->data, TOKERU_GOMOKU_BLACK, stones->len);
}

bool tokeru_gomoku_diagram_to_position(const TokeruGomokuDiagram *diagram, TokeruGomokuRules rules,
                                       TokeruGomokuPosition *position)
{
    rules.width = diagram->width;
    rules.height = diagram->height;
    if (MIN(rules.width, rules.height) < TOKERU_GOMOKU_MIN_SIZE ||
        MAX(rules.width, rules.height) > TOKERU_GOMOKU_MAX_SIZE)
        return false;
    tokeru_gomoku_position_init(position, rules);
    int lead = 0;
    for (int i = 0; i < rules.width * rules.height; i++) {
        uint8_t stone = diagram->stones[i];
        position->stones[tokeru_gomoku_point(i % rules.width, i / rules.width)] = stone;
        lead += (stone == TOKERU_GOMOKU_BLACK) - (stone == TOKERU_GOMOKU_WHITE);
    }
    position->to_move = lead > 0 ? TOKERU_GOMOKU_WHITE : TOKERU_GOMOKU_BLACK;
    return true;
}

char *tokeru_gomoku_diagram_write(const TokeruGomokuDiagram *diagram)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < diagram->width * diagram->height; i++) {
        g_string_append_c(text, ".XO"[diagram->stones[i]]);
        if ((i + 1) % diagram->width == 0)
            g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

char *tokeru_gomoku_position_write_diagram(const TokeruGomokuPosition *position)
{
    GString *text = g_string_new(NULL);
    for (int row = 0; row < position->rules.height; row++) {
        g_string_append_printf(text, "%2d", position->rules.height - row);
        for (int column = 0; column < position->rules.width; column++)
            g_string_append_printf(text, " %c",
                                   ".XO"[position->stones[tokeru_gomoku_point(column, row)]]);
        g_string_append_c(text, '\n');
    }
    g_string_append(text, "  ");
    for (int column = 0; column < position->rules.width; column++)
        g_string_append_printf(text, " %c", 'a' + column);
    g_string_append_c(text, '\n');
    return g_string_free(text, FALSE);
}
