#include "formats/lights/board.h"

#include "formats/error.h"
#include "formats/lights/flip.h"
#include "formats/text/titles.h"

#include <glib/gi18n-lib.h>

/* What a character means, where it is not simply a cell's value. */
enum {
    SEPARATOR = -1,
    END_OF_ROW = -2,
    UNKNOWN = -3,
    LETTER_X = -4,
    LETTER_O = -5,
};

typedef struct {
    int states;
    GByteArray *cells;
    int width, height; /* of the rows that are complete */
    int letter;        /* LETTER_X or LETTER_O, once one is seen */
    bool has_other_signs;
    TokeruLine suspect; /* the last title line that looks much like a row */
    int suspect_cells;
    TokeruTitles titles;
} Reader;

static int meaning_of(gunichar character)
{
    if (character >= '0' && character <= '9')
        return character - '0';
    switch (character) {
    case '.':
    case U'□':
    case U'○':
    case U'◯':
    case U'〇':
    case U'・':
    case U'･':
    case U'⬜':
        return 0;
    case '#':
    case '*':
    case U'■':
    case U'●':
    case U'⬛':
        return 1;
    case '_':
        return TOKERU_LIGHTS_HOLE;
    case '/':
        return END_OF_ROW;
    case 'X':
    case 'x':
    case U'×':
        return LETTER_X;
    case 'O':
    case 'o':
        return LETTER_O;
    case U'、':
    case U'“':
    case U'”':
    case U'\uFE0F': /* follows a sign that is drawn as an emoji */
        return SEPARATOR;
    default:
        return character < 0x80 && strchr(" \t,;|\"'[]", (int)character) ? SEPARATOR : UNKNOWN;
    }
}

static bool is_blank(const TokeruLine *line)
{
    for (const char *at = line->start; at < line->start + line->length; at = g_utf8_next_char(at)) {
        int meaning = meaning_of(g_utf8_get_char(at));
        if (meaning != SEPARATOR && meaning != END_OF_ROW)
            return false;
    }
    return true;
}

static bool matches(const char *pattern, const TokeruLine *line)
{
    g_autofree char *text = g_strndup(line->start, line->length);
    return g_regex_match_simple(pattern, text, 0, 0);
}

typedef struct {
    int cells, unknown;     /* characters */
    int fields, lone_cells; /* runs between separators, and those that are one cell */
} Makeup;

static Makeup measure_line(const TokeruLine *line)
{
    Makeup makeup = {0};
    int run = 0;
    bool is_lone = false;
    for (const char *at = line->start; at < line->start + line->length; at = g_utf8_next_char(at)) {
        int meaning = meaning_of(g_utf8_get_char(at));
        bool is_cell = meaning >= 0 || meaning == LETTER_X || meaning == LETTER_O;
        run = meaning == SEPARATOR ? 0 : run + 1;
        makeup.cells += is_cell;
        makeup.unknown += meaning == UNKNOWN;
        makeup.fields += run == 1;
        makeup.lone_cells += (run == 1 && is_cell) - (run == 2 && is_lone);
        is_lone = run == 1 && is_cell;
    }
    return makeup;
}

/* Whether a line before the first row is a title, which is then noted. */
static bool skip_title(Reader *reader, const TokeruLine *line)
{
    if (reader->height > 0 || !tokeru_titles_admit(&reader->titles, line))
        return false;
    Makeup makeup = measure_line(line);
    if (makeup.unknown == 0 && !matches("^\\s*[1-9]\\d* ?[x×] ?[1-9]\\d*[\\s,;]*$", line))
        return false;
    bool is_table_row = 2 * makeup.lone_cells > makeup.fields;
    if (makeup.unknown > 0 && (is_table_row || makeup.cells >= makeup.unknown)) {
        reader->suspect = *line;
        reader->suspect_cells = is_table_row ? makeup.fields : makeup.cells + makeup.unknown;
    }
    tokeru_titles_add(&reader->titles, line);
    return true;
}

