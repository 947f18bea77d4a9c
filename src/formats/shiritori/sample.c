#include "formats/shiritori/sample.h"

#include "formats/shiritori/clues.h"

#define SAMPLE_ROWS 200
#define SAMPLE_CELL_BYTES 400
#define MOST_TITLES 12
#define DIGITS "0123456789"

typedef struct {
    GPtrArray *rows; /* GStrv */
    gsize lines[SAMPLE_ROWS];
    guint width;
    guint visited;
} Rows;

static char *copy_cell(TokeruSpan cell)
{
    tokeru_text_trim(&cell.text, &cell.length);
    if (cell.length > SAMPLE_CELL_BYTES)
        cell.length = g_utf8_prev_char(cell.text + SAMPLE_CELL_BYTES) - cell.text;
    return g_strdelimit(g_strndup(cell.text, cell.length), "\n\t", ' ');
}

static bool take_row(const TokeruShiritoriRow *row, void *user_data, GError **error)
{
    Rows *rows = user_data;
    if (row->kind == TOKERU_SHIRITORI_ROW_FIELDS) {
        guint count = MIN(row->count, TOKERU_SHIRITORI_MOST_FIELDS);
        char **cells = g_new0(char *, TOKERU_SHIRITORI_MOST_FIELDS + 1);
        for (guint i = 0; i < count; i++) {
            cells[i] = copy_cell(row->cells[i]);
            rows->width = *cells[i] ? MAX(rows->width, i + 1) : rows->width;
        }
        rows->lines[rows->rows->len] = row->line;
        g_ptr_array_add(rows->rows, cells);
    }
    return rows->rows->len < SAMPLE_ROWS && ++rows->visited < SAMPLE_ROWS * SAMPLE_ROWS;
}

static void square_off(Rows *rows)
{
    for (guint i = 0; i < rows->rows->len; i++) {
        char **cells = rows->rows->pdata[i];
        for (guint j = 0; j < rows->width; j++)
            cells[j] = cells[j] ? cells[j] : g_strdup("");
        for (guint j = rows->width; cells[j]; j++)
            g_clear_pointer(&cells[j], g_free);
    }
}

static const char *cell_at(const Rows *rows, guint row, guint column)
{
    return ((char **)rows->rows->pdata[row])[column];
}

static TokeruShiritoriContent content_at(const Rows *rows, guint row, guint column)
{
    return tokeru_shiritori_content_of(tokeru_span_of(cell_at(rows, row, column)));
}

static guint filled_cells(const Rows *rows, guint row)
{
    guint filled = 0;
    for (guint i = 0; i < rows->width; i++)
        filled += *cell_at(rows, row, i) != '\0';
    return filled;
}

static bool is_same_label(const char *a, const char *b)
{
    return b && *b && g_ascii_strcasecmp(a, b) == 0;
}

static bool is_chosen(const char *cell, const TokeruShiritoriChoices *choices)
{
    bool number = cell[strspn(cell, DIGITS)] == '\0';
    return !number && (is_same_label(cell, choices->name) || is_same_label(cell, choices->reading));
}

static bool is_year(const char *cell)
{
    return strspn(cell, DIGITS) == 4 &&
           (strncmp(cell, "19", 2) == 0 || strncmp(cell, "20", 2) == 0) &&
           (!cell[4] || g_str_has_prefix(cell + 4, "年")) && strlen(cell) <= strlen("2000年度");
}

static bool has_years(const Rows *rows, guint row)
{
    guint years = 0;
    for (guint column = 0; column < rows->width; column++)
        years += is_year(cell_at(rows, row, column));
    return years > 1;
}

static bool has_letters(const char *cell)
{
    for (; *cell; cell = g_utf8_next_char(cell))
        if (g_unichar_isalpha(g_utf8_get_char(cell)))
            return true;
    return false;
}

/* No.1 above No.2 is data, whatever its words. */
static bool counts_on(const Rows *rows, guint row, guint column)
{
    const char *cell = cell_at(rows, row, column);
    gsize stem = strcspn(cell, DIGITS);
    if (!cell[stem] || row + 1 == rows->rows->len)
        return false;
    const char *below = cell_at(rows, row + 1, column);
    return strncmp(cell, below, stem) == 0 && g_ascii_isdigit(below[stem]);
}

