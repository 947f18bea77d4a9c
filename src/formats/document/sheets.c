#include "formats/document/sheets.h"

#include "formats/error.h"

#include <glib/gi18n-lib.h>

#define MOST_SHEETS 2000
#define MOST_SHEETS_TRIED 32
#define MOST_SHEETS_IN_A_MESSAGE 30

/* Empty cells this near the corner may be the edge of a board. Further out they are formatting. */
#define FARTHEST_EMPTY_CELL 256

static void sheet_free(void *data)
{
    TokeruSheet *sheet = data;
    g_free(sheet->name);
    if (sheet->text)
        g_string_free(sheet->text, TRUE);
    g_free(sheet);
}

void tokeru_sheets_clear(TokeruSheets *sheets)
{
    g_clear_pointer(&sheets->all, g_ptr_array_unref);
}

static guint count_of(const TokeruSheets *sheets)
{
    return sheets->all ? sheets->all->len : 0;
}

static TokeruSheet *sheet_at(const TokeruSheets *sheets, guint index)
{
    return sheets->all->pdata[index];
}

TokeruSheet *tokeru_sheets_add(TokeruSheets *sheets, const char *name, GError **error)
{
    if (count_of(sheets) == MOST_SHEETS) {
        tokeru_fail_past_limit(error, 0, _("the file has more tables than the limit of %s"),
                               MOST_SHEETS);
        return NULL;
    }
    if (!sheets->all)
        sheets->all = g_ptr_array_new_with_free_func(sheet_free);
    TokeruSheet *sheet = g_new(TokeruSheet, 1);
    *sheet = (TokeruSheet){
        .owner = sheets,
        .name = *name ? tokeru_excerpt(name, -1)
                      : g_strdup_printf(_("Table %u"), sheets->all->len + sheets->is_workbook),
        .first_line = 1,
        .text = g_string_new(NULL),
        .line = 1,
    };
    g_ptr_array_add(sheets->all, sheet);
    return sheet;
}

TokeruSheet *tokeru_sheets_add_prose(TokeruSheets *sheets)
{
    TokeruSheet *prose = tokeru_sheets_add(sheets, _("Text outside tables"), NULL);
    prose->is_prose = true;
    return prose;
}

/* A name wins over a number, since sheets are also called 2024. */
static TokeruSheet *find_wanted(const TokeruSheets *sheets)
{
    for (guint i = 0; i < count_of(sheets); i++)
        if (g_ascii_strcasecmp(sheet_at(sheets, i)->name, sheets->wanted) == 0)
            return sheet_at(sheets, i);
    guint64 number = 0;
    return count_of(sheets) > 0 && g_ascii_string_to_unsigned(sheets->wanted, 10, 1,
                                                              count_of(sheets), &number, NULL)
               ? sheet_at(sheets, number - 1)
               : NULL;
}

/* A cover sheet has one line of words. */
static bool will_do(const TokeruSheet *sheet)
{
    return !sheet->is_hidden &&
           (sheet->owner->for_names ? sheet->rows_with_words > 1 : sheet->rows > 0);
}

bool tokeru_sheet_is_needed(const TokeruSheet *sheet)
{
    const TokeruSheets *sheets = sheet->owner;
    if (sheets->wanted)
        return find_wanted(sheets) == sheet;
    for (guint i = 0; sheet_at(sheets, i) != sheet; i++)
        if (i == MOST_SHEETS_TRIED || will_do(sheet_at(sheets, i)))
            return false;
    return !sheet->is_hidden;
}

static void append_repeated(GString *text, char sign, gsize count)
{
    for (; count > 0; count--)
        g_string_append_c(text, sign);
}

static void move_to(TokeruSheet *sheet, guint line, guint column)
{
    if (line > sheet->line) {
        append_repeated(sheet->text, '\n', line - sheet->line);
        sheet->line = line;
        sheet->column = 0;
    }
    append_repeated(sheet->text, '\t', column - sheet->column);
    sheet->column = column;
}

/* Line breaks and tabs become spaces, so that a line is a row. Returns whether it has letters. */
static bool append_cell(GString *text, TokeruSpan cell, bool quoted)
{
    bool has_letters = false;
    append_repeated(text, '"', quoted);
    for (gsize i = 0; i < cell.length; i++) {
        guint8 byte = cell.text[i];
        has_letters |= byte >= 0x80 || g_ascii_isalpha(byte);
        append_repeated(text, (char)MAX(byte, ' '), 1 + (quoted && byte == '"'));
    }
    append_repeated(text, '"', quoted);
    return has_letters;
}

