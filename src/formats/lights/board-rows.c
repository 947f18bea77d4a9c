#include "formats/lights/board-rows.h"

#include "formats/error.h"
#include "formats/lights/flip.h"
#include "formats/text/delimited.h"

#include <glib/gi18n-lib.h>

/* A size line may stand above the largest board. */
#define MOST_ROWS (TOKERU_LIGHTS_LONGEST_SIDE + 1)
#define SIZE "^\\s*[1-9]\\d* ?(?:[x×]|(?<=[2-9])\\*) ?[1-9]\\d*[\\s,;]*$"
#define FENCE "```"
#define CLOSING "])}"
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
    int suspect_cells, suspect_start;
    bool has_bars;   /* so + is a joint of a frame, and no light */
    bool ends_board; /* the last line had several rows, and no slash at its end */
} Reader;

static int sign_of(gunichar character)
{
    static const struct {
        const char *characters;
        int sign;
    } signs[] = {
        {" \"'`[](){}“”\uFE0F\u20E3", SPACE},
        {"\t,;|、│┃", DELIMITER},
        {"/", END_OF_ROW},
        {".・･·", TOKERU_SIGN_DOT},
        {"#*■●◼◾▪█★◆☑✓✔", TOKERU_SIGN_ON},
        {"□○◯〇◻◽▫░☆◇☐", TOKERU_SIGN_OFF},
        {"-ー–—", TOKERU_SIGN_DASH},
        {"_", TOKERU_SIGN_HOLE},
        {"Xx×+❌", TOKERU_SIGN_X},
        {"Oo@⭕", TOKERU_SIGN_O},
        {"⬛⚫🌑", TOKERU_SIGN_BLACK},
        {"⬜⚪", TOKERU_SIGN_WHITE},
        {"🟨🟩🟥🟦🟧🟪🟫🟡🟢🔴🔵🟠🟣🟤💡⭐🌕✅",
         TOKERU_SIGN_COLOUR},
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
    bool found = g_ascii_tolower(**at) == *word &&
                 g_ascii_strncasecmp(*at, word, strlen(word)) == 0 &&
                 !g_ascii_isalpha((*at)[strlen(word)]);
    *at += found ? strlen(word) : 0;
    return found;
}

/* A spreadsheet's check box is TRUE or FALSE. */
static int take_sign(const char **at)
{
    if (take_word(at, "true") || take_word(at, "on"))
        return 1;
    if (take_word(at, "false") || take_word(at, "off"))
        return 0;
    if (**at == '\\' && (*at)[1] == 'n') {
        *at += strlen("\\n");
        return END_OF_ROW;
    }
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
    int first_bits;              /* the cells up to the first word or digit past 1 */
} Makeup;

static Makeup measure_line(const TokeruLine *line)
{
    Makeup makeup = {0};
    int run = 0;
    bool is_lone = false, is_bits = true;
    for (const char *at = line->start; at < line->start + line->length;) {
        bool is_letter = g_unichar_isalpha(g_utf8_get_char(at));
        int sign = take_sign(&at);
        run = sign == SPACE || sign == DELIMITER ? 0 : run + 1;
        is_bits &= sign != UNKNOWN && (sign < 2 || sign > 9) && !(is_letter && sign > 1);
        makeup.first_bits += is_bits && sign >= 0;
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

/* Such as "# Level 1" in Markdown, or in a program. */
static bool is_heading(const TokeruLine *line, Makeup makeup)
{
    const char *after = line->start + strspn(line->start, "#");
    return after > line->start && *after == ' ' && makeup.letters > 1;
}

/* Whether the line is words, which are then noted. */
static bool skip_title(Reader *reader, const TokeruLine *line)
{
    TokeruSignRows *rows = reader->rows;
    if (!tokeru_titles_admit(&rows->titles, line))
        return false;
    Makeup makeup = measure_line(line);
    if (makeup.unknown == 0)
        return false;
    bool is_table_row = 2 * makeup.lone_cells > makeup.fields;
    bool is_words = !is_table_row && makeup.cells < makeup.unknown && makeup.letters;
    bool is_suspect = !is_heading(line, makeup) && (!is_words || makeup.first_bits > 1);
    if (rows->rows->len > 0) {
        rows->footer = rows->footer.start ? rows->footer : *line;
        reader->row.follows_gap = reader->row.follows_title = true;
        return !is_suspect;
    }
    if (is_suspect) {
        reader->suspect = *line;
        reader->suspect_cells = is_table_row ? makeup.fields : makeup.cells + makeup.unknown;
        reader->suspect_start = makeup.first_bits;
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
    g_array_append_val(rows->rows, *row);
    *row = (TokeruSignRow){.start = rows->cells->len};
    rows->footer.start = NULL;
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
    row->is_digits = true;
    for (int digit = 0; digit < 10; digit++)
        row->signs |= memchr(line->start, '0' + digit, line->length) ? 1 << digit : 0;
    row->count = row->fields = (int)line->length;
    return end_row(reader, line, error);
}

/* Spreadsheets and NumPy write "1.0, 0.0", "1. 0.", "1.00e+00" or, on several lines, "1,0;0,0". */
static void blank_fractions(const TokeruLine *line, bool is_alone)
{
    char *first = (char *)line->start + strspn(line->start, " \t\"[");
    char point = g_ascii_isdigit(first[0]) ? first[1] : '\0';
    const char *pattern =
        point == '.' ? "^[\\s\"[]*+(\\d\\.0*+(?:[eE]\\+00)?+)(?:[\\s\",;]++(?1))++[]\\s\",;]*$"
                     : "^[\\s\"]*+(\\d,0++)(?:\"?[;\\t]\"?(?1))++[\\s\";]*$";
    bool may_be_point = point == '.' || (point == ',' && !is_alone && first[2] == '0' &&
                                         strchr(";\t\"", first[2 + strspn(first + 2, "0")]));
    if (!may_be_point || !matches(pattern, line))
        return;
    for (char *at = first; at < line->start + line->length; at++)
        if (g_ascii_isdigit(*at))
            memset(at + 1, ' ', 1 + strspn(at + 2, "0eE+"));
}

/* A remark after a row, as in a program, and an empty check box. */
static void blank_remarks(const TokeruLine *line)
{
    char *end = (char *)line->start + line->length;
    for (char *at = (char *)line->start; at + 2 < end; at++) {
        if (at[0] == '[' && at[1] == ' ' && at[2] == ']')
            at[1] = '.';
        if (at > line->start + 1 && at[-1] == ' ' && (at[0] == '#' || at[0] == '/') &&
            at[1] == (at[0] == '#' ? ' ' : '/')) {
            const char *word = at + 2 + strspn(at + 2, " ");
            if (word < end && g_unichar_isalpha(g_utf8_get_char(word)) &&
                take_sign(&word) == UNKNOWN)
                memset(at, ' ', end - at);
        }
    }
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
        at += sign == END_OF_ROW && strchr(CLOSING, (int)character) ? strspn(at, " ,;") : 0;
        field.run = sign < 0 ? 0 : field.run + 1;
        reader->row.groups += field.run == 2;
        if (sign < 0)
            continue;
        if ((sign == TOKERU_SIGN_COLOUR && !note_colour(reader, character, line, error)) ||
            !add_sign(reader, sign, line, error))
            return false;
        field.size = MAX(field.size, field.run);
    }
    return end_field(reader, &field, line, error) && end_row(reader, line, error);
}

/* Of a board on one line, such as 110,100,000 or [1 0; 0 1]: the first of `separators` that has
 * more than one cell on each side. */
static char find_row_end(const TokeruLine *line, const char *separators)
{
    if (line->length > LONGEST_LINE_OF_ROWS || memchr(line->start, '/', line->length))
        return '\0';
    for (const char *separator = separators; *separator; separator++) {
        int cells = 0, long_parts = 0;
        if (!memchr(line->start, *separator, line->length))
            continue;
        for (const char *at = line->start; at < line->start + line->length;) {
            bool parts = *at == *separator;
            cells = parts ? 0 : cells;
            long_parts += take_sign(&at) >= 0 && !parts && ++cells == 2;
        }
        if (long_parts > 1)
            return *separator;
    }
    return '\0';
}

/* Such as +---+---+, ===== or ├──┼──┤. */
static bool is_frame(const Reader *reader, const TokeruLine *line)
{
    bool has_joint = false;
    for (const char *at = line->start; at < line->start + line->length; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if ((character == '+' && reader->has_bars) || character == '=' || character == ':' ||
            (character >= U'─' && character <= U'╿' && character != U'│'))
            has_joint = true;
        else if (character != '-' && character != '|' && character != ' ')
            return false;
    }
    return has_joint;
}

/* Two lines that each hold several rows are two boards. */
static bool read_rows_of_line(Reader *reader, const TokeruLine *line, bool is_alone, GError **error)
{
    GArray *rows = reader->rows->rows;
    guint first = rows->len;
    /* Where 0 is off, a dash is no light. */
    const char *separators = !is_alone                                ? CLOSING
                             : memchr(line->start, '0', line->length) ? CLOSING ";|\t,- "
                                                                      : CLOSING ";|\t, ";
    reader->row_end = find_row_end(line, separators);
    if (!read_line(reader, line, error))
        return false;
    bool has_several = rows->len > first + 1;
    if (has_several && reader->ends_board)
        g_array_index(rows, TokeruSignRow, first).follows_gap = true;
    reader->ends_board = has_several && !strchr("/,", line->start[line->length - 1]);
    return true;
}

static bool take_line(Reader *reader, const TokeruLine *line, GError **error)
{
    bool is_blank =
        strspn(line->start, " \t") >= line->length && !memchr(line->start, '\t', line->length);
    if (is_blank || g_str_has_prefix(line->start, FENCE) || is_frame(reader, line)) {
        reader->row.follows_gap = true;
        return true;
    }
    if (strspn(line->start, "0123456789") == line->length)
        return read_digits(reader, line, error);
    char lead = line->start[strspn(line->start, " \t")];
    bool is_first = reader->rows->rows->len == 0 && lead != '\n';
    if (is_first && g_ascii_isdigit(lead) && matches(SIZE, line)) {
        reader->rows->size = *line;
        return true;
    }
    bool is_alone = is_first && !line->rest[strspn(line->rest, " \t\n")];
    blank_remarks(line);
    blank_fractions(line, is_alone);
    return skip_title(reader, line) || read_rows_of_line(reader, line, is_alone, error);
}

/* A row with a slip of the finger, or with words after it, must not vanish as a title. */
static bool check_titles(const Reader *reader, GError **error)
{
    const GArray *rows = reader->rows->rows;
    int width = rows->len ? g_array_index(rows, TokeruSignRow, rows->len - 1).count : 0;
    if (reader->suspect.start && (rows->len == 0 || ABS(reader->suspect_cells - width) <= 1 ||
                                  reader->suspect_start >= width))
        return fail_unknown(&reader->suspect, error);
    /* A footer has a blank line above it. */
    const TokeruLine *footer = &reader->rows->footer;
    if (footer->start && reader->row.empty_above == 0 &&
        footer->number == g_array_index(rows, TokeruSignRow, rows->len - 1).line.number + 1)
        return fail_unknown(footer, error);
    return rows->len > 0 ||
           tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("There is no board here. Write a row a line, such as 01101."));
}

bool tokeru_sign_rows_read(TokeruSignRows *rows, char *text, GError **error)
{
    *rows = (TokeruSignRows){g_byte_array_new(), g_array_new(FALSE, FALSE, sizeof(TokeruSignRow))};
    Reader reader = {rows, .has_bars = strchr(text, '|')};
    for (TokeruLine line = tokeru_lines(text); tokeru_line_next(&line);) {
        if (rows->rows->len == 0 && line.length > 0 && tokeru_lights_flip_begins(line.start)) {
            rows->flip = line;
            return true;
        }
        bool names_delimiter = line.number == 1 && tokeru_delimited_declared(text);
        if (!names_delimiter && !take_line(&reader, &line, error))
            return false;
    }
    rows->empty_below = rows->footer.start ? 0 : reader.row.empty_above;
    return check_titles(&reader, error);
}

void tokeru_sign_rows_clear(TokeruSignRows *rows)
{
    g_clear_pointer(&rows->cells, g_byte_array_unref);
    g_clear_pointer(&rows->rows, g_array_unref);
}
