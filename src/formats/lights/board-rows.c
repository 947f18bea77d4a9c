#include "formats/lights/board-rows.h"

#include "formats/error.h"
#include "formats/lights/flip.h"
#include "formats/text/delimited.h"

#include <glib/gi18n-lib.h>

/* A size line may stand above the largest board. */
#define MOST_ROWS (TOKERU_LIGHTS_LONGEST_SIDE + 1)
#define LONGEST_LINE_OF_ROWS (1024 * 1024)

/* What a character can be, besides a sign. */
enum {
    SPACE = -1,
    DELIMITER = -2, /* two in a row have an empty cell between them */
    END_OF_ROW = -3,
    UNKNOWN = -4,
};

typedef struct {
    TokeruSignRows *rows;
    TokeruSignRow row; /* the open one */
    char row_end;      /* what parts the rows of a board on one line, besides a slash */
    gunichar colour;
    TokeruLine suspect; /* the last title line that looks much like a row */
    int suspect_cells;
    TokeruLine late_title; /* words below the last row */
} Reader;

static int sign_of(gunichar character)
{
    static const struct {
        const char *characters;
        int sign;
    } signs[] = {
        {" \"'[](){}“”\uFE0F", SPACE},
        {"\t,;|、│┃", DELIMITER},
        {"/", END_OF_ROW},
        {".・･·", TOKERU_SIGN_DOT},
        {"#*■●◼◾▪█", TOKERU_SIGN_ON},
        {"□○◯〇◻◽▫░", TOKERU_SIGN_OFF},
        {"-ー–—", TOKERU_SIGN_DASH},
        {"_", TOKERU_SIGN_HOLE},
        {"Xx×", TOKERU_SIGN_X},
        {"Oo", TOKERU_SIGN_O},
        {"⬛⚫", TOKERU_SIGN_BLACK},
        {"⬜⚪", TOKERU_SIGN_WHITE},
        {"🟨🟩🟥🟦🟧🟪🟫🟡🟢🔴🔵🟠🟣🟤💡⭐🌕", TOKERU_SIGN_COLOUR},
    };
    if (character >= '0' && character <= '9')
        return (int)character - '0';
    if (character == ' ' || character == '\t' || character == ',')
        return character == ' ' ? SPACE : DELIMITER;
    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
        if (g_utf8_strchr(signs[i].characters, -1, character))
            return signs[i].sign;
    return UNKNOWN;
}

static bool take_word(const char **at, const char *word)
{
    bool found =
        g_ascii_tolower(**at) == *word && g_ascii_strncasecmp(*at, word, strlen(word)) == 0;
    *at += found ? strlen(word) : 0;
    return found;
}

/* A spreadsheet's check box is TRUE or FALSE. */
static int take_sign(const char **at)
{
    if (take_word(at, "true"))
        return 1;
    if (take_word(at, "false"))
        return 0;
    int sign = sign_of(g_utf8_get_char(*at));
    *at = g_utf8_next_char(*at);
    return sign;
}

static bool matches(const char *pattern, const TokeruLine *line)
{
    g_autofree char *text = g_strndup(line->start, line->length);
    return g_regex_match_simple(pattern, text, 0, 0);
}

typedef struct {
    int cells, unknown, letters; /* characters */
    int fields, lone_cells;      /* runs between separators, and those that are one cell */
} Makeup;

static Makeup measure_line(const TokeruLine *line)
{
    Makeup makeup = {0};
    int run = 0;
    bool is_lone = false;
    for (const char *at = line->start; at < line->start + line->length;) {
        bool is_letter = g_unichar_isalpha(g_utf8_get_char(at));
        int sign = take_sign(&at);
        run = sign == SPACE || sign == DELIMITER ? 0 : run + 1;
        makeup.cells += sign >= 0;
        makeup.unknown += sign == UNKNOWN;
        makeup.letters += sign == UNKNOWN && is_letter;
        makeup.fields += run == 1;
        makeup.lone_cells += (run == 1 && sign >= 0) - (run == 2 && is_lone);
        is_lone = run == 1 && sign >= 0;
    }
    return makeup;
}

static bool fail_unknown(const TokeruLine *line, GError **error)
{
    const char *start = line->start;
    for (const char *at = start; take_sign(&at) != UNKNOWN;)
        start = at;
    g_autofree char *sign = tokeru_excerpt(start, g_utf8_next_char(start) - start);
    return tokeru_fail_at_line(
        error, TOKERU_ERROR_INVALID, line->number,
        _("“%s” is not a cell. Write a digit, “.” for off, “#” for on, or “_” for a hole."), sign);
}

bool tokeru_sign_rows_fail_too_large(const TokeruLine *line, GError **error)
{
    return tokeru_fail_at_line(error, TOKERU_ERROR_LIMIT, line->number,
                               _("A board can have at most %d rows and %d columns."),
                               TOKERU_LIGHTS_LONGEST_SIDE, TOKERU_LIGHTS_LONGEST_SIDE);
}

