#include "formats/text/labels.h"

#include "formats/error.h"
#include "formats/number.h"
#include "formats/text/delimited.h"

#include <glib/gi18n-lib.h>

#define DELIMITERS ",;\t|"
#define BETWEEN_CELLS DELIMITERS " \""
#define HIGH_DIGITS "23456789"
#define MOST_LINES_ABOVE 10
#define LONGEST_LABEL 32

/* 0, 1 is no sign of counting. */
#define FEWEST_PLAIN_NUMBERS 3

/* "7", "V7", "Case #7", "7行目" or "G". */
typedef struct {
    TokeruSpan whole, word;
    int count;   /* 1 for A; or -1, where there is only a word */
    bool marked; /* by ":", "." or ")" */
    bool plain;  /* only a number */
} Label;

typedef struct {
    TokeruLine heading; /* the line above the first row; it has no start where there is none */
    TokeruLine first;
    Label label; /* of the first row */
    int rows;
} Series;

static const char *end_of(const TokeruLine *line)
{
    return line->start + line->length;
}

static const char *first_cell(const TokeruLine *line)
{
    return line->start + strspn(line->start, BETWEEN_CELLS);
}

static bool next_row(TokeruLine *line)
{
    while (tokeru_line_next(line))
        if (first_cell(line) < end_of(line))
            return true;
    return false;
}

static bool is_any(char sign, const char *signs)
{
    return sign && strchr(signs, sign);
}

static bool is_letter(const char *at)
{
    return g_ascii_isalpha(*at) || ((guint8)*at >= 0x80 && g_unichar_isalpha(g_utf8_get_char(at)));
}

static bool has_letters(const TokeruLine *line)
{
    for (const char *at = line->start; at < end_of(line); at = g_utf8_next_char(at))
        if (is_letter(at))
            return true;
    return false;
}

static void blank(const char *start, const char *end)
{
    memset((char *)start, ' ', end - start);
}

/* In "0. 1. 0." the points are NumPy's. */
static bool is_mark(const char *at)
{
    return *at == ':' || (is_any(*at, ".)") && at[1] == ' ' &&
                          !(*at == '.' && g_ascii_isdigit(at[2]) && at[3] == '.'));
}

static bool read_label(const char *start, Label *label)
{
    const char *at = start;
    while (at < start + LONGEST_LABEL && (is_letter(at) || (at > start && is_any(*at, " .#"))))
        at = g_utf8_next_char(at);
    *label = (Label){.word = {start, at - start}};
    if (g_ascii_isalpha(*start) && is_any(start[1], BETWEEN_CELLS ":.)\n")) {
        label->count = g_ascii_tolower(*start) - 'a' + 1;
        label->word.length = 0;
        at = start + 1;
    } else {
        label->count = tokeru_take_number(&at);
        while (label->count >= 0 && (guint8)*at >= 0x80 && is_letter(at))
            at = g_utf8_next_char(at);
    }
    label->marked = is_mark(at);
    label->plain = !label->marked && start + strspn(start, "0123456789") == at;
    label->whole = (TokeruSpan){start, at + label->marked - start};
    return at > start &&
           (label->marked || (label->count >= 0 && (!*at || is_any(*at, BETWEEN_CELLS "\n"))));
}

static bool follows(const Label *label, const Label *first, int steps)
{
    return first->count >= 0 && label->count == first->count + steps &&
           label->plain == first->plain && label->word.length == first->word.length &&
           memcmp(label->word.text, first->word.text, first->word.length) == 0;
}

/* The end of the label, with the delimiter that closes its cell. */
static const char *end_of_cell(const Label *label)
{
    const char *at = label->whole.text + label->whole.length;
    at += strspn(at, " \"");
    return at + is_any(*at, DELIMITERS);
}

/* Whether each row from the first to the last has the next label, and more after that. */
static bool runs_to_the_end(Series *series)
{
    TokeruLine line = series->first;
    series->rows = 0;
    do {
        Label label;
        if (!read_label(first_cell(&line), &label) || end_of_cell(&label) >= end_of(&line) ||
            (series->rows > 0 && !follows(&label, &series->label, series->rows)))
            return false;
        series->label = series->rows++ == 0 ? label : series->label;
    } while (next_row(&line));
    return series->rows > 1 || series->label.marked || series->label.plain;
}

/* How many cells the line has, if they count from 0, 1 or A; else 0. */
static int count_headings(const TokeruLine *line, Label *first)
{
    int count = 0;
    for (const char *at = first_cell(line); at < end_of(line); at += strspn(at, BETWEEN_CELLS)) {
        Label label;
        if (!read_label(at, &label) || (count > 0 && !follows(&label, first, count)))
            return 0;
        *first = count++ == 0 ? label : *first;
        at += label.whole.length;
    }
    return count > 1 && first->count <= 1 ? count : 0;
}

static int count_delimiters(const char *start, const char *end)
{
    int count = 0;
    for (const char *at = start; at < end; at++)
        count += is_any(*at, DELIMITERS);
    return count;
}

static int count_cells(const TokeruLine *line)
{
    int count = 0;
    for (const char *at = first_cell(line); at < end_of(line); at += strspn(at, BETWEEN_CELLS)) {
        at += strcspn(at, BETWEEN_CELLS "\n");
        count++;
    }
    return count;
}

static bool names_an_index(const TokeruLine *heading)
{
    static const char *const names[] = {"#",    "no",     "no.",  "id", "index", "row",  "case",
                                        "番号", "ケース", "問題", "問", "行",    "連番", NULL};
    const char *start = first_cell(heading);
    g_autofree char *name = g_ascii_strdown(start, (gssize)strcspn(start, DELIMITERS "\"\n"));
    return g_strv_contains(names, g_strstrip(name)) && count_cells(heading) > 1;
}