/* How many cells are usual headings. A heading that was chosen, or is plainly that of names, counts
 * as two. */
static guint count_known_headings(const Rows *rows, guint row,
                                  const TokeruShiritoriChoices *choices, bool chosen_only)
{
    guint known = 0;
    guint names = 0;
    for (guint i = 0; i < rows->width; i++) {
        const char *cell = cell_at(rows, row, i);
        if (is_chosen(cell, choices))
            return 2;
        TokeruShiritoriLabel label = tokeru_shiritori_label_of(tokeru_span_of(cell));
        if (g_ascii_isdigit(*cell) && content_at(rows, row, i) == TOKERU_SHIRITORI_CONTENT_DATA)
            known -= known > 0 && !(is_year(cell) && has_years(rows, row));
        else if (!chosen_only && label && !counts_on(rows, row, i))
            known++;
        /* Alone, Country may as well begin a list of kinds of music. */
        names += rows->width > 1 ? tokeru_shiritori_is_heading_of_names(cell)
                                 : label == TOKERU_SHIRITORI_LABEL_NAME;
    }
    return known > 0 ? known + names : 0;
}

static bool column_stands_out(const Rows *rows, guint row, guint column)
{
    guint counts[TOKERU_SHIRITORI_CONTENT_KINDS] = {0};
    guint with_letters = 0;
    for (guint i = row + 1; i < rows->rows->len; i++) {
        counts[content_at(rows, i, column)]++;
        with_letters += has_letters(cell_at(rows, i, column));
    }
    guint filled = rows->rows->len - row - 1 - counts[TOKERU_SHIRITORI_CONTENT_EMPTY];
    TokeruShiritoriContent own = content_at(rows, row, column);
    if (own == TOKERU_SHIRITORI_CONTENT_EMPTY || filled < 2)
        return false;
    if (own == TOKERU_SHIRITORI_CONTENT_DATA)
        return with_letters == 0 && has_letters(cell_at(rows, row, column));
    return counts[own] == 0 &&
           (counts[TOKERU_SHIRITORI_CONTENT_DATA] == filled ||
            (counts[TOKERU_SHIRITORI_CONTENT_KANA] == filled && rows->width > 1));
}

/* A word above a column of numbers, kanji above a column of kana, or a row of years is a heading.
 */
static bool stands_out(const Rows *rows, guint row)
{
    for (guint column = 0; column < rows->width; column++)
        if (column_stands_out(rows, row, column))
            return true;
    return row + 1 < rows->rows->len && has_years(rows, row) && !has_years(rows, row + 1);
}

static bool follows_a_gap(const Rows *rows, guint row)
{
    return row > 0 && rows->lines[row] > rows->lines[row - 1] + 1;
}

/* The first row that is about as full as those below it. */
static guint first_full_row(const Rows *rows)
{
    guint total = 0;
    for (guint i = 0; i < rows->rows->len; i++)
        total += filled_cells(rows, i);
    guint usual = (total + rows->rows->len / 2) / MAX(rows->rows->len, 1);
    for (guint i = 0; i < MIN(rows->rows->len, MOST_TITLES); i++)
        if (filled_cells(rows, i) * 2 > usual)
            return i;
    return 0;
}

/* Whether the row has words where the last row has numbers, as a row of group headings does. */
static bool has_no_data(const Rows *rows, guint row)
{
    bool data_below = false;
    for (guint column = 0; column < rows->width; column++) {
        if (content_at(rows, row, column) == TOKERU_SHIRITORI_CONTENT_DATA)
            return false;
        data_below |=
            content_at(rows, rows->rows->len - 1, column) == TOKERU_SHIRITORI_CONTENT_DATA;
    }
    return data_below;
}