/* Whether the line is words, which are then noted. */
static bool skip_title(Reader *reader, const TokeruLine *line)
{
    TokeruSignRows *rows = reader->rows;
    if (!tokeru_titles_admit(&rows->titles, line))
        return false;
    Makeup makeup = measure_line(line);
    bool is_size = makeup.unknown == 0 && rows->rows->len == 0 &&
                   matches("^\\s*[1-9]\\d* ?[x×] ?[1-9]\\d*[\\s,;]*$", line);
    if (makeup.unknown == 0 && !is_size)
        return false;
    bool is_table_row = 2 * makeup.lone_cells > makeup.fields;
    bool is_suspect =
        !is_size && (is_table_row || makeup.cells >= makeup.unknown || !makeup.letters);
    if (rows->rows->len > 0) {
        reader->late_title = *line;
        reader->row.follows_gap = reader->row.follows_title = true;
        return !is_suspect;
    }
    if (is_suspect) {
        reader->suspect = *line;
        reader->suspect_cells = is_table_row ? makeup.fields : makeup.cells + makeup.unknown;
    }
    tokeru_titles_add(&rows->titles, line);
    reader->row.empty_above = 0;
    return true;
}

static bool end_row(Reader *reader, const TokeruLine *line, GError **error)
{
    TokeruSignRows *rows = reader->rows;
    TokeruSignRow *row = &reader->row;
    if (row->count == 0) {
        row->empty_above += row->fields > 1;
        rows->empty_width = MAX(rows->empty_width, row->fields);
        row->fields = 0;
        return true;
    }
    if (rows->rows->len == MOST_ROWS)
        return tokeru_sign_rows_fail_too_large(line, error);
    row->line = *line;
    row->follows_gap |= row->empty_above > 0;
    g_array_append_val(rows->rows, *row);
    *row = (TokeruSignRow){.start = rows->cells->len};
    reader->late_title.start = NULL;
    return true;
}

/* The empty cells before a sign are stored only once that comes. */
static bool add_sign(Reader *reader, guint8 sign, const TokeruLine *line, GError **error)
{
    TokeruSignRow *row = &reader->row;
    if (row->fields >= TOKERU_LIGHTS_LONGEST_SIDE)
        return tokeru_sign_rows_fail_too_large(line, error);
    if (row->count == 0)
        row->margin = row->fields;
    else if (row->fields > row->count)
        row->signs |= 1 << TOKERU_SIGN_EMPTY;
    for (; row->count < row->fields; row->count++)
        g_byte_array_append(reader->rows->cells, &(guint8){TOKERU_SIGN_EMPTY}, 1);
    g_byte_array_append(reader->rows->cells, &sign, 1);
    row->signs |= 1 << sign;
    row->fields = ++row->count;
    return true;
}

/* Large boards are nothing but digits. */
static bool read_digits(Reader *reader, const TokeruLine *line, GError **error)
{
    if (line->length > TOKERU_LIGHTS_LONGEST_SIDE)
        return tokeru_sign_rows_fail_too_large(line, error);
    TokeruSignRow *row = &reader->row;
    guint8 *cells = g_byte_array_set_size(reader->rows->cells, row->start + line->length)->data;
    const char *digits = line->start;
    for (gsize i = 0, start = row->start, count = line->length; i < count; i++)
        cells[start + i] = digits[i] - '0';
    for (int digit = 0; digit < 10; digit++)
        row->signs |= memchr(digits, '0' + digit, line->length) ? 1 << digit : 0;
    row->count = row->fields = (int)line->length;
    return end_row(reader, line, error);
}

/* Spreadsheets and NumPy write "1.0, 0.0" or "1. 0.", where the point is no cell. */
static bool holds_decimals(const TokeruLine *line)
{
    const char *first = line->start + strspn(line->start, " \t\"[");
    if (!g_ascii_isdigit(first[0]) || first[1] != '.')
        return false;
    return matches("^[\\s\"[]*+\\d\\.0*+(?:[\\s\",;]++\\d\\.0*+)++[]\\s\",;]*$", line);
}

static bool note_colour(Reader *reader, gunichar colour, const TokeruLine *line, GError **error)
{
    reader->colour = reader->colour ? reader->colour : colour;
    return reader->colour == colour ||
           tokeru_fail_at_line(
               error, TOKERU_ERROR_AMBIGUOUS, line->number,
               _("It is unclear which colour is a light that is on. Write 1 for on and 0 for off."));
}

/* The cells between two delimiters. */
typedef struct {
    int run, size;  /* of signs with no space between them: the last, and the longest */
    int first_size; /* of the first in the row that has any */
} Field;

/* In 1,10,1 the 10 is a slip, or a state that no light has, and never two cells. */
static bool end_field(Reader *reader, Field *field, const TokeruLine *line, GError **error)
{
    reader->row.fields += field->size == 0;
    field->first_size = field->first_size ? field->first_size : field->size;
    bool fits = field->size == 0 || (field->size == 1) == (field->first_size == 1);
    field->size = 0;
    return fits ||
           tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, line->number,
                               _("A cell has more than one sign. Write one digit in each."));
}