static bool fail_too_large(const TokeruLine *line, GError **error)
{
    return tokeru_fail_at_line(error, TOKERU_ERROR_LIMIT, line->number,
                               _("A board can have at most %d rows and %d columns."),
                               TOKERU_LIGHTS_LONGEST_SIDE, TOKERU_LIGHTS_LONGEST_SIDE);
}

static int cells_in_open_row(const Reader *reader)
{
    return reader->cells->len - reader->width * reader->height;
}

static bool end_row(Reader *reader, const TokeruLine *line, GError **error)
{
    int cells = cells_in_open_row(reader);
    if (cells == 0)
        return true;
    if (reader->height == TOKERU_LIGHTS_LONGEST_SIDE)
        return fail_too_large(line, error);
    if (reader->height > 0 && cells != reader->width)
        return tokeru_fail_at_line(
            error, TOKERU_ERROR_INVALID, line->number,
            g_dngettext(GETTEXT_PACKAGE, "Row %d has %d cell, but the first row has %d.",
                        "Row %d has %d cells, but the first row has %d.", cells),
            reader->height + 1, cells, reader->width);
    reader->width = cells;
    reader->height++;
    return true;
}

static bool fail_unknown(const TokeruLine *line, const char *at, GError **error)
{
    g_autofree char *sign = tokeru_excerpt(at, g_utf8_next_char(at) - at);
    return tokeru_fail_at_line(
        error, TOKERU_ERROR_INVALID, line->number,
        _("“%s” is not a cell. Write a digit, “.” for off, “#” for on, or “_” for a hole."), sign);
}

/* One letter among dots can only be the lit sign. Beside anything else, it could be either. */
static bool note_sign(Reader *reader, const TokeruLine *line, char sign, int meaning,
                      GError **error)
{
    if (meaning < 0 && !reader->letter)
        reader->letter = meaning;
    reader->has_other_signs |= sign != '.' && sign != '_' && meaning != reader->letter;
    if (!reader->letter || !reader->has_other_signs)
        return true;
    return tokeru_fail_at_line(
        error, TOKERU_ERROR_AMBIGUOUS, line->number,
        _("It is unclear whether X or O is a light that is on. Write 1 for on and 0 for off."));
}

static bool add_cell(Reader *reader, const TokeruLine *line, int meaning, GError **error)
{
    uint8_t value = meaning < 0 ? 1 : meaning;
    if (value != TOKERU_LIGHTS_HOLE && value >= reader->states)
        return tokeru_fail_at_line(
            error, TOKERU_ERROR_INVALID, line->number,
            _("The digit %d is too high: with %d states, the highest is %d."), value,
            reader->states, reader->states - 1);
    if (cells_in_open_row(reader) == TOKERU_LIGHTS_LONGEST_SIDE)
        return fail_too_large(line, error);
    g_byte_array_append(reader->cells, &value, 1);
    return true;
}

/* Spreadsheets and NumPy write "1.0, 0.0" or "1. 0.", where the point is no cell. */
static bool holds_decimals(const TokeruLine *line)
{
    const char *first = line->start + strspn(line->start, " \t\"[");
    if (!g_ascii_isdigit(first[0]) || first[1] != '.')
        return false;
    return matches("^[\\s\"[]*+\\d\\.0*+(?:[\\s\",;]++\\d\\.0*+)++[]\\s\",;]*$", line);
}

static bool read_line(Reader *reader, const TokeruLine *line, GError **error)
{
    bool decimals = holds_decimals(line);
    for (const char *at = line->start; at < line->start + line->length; at = g_utf8_next_char(at)) {
        int meaning = meaning_of(g_utf8_get_char(at));
        if (meaning == UNKNOWN)
            return fail_unknown(line, at, error);
        if (meaning == END_OF_ROW && !end_row(reader, line, error))
            return false;
        if (meaning == END_OF_ROW || meaning == SEPARATOR)
            continue;
        if (!note_sign(reader, line, *at, meaning, error) ||
            !add_cell(reader, line, meaning, error))
            return false;
        if (decimals)
            at += 1 + strspn(at + 2, "0");
    }
    return end_row(reader, line, error);
}