static bool check_place(const TokeruSheet *sheet, guint line, guint column, GError **error)
{
    if (line > TOKERU_TEXT_LINE_LIMIT)
        return tokeru_fail_past_limit(error, 0, _("the file has more lines than the limit of %s"),
                                      TOKERU_TEXT_LINE_LIMIT);
    if (column >= TOKERU_DELIMITED_COLUMN_LIMIT)
        return tokeru_fail_past_limit(error, line, _("a row has more cells than the limit of %s"),
                                      TOKERU_DELIMITED_COLUMN_LIMIT);
    return line > sheet->last_row || (line == sheet->last_row && column > sheet->column) ||
           tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, line,
                               _("the cells are out of order: the file is damaged"));
}

static void extend_block(TokeruSheet *sheet, guint line, guint column, bool is_empty)
{
    bool follows_title = sheet->block.cells == 1 && !sheet->block.empty && line > sheet->block.top;
    if (sheet->block.cells == 0 || follows_title) {
        sheet->block.top = line;
        sheet->block.left = column;
        sheet->block.cells = 0;
    }
    sheet->block.left = MIN(sheet->block.left, column);
    sheet->block.cells++;
    sheet->block.empty += is_empty;
}

bool tokeru_sheet_put(TokeruSheet *sheet, guint line, guint column, TokeruSpan cell, GError **error)
{
    tokeru_text_trim(&cell.text, &cell.length);
    if (cell.length == 0 && (line > FARTHEST_EMPTY_CELL || column > FARTHEST_EMPTY_CELL))
        return true;
    if (cell.length > 0 && !check_place(sheet, line, column, error))
        return false;
    extend_block(sheet, line, column, cell.length == 0);
    sheet->height = MAX(sheet->height, line);
    sheet->width = MAX(sheet->width, column + 1);
    if (cell.length == 0)
        return true;

    gsize size_before = sheet->text->len;
    move_to(sheet, line, column);
    if (append_cell(sheet->text, cell, cell.text[0] == '"' && !sheet->is_prose)) {
        sheet->rows_with_words += line != sheet->last_row_with_words;
        sheet->last_row_with_words = line;
    }
    sheet->rows += line != sheet->last_row;
    sheet->last_row = line;
    sheet->owner->size += sheet->text->len - size_before;
    return sheet->owner->size <= TOKERU_SHEETS_LIMIT ||
           tokeru_fail_past_limit(error, 0, _("the cells hold more text than the limit of %s MB"),
                                  TOKERU_SHEETS_LIMIT / TOKERU_MEGABYTE);
}

/* The first line that has cells. */
static TokeruSpan header_of(const TokeruSheet *sheet)
{
    const char *start = sheet->text->str + MIN(sheet->first_line - 1, sheet->text->len);
    return (TokeruSpan){start, sheet->has_header ? strcspn(start, "\n") : 0};
}

static bool join(TokeruSheet *sheet, const TokeruSheet *later)
{
    TokeruSpan header = header_of(later);
    if (header.length == 0 || header_of(sheet).length != header.length ||
        memcmp(header_of(sheet).text, header.text, header.length) != 0)
        return false;
    move_to(sheet, MAX(later->first_line, sheet->line + 1), 0);
    g_string_append(sheet->text, header.text + header.length);
    sheet->line += later->line - later->first_line;
    sheet->rows += later->rows - 1;
    return true;
}

/* Drops the tables of a page that are empty, and joins those that go on from another. */
static void tidy(TokeruSheets *sheets)
{
    g_ptr_array_add(sheets->all, g_ptr_array_steal_index(sheets->all, 0));
    for (guint i = 0; i < count_of(sheets);) {
        bool gone = sheet_at(sheets, i)->rows == 0;
        for (guint j = 0; j < i && !gone && sheets->for_names; j++)
            gone = join(sheet_at(sheets, j), sheet_at(sheets, i));
        if (gone)
            g_ptr_array_remove_index(sheets->all, i);
        else
            i++;
    }
}

static guint merit_of(const TokeruSheet *sheet)
{
    if (sheet->owner->is_workbook)
        return will_do(sheet) ? 2 : sheet->rows > 0;
    /* One row among lines of names is more likely the layout of the page. */
    if (sheet->is_prose)
        return sheet->owner->for_names && sheet->rows > 2 ? 3 : 1;
    return 2 * sheet->rows;
}