static bool read_line(Reader *reader, const TokeruLine *line, GError **error)
{
    bool decimals = holds_decimals(line);
    const char *at = line->start + strspn(line->start, " ");
    const char *end = line->start + line->length;
    /* Bars at both ends are a frame. */
    if (*at == '|' || g_utf8_get_char(at) == U'│') {
        at = g_utf8_next_char(at);
        while (end > at && end[-1] == ' ')
            end--;
        end = end > at && sign_of(g_utf8_get_char(g_utf8_prev_char(end))) == DELIMITER
                  ? g_utf8_prev_char(end)
                  : end;
    }
    Field field = {0};
    while (at < end) {
        gunichar character = g_utf8_get_char(at);
        int sign = take_sign(&at);
        sign = character == (gunichar)reader->row_end ? END_OF_ROW : sign;
        if (sign == UNKNOWN)
            return fail_unknown(line, error);
        if ((sign == DELIMITER || sign == END_OF_ROW) && !end_field(reader, &field, line, error))
            return false;
        if (sign == END_OF_ROW && !end_row(reader, line, error))
            return false;
        field.run = sign < 0 ? 0 : field.run + 1;
        if (sign < 0)
            continue;
        if ((sign == TOKERU_SIGN_COLOUR && !note_colour(reader, character, line, error)) ||
            !add_sign(reader, sign, line, error))
            return false;
        field.size = MAX(field.size, field.run);
        at += decimals ? 1 + strspn(at + 1, "0") : 0;
    }
    return end_field(reader, &field, line, error) && end_row(reader, line, error);
}

/* Of a board on one line, such as 110,100,000 or [1 0; 0 1]: the strongest separator that has more
 * than one cell on each side. */
static char find_row_end(const TokeruLine *line)
{
    if (line->length > LONGEST_LINE_OF_ROWS || memchr(line->start, '/', line->length))
        return '\0';
    bool decimals = holds_decimals(line);
    for (const char *separator = decimals ? ";" : ";|\t, "; *separator; separator++) {
        int cells = 0, long_parts = 0;
        for (const char *at = line->start; at < line->start + line->length;) {
            cells = *at == *separator ? 0 : cells;
            bool is_point = decimals && (*at == '.' || (at > line->start && at[-1] == '.'));
            long_parts += take_sign(&at) >= 0 && !is_point && ++cells == 2;
        }
        if (long_parts > 1)
            return *separator;
    }
    return '\0';
}

/* Such as +---+---+ or ├──┼──┤. */
static bool is_frame(const TokeruLine *line)
{
    bool has_joint = false;
    for (const char *at = line->start; at < line->start + line->length; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character == '+' || character == '=' || character == ':' ||
            (character >= U'─' && character <= U'╿' && character != U'│'))
            has_joint = true;
        else if (character != '-' && character != '|' && character != ' ')
            return false;
    }
    return has_joint;
}

static bool take_line(Reader *reader, const TokeruLine *line, GError **error)
{
    if (strspn(line->start, " \t") >= line->length && !memchr(line->start, '\t', line->length)) {
        reader->row.follows_gap = true;
        return true;
    }
    if (strspn(line->start, "0123456789") == line->length)
        return read_digits(reader, line, error);
    if (is_frame(line) || skip_title(reader, line))
        return true;
    const char *rest = line->rest + strspn(line->rest, " \t\n");
    reader->row_end = (char)(reader->rows->rows->len == 0 && !*rest ? find_row_end(line) : '\0');
    return read_line(reader, line, error);
}

/* A row with a slip of the finger must not vanish as a title. */
static bool check_titles(const Reader *reader, GError **error)
{
    const GArray *rows = reader->rows->rows;
    int width = rows->len ? g_array_index(rows, TokeruSignRow, rows->len - 1).count : 0;
    if (reader->suspect.start && (rows->len == 0 || ABS(reader->suspect_cells - width) <= 1))
        return fail_unknown(&reader->suspect, error);
    if (reader->late_title.start)
        return fail_unknown(&reader->late_title, error);
    return rows->len > 0 ||
           tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("There is no board here. Write a row a line, such as 01101."));
}

bool tokeru_sign_rows_read(TokeruSignRows *rows, const char *text, GError **error)
{
    *rows = (TokeruSignRows){g_byte_array_new(), g_array_new(FALSE, FALSE, sizeof(TokeruSignRow))};
    Reader reader = {rows};
    for (TokeruLine line = tokeru_lines(text); tokeru_line_next(&line);) {
        if (rows->rows->len == 0 && line.length > 0 && tokeru_lights_flip_begins(line.start)) {
            rows->flip = line;
            return true;
        }
        bool names_delimiter = line.number == 1 && tokeru_delimited_declared(text);
        if (!names_delimiter && !take_line(&reader, &line, error))
            return false;
    }
    rows->empty_below = reader.row.empty_above;
    return check_titles(&reader, error);
}

void tokeru_sign_rows_clear(TokeruSignRows *rows)
{
    g_clear_pointer(&rows->cells, g_byte_array_unref);
    g_clear_pointer(&rows->rows, g_array_unref);
}