/* Whether the heading has nothing above the first column, or calls it an index. */
static bool sets_column_apart(const Series *series)
{
    const TokeruLine *heading = &series->heading, *row = &series->first;
    Label first;
    int headings = heading->start ? count_headings(heading, &first) : 0;
    if (!headings && !(heading->start && has_letters(heading)))
        return false;
    return names_an_index(heading) ||
           count_delimiters(heading->start, first_cell(heading)) >
               count_delimiters(row->start, first_cell(row)) ||
           (headings > 0 && headings == count_cells(row) - 1 &&
            (!first.plain || *heading->start == ' '));
}

static bool find_series(const char *text, Series *series)
{
    *series = (Series){.first = tokeru_lines(text)};
    for (int above = 0; above <= MOST_LINES_ABOVE && next_row(&series->first); above++) {
        if (runs_to_the_end(series))
            return true;
        Label first;
        if (!has_letters(&series->first) && !count_headings(&series->first, &first))
            return false;
        series->heading = series->first;
    }
    return false;
}

static bool has_only_bits_after_labels(const Series *series)
{
    TokeruLine line = series->first;
    do {
        const char *at = first_cell(&line) + strspn(first_cell(&line), "0123456789");
        if (at + strcspn(at, HIGH_DIGITS "\n") < end_of(&line))
            return false;
    } while (next_row(&line));
    return true;
}

static char *describe_skipped(TokeruSpan first)
{
    g_autofree char *excerpt = tokeru_excerpt(first.text, (gssize)first.length);
    return g_strdup_printf(_("Skipped the labels of the rows or columns, starting with “%s”."),
                           excerpt);
}

static char *describe_kept(const TokeruLine *line)
{
    return g_strdup_printf(
        _("The numbers that count up from line %zu are read as data. If they are labels, delete them."),
        line->number);
}

static char *blank_series(const Series *series)
{
    char *notice = describe_skipped(series->label.whole);
    Label label;
    if (series->heading.start && count_headings(&series->heading, &label))
        blank(series->heading.start, end_of(&series->heading));
    TokeruLine line = series->first;
    do {
        read_label(first_cell(&line), &label);
        blank(label.whole.text, end_of_cell(&label));
    } while (next_row(&line));
    return notice;
}

/* A square is more likely whole, and has more states. */
static char *judge_series(const Series *series, bool expects_bits)
{
    if (!series->label.plain || sets_column_apart(series))
        return blank_series(series);
    if (series->rows < FEWEST_PLAIN_NUMBERS || series->label.count > 1)
        return NULL;
    if (!expects_bits)
        return describe_kept(&series->first);
    return count_cells(&series->first) != series->rows && has_only_bits_after_labels(series)
               ? blank_series(series)
               : NULL;
}

/* A first line of 0, 1, 2… with no labels of rows below it. */
static char *judge_lone_heading(const char *text, bool expects_bits)
{
    TokeruLine heading = tokeru_lines(text);
    Label first;
    int columns = next_row(&heading) ? count_headings(&heading, &first) : 0, rows = 0;
    if (columns < FEWEST_PLAIN_NUMBERS || !first.plain)
        return NULL;
    for (TokeruLine line = heading; next_row(&line);)
        rows++;
    if (!expects_bits)
        return rows > 0 && count_delimiters(heading.start, end_of(&heading))
                   ? describe_kept(&heading)
                   : NULL;
    if (rows < 2 || rows + 1 == columns || strpbrk(heading.rest, HIGH_DIGITS))
        return NULL;
    char *notice = describe_skipped(first.whole);
    blank(heading.start, end_of(&heading));
    return notice;
}

/* In a board of signs, such as "- x -" or "* * .", the first is a light and no bullet. */
static TokeruSpan bullet_of(const TokeruLine *line, bool among_digits)
{
    const char *at = line->start + strspn(line->start, " ");
    if (among_digits && g_str_has_prefix(at, "・") && g_ascii_isdigit(at[strlen("・")]))
        return (TokeruSpan){at, strlen("・")};
    gsize size = g_str_has_prefix(at, "•") ? strlen("•") : is_any(*at, "-*+>");
    if (size == 0 || at[size] != ' ')
        return tokeru_span_of(NULL);
    const char *word = at + size + strspn(at + size, " ");
    bool is_long = g_utf8_strlen(word, (gssize)strcspn(word, " \n")) > 1;
    return (TokeruSpan){at, is_long || (among_digits && g_ascii_isdigit(*word)) ? size : 0};
}

static void blank_bullets(const char *text)
{
    bool among_digits = strpbrk(text, "0" HIGH_DIGITS);
    TokeruLine first = {0};
    for (TokeruLine line = tokeru_lines(text); next_row(&line);) {
        bool has_bullet = bullet_of(&line, among_digits).length > 0;
        if (!has_bullet && (first.start || !has_letters(&line)))
            return;
        first = has_bullet && !first.start ? line : first;
    }
    /* A lone "- 5" may be negative. */
    TokeruLine second = first;
    if (!first.start || !next_row(&second))
        return;
    do {
        TokeruSpan bullet = bullet_of(&first, among_digits);
        blank(bullet.text, bullet.text + bullet.length);
    } while (next_row(&first));
}

char *tokeru_labels_blank(char *text, bool expects_bits)
{
    blank_bullets(text);
    Series series;
    char *notice = find_series(text, &series) ? judge_series(&series, expects_bits) : NULL;
    return notice ? notice : judge_lone_heading(text, expects_bits);
}