/* The first row with a known heading that has only thinner rows, a gap or group headings above. */
static int find_known_header(const Rows *rows, const TokeruShiritoriChoices *choices, bool plain)
{
    guint fullest_above = 0;
    guint first_full = first_full_row(rows);
    int found = -1;
    for (guint i = 0; i < MIN(rows->rows->len, MOST_TITLES); i++) {
        guint filled = filled_cells(rows, i);
        bool gap = follows_a_gap(rows, i);
        bool leads = found < 0 ? filled > fullest_above || gap ||
                                     (i == 1 && has_no_data(rows, 0) && has_no_data(rows, 1))
                               : filled > fullest_above && gap;
        if (i >= first_full && leads && count_known_headings(rows, i, choices, plain) > 0)
            found = (int)i;
        fullest_above = MAX(fullest_above, filled);
    }
    return found;
}

static void find_header(TokeruShiritoriSample *sample, const Rows *rows,
                        const TokeruShiritoriSheet *sheet)
{
    const TokeruShiritoriChoices *choices = &sheet->choices;
    bool plain = sheet->form.layout == TOKERU_SHIRITORI_LAYOUT_LINES;
    bool may_have = choices->header != TOKERU_SHIRITORI_HEADER_NO && !sheet->form.is_ime;
    if (may_have && sheet->text->has_header) {
        sample->has_header = true;
        return;
    }
    int known = may_have ? find_known_header(rows, choices, plain) : -1;
    guint first = known >= 0 ? (guint)known : first_full_row(rows);
    guint evidence = choices->header == TOKERU_SHIRITORI_HEADER_YES ? 2
                     : may_have
                         ? (known >= 0 ? count_known_headings(rows, first, choices, plain) : 0) +
                               (!plain && stands_out(rows, first))
                         : 0;
    sample->has_header = evidence > 0;
    sample->header_is_guess = evidence == 1;
    /* With no header, a thin first row may be a name that lacks its reading. */
    if (sample->has_header || follows_a_gap(rows, first) || rows->width > 2)
        sample->titles = first;
}

static void name_fields(TokeruShiritoriSample *sample, const Rows *rows, const GPtrArray *keys)
{
    for (guint i = 0; i < rows->width; i++) {
        const char *label = keys                 ? keys->pdata[i]
                            : sample->has_header ? cell_at(rows, sample->titles, i)
                                                 : "";
        g_ptr_array_add(sample->fields, *label ? g_strdup(label) : g_strdup_printf("%u", i + 1));
    }
}

TokeruShiritoriSample *tokeru_shiritori_sample_new(const TokeruShiritoriSheet *sheet)
{
    const GPtrArray *keys =
        sheet->records && sheet->records->keys->len ? sheet->records->keys : NULL;
    Rows rows = {g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev),
                 .width = keys ? keys->len : 0};
    tokeru_shiritori_sheet_walk(sheet, take_row, &rows, NULL);
    square_off(&rows);

    TokeruShiritoriSample *sample = g_new0(TokeruShiritoriSample, 1);
    sample->fields = g_ptr_array_new_with_free_func(g_free);
    sample->rows = rows.rows;
    if (!keys && rows.rows->len > 0)
        find_header(sample, &rows, sheet);
    sample->labelled = sample->has_header || keys;
    name_fields(sample, &rows, keys);
    sample->candidates = keys ? sheet->records->candidates : rows.width;
    g_ptr_array_remove_range(sample->rows, 0, sample->titles + sample->has_header);
    return sample;
}

void tokeru_shiritori_sample_free(TokeruShiritoriSample *sample)
{
    g_ptr_array_unref(sample->fields);
    g_ptr_array_unref(sample->rows);
    g_free(sample);
}

int tokeru_shiritori_sample_find(const TokeruShiritoriSample *sample, const char *text)
{
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(sample->fields, text, g_str_equal, &index))
        return (int)index;
    for (guint i = 0; i < sample->fields->len; i++)
        if (is_same_label(sample->fields->pdata[i], text))
            return (int)i;
    guint64 number = 0;
    if (sample->fields->len > 0 &&
        g_ascii_string_to_unsigned(text, 10, 1, sample->fields->len, &number, NULL))
        return (int)number - 1;
    return -1;
}