static TokeruSheet *find_likeliest(const TokeruSheets *sheets)
{
    TokeruSheet *best = NULL;
    for (guint i = 0; i < count_of(sheets); i++)
        if (!best || merit_of(sheet_at(sheets, i)) > merit_of(best))
            best = sheet_at(sheets, i);
    return best;
}

static char *list_names(const TokeruSheets *sheets)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < MIN(count_of(sheets), MOST_SHEETS_IN_A_MESSAGE); i++)
        g_string_append_printf(list, "%s%u “%s”", i ? ", " : "", i + 1, sheet_at(sheets, i)->name);
    g_string_append(list, count_of(sheets) > MOST_SHEETS_IN_A_MESSAGE ? ", …" : "");
    return g_string_free(list, FALSE);
}

/* A workbook names an empty cell only if it has a border or a fill. Where those and the values
 * fill a rectangle, that is the board, wherever in the sheet it was drawn. */
static bool has_drawn_frame(const TokeruSheet *sheet)
{
    return sheet->owner->is_workbook && sheet->block.empty > 0 &&
           sheet->block.cells ==
               (sheet->width - sheet->block.left) * (sheet->height - sheet->block.top + 1);
}

/* Gives every row the same number of cells, as a spreadsheet does when it is copied. */
static void square_off(TokeruSheet *sheet)
{
    if ((guint64)sheet->width * sheet->height > TOKERU_SHEETS_LIMIT)
        return;
    move_to(sheet, MAX(sheet->height, sheet->line) + 1, 0);
    bool is_framed = has_drawn_frame(sheet);
    guint top = is_framed ? sheet->block.top : sheet->first_line;
    GString *square = g_string_sized_new(sheet->text->len);
    for (TokeruLine line = tokeru_lines(sheet->text->str); tokeru_line_next(&line);) {
        guint cells = 1;
        for (gsize i = 0; i < line.length; i++)
            cells += line.start[i] == '\t';
        gsize start = square->len;
        g_string_append_len(square, line.start, (gssize)line.length);
        append_repeated(square, '\t', line.number < top ? 0 : sheet->width - cells);
        if (is_framed && line.number >= top)
            g_string_erase(square, (gssize)start, sheet->block.left);
        g_string_append_c(square, '\n');
    }
    g_string_free(sheet->text, TRUE);
    sheet->text = square;
}

static TokeruText *text_of(TokeruSheet *sheet)
{
    const TokeruSheets *sheets = sheet->owner;
    if (!sheets->for_names && !sheet->is_prose)
        square_off(sheet);
    TokeruText *text = tokeru_text_new(g_steal_pointer(&sheet->text), NULL);
    text->is_table = !sheet->is_prose;
    text->has_header = sheet->has_header;
    text->sheets = g_new0(char *, count_of(sheets) + 1);
    guint tables = 0;
    for (guint i = 0; i < count_of(sheets); i++) {
        text->sheets[i] = g_strdup(sheet_at(sheets, i)->name);
        text->sheet = sheet_at(sheets, i) == sheet ? (int)i : text->sheet;
        tables += !sheet_at(sheets, i)->is_hidden &&
                  (!sheet_at(sheets, i)->is_prose || sheet_at(sheets, i)->rows > 1);
    }
    g_autofree char *names = list_names(sheets);
    if (tables > 1 && !sheets->wanted)
        text->notice = g_strdup_printf(_("Only “%s” is read, of %s."), sheet->name, names);
    return text;
}

TokeruText *tokeru_sheets_take(TokeruSheets *sheets, GError **error)
{
    if (!sheets->is_workbook)
        tidy(sheets);
    TokeruSheet *sheet = sheets->wanted ? find_wanted(sheets) : find_likeliest(sheets);
    if (sheet && sheet->rows > 0)
        return text_of(sheet);
    g_autofree char *names = list_names(sheets);
    g_autofree char *wanted = tokeru_excerpt(sheets->wanted ? sheets->wanted : "", -1);
    if (!sheets->wanted || !*names)
        tokeru_fail(error, TOKERU_ERROR_INVALID,
                    _("no cell holds a value; colours and pictures are not read"));
    else if (sheet)
        tokeru_fail(error, TOKERU_ERROR_INVALID, _("the sheet “%s” is empty"), sheet->name);
    else
        tokeru_fail(error, TOKERU_ERROR_INVALID, _("there is no sheet “%s”; the sheets are %s"),
                    wanted, names);
    return NULL;
}