/* A first row with a slip of the finger must not vanish as a title. */
static bool check_titles(const Reader *reader, GError **error)
{
    const TokeruLine *line = &reader->suspect;
    if (line->start && (reader->height == 0 || ABS(reader->suspect_cells - reader->width) <= 1)) {
        const char *at = line->start;
        while (meaning_of(g_utf8_get_char(at)) != UNKNOWN)
            at = g_utf8_next_char(at);
        return fail_unknown(line, at, error);
    }
    if (reader->height == 0)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("There is no board here. Write a row a line, such as 01101."));
    return true;
}

static bool read_rows(const char *text, int states, TokeruLightsBoardFile *file, GError **error)
{
    g_autoptr(GByteArray) cells = g_byte_array_new();
    Reader reader = {.states = states, .cells = cells};
    for (TokeruLine line = tokeru_lines(text); tokeru_line_next(&line);) {
        if (is_blank(&line))
            continue;
        file->is_flip = reader.height == 0 && tokeru_lights_flip_begins(line.start);
        if (file->is_flip)
            return tokeru_lights_flip_read(line.start, line.number, &file->grid, &file->wiring,
                                           error);
        if (!skip_title(&reader, &line) && !read_line(&reader, &line, error))
            return false;
    }
    if (!check_titles(&reader, error))
        return false;
    file->grid = tokeru_lights_grid_new_unset(reader.width, reader.height);
    memcpy(file->grid->cells, cells->data, cells->len);
    file->warning = tokeru_titles_describe(&reader.titles);
    return true;
}

TokeruLightsBoardFile *tokeru_lights_board_read_text(TokeruText *text, int states, GError **error)
{
    if (!tokeru_text_check_size(text->length, TOKERU_LIGHTS_TEXT_LIMIT, error))
        return NULL;
    text->length = tokeru_text_fold_width(text->text);
    g_autoptr(TokeruLightsBoardFile) file = g_new0(TokeruLightsBoardFile, 1);
    return read_rows(text->text, states, file, error) ? g_steal_pointer(&file) : NULL;
}

TokeruLightsGrid *tokeru_lights_board_read_string(const char *text, int states, GError **error)
{
    g_autoptr(TokeruLightsBoardFile) file = g_new0(TokeruLightsBoardFile, 1);
    return read_rows(text, states, file, error) ? g_steal_pointer(&file->grid) : NULL;
}

void tokeru_lights_board_file_free(TokeruLightsBoardFile *file)
{
    g_clear_pointer(&file->grid, tokeru_lights_grid_unref);
    g_clear_pointer(&file->wiring, tokeru_lights_wiring_unref);
    g_free(file->warning);
    g_free(file);
}

bool tokeru_lights_board_check_goal(const TokeruLightsGrid *board, const TokeruLightsGrid *goal,
                                    GError **error)
{
    if (goal->width != board->width || goal->height != board->height)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("The goal is %d×%d, but the board is %d×%d."), goal->width,
                           goal->height, board->width, board->height);
    for (int i = 0; i < board->size; i++)
        if (goal->cells[i] == TOKERU_LIGHTS_HOLE && board->cells[i] != TOKERU_LIGHTS_HOLE)
            return tokeru_fail(
                error, TOKERU_ERROR_INVALID,
                _("The goal has a hole in row %d, column %d, where the board has a light."),
                i / board->width + 1, i % board->width + 1);
    return true;
}

char *tokeru_lights_board_write(const TokeruLightsGrid *grid, char separator)
{
    char *text = g_malloc(grid->size + grid->height), *at = text;
    for (int y = 0; y < grid->height; y++) {
        const uint8_t *row = grid->cells + y * grid->width;
        for (int x = 0; x < grid->width; x++)
            *at++ = row[x] == TOKERU_LIGHTS_HOLE ? '_' : '0' + row[x];
        *at++ = y + 1 < grid->height ? separator : '\0';
    }
    return text;
}
