#include "formats/lights/board.h"

#include "formats/error.h"
#include "formats/lights/board-rows.h"
#include "formats/lights/flip.h"
#include "formats/number.h"
#include "formats/text/labels.h"

#include <glib/gi18n-lib.h>

#define BIT(sign) ((guint32)1 << (sign))
#define DIGITS (BIT(10) - 1)
#define LETTERS (BIT(TOKERU_SIGN_X) | BIT(TOKERU_SIGN_O))
#define BLACK_AND_WHITE (BIT(TOKERU_SIGN_BLACK) | BIT(TOKERU_SIGN_WHITE))

/* Where the rows lie in the board, and what their signs mean. */
typedef struct {
    TokeruSignRows *source;
    TokeruSignRow *rows;
    int count;
    guint32 signs;
    uint8_t values[TOKERU_SIGN_COUNT];
    bool is_sparse;  /* no sign stands for off, so the empty cells round the signs are lights too */
    bool is_trimmed; /* with those cells it would have been a square, and it is none */
    int margin, width, height;
    GString *warning;
} Board;

static void warn(Board *board, char *sentence)
{
    if (sentence)
        g_string_append_printf(board->warning, "%s%s", board->warning->len ? " " : "", sentence);
    g_free(sentence);
}

static guint32 signs_from(const Board *board, int first)
{
    guint32 signs = 0;
    for (int y = first; y < board->count; y++)
        signs |= board->rows[y].signs;
    return signs;
}

static gsize first_line_with(const Board *board, guint32 signs)
{
    int y = 0;
    while (y + 1 < board->count && !(board->rows[y].signs & signs))
        y++;
    return board->rows[y].line.number;
}

static int highest_digit(guint32 signs)
{
    return MAX(g_bit_nth_msf(signs & DIGITS, -1), 1);
}

static int length_of(const TokeruSignRow *row)
{
    return row->count - row->margin;
}

/* The one or two numbers of a line. Returns whether it has nothing else. */
static bool read_size(const TokeruLine *line, int *one, int *other)
{
    const char *at = line->start + strspn(line->start, " \t,;\"");
    *one = tokeru_take_number(&at);
    at += strspn(at, " \t,;\"x×*");
    *other = tokeru_take_number(&at);
    return at + strspn(at, " \t,;\"") >= line->start + line->length;
}

static bool has_size(int width, int height, int one, int other)
{
    return (one == width && other == height) || (one == height && other == width);
}

/* "5" or "4 5" above a board of that size, where it could not be a row of it. */
static void drop_size_line(Board *board, int states)
{
    const TokeruSignRow *first = board->rows;
    int one = 0, other = 0;
    if (board->count < 2 || first->signs & ~DIGITS || first[1].line.number == first->line.number ||
        !read_size(&first->line, &one, &other))
        return;
    int width = length_of(first + 1), height = board->count - 1;
    bool fits = other < 0 ? one == height || (height == 1 && one == width)
                          : has_size(width, height, one, other);
    int highest = highest_digit(first->signs);
    bool has_higher_digit =
        highest >= states || (states == TOKERU_LIGHTS_MOST_STATES && !first->is_digits &&
                              highest > highest_digit(signs_from(board, 1)));
    bool is_narrower = length_of(first) != width && MAX(one, other) > 1 &&
                       (signs_from(board, 1) & BIT(0) || first->fields == length_of(first));
    if (!fits || !(has_higher_digit || is_narrower))
        return;
    board->source->size = first->line;
    board->rows++;
    board->count--;
}

static bool check_size_line(Board *board, GError **error)
{
    const TokeruLine *line = &board->source->size;
    int one = 0, other = 0;
    if (!line->start)
        return true;
    read_size(line, &one, &other);
    if (other >= 0 && !has_size(board->width, board->height, one, other))
        return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, line->number,
                                   _("The size is given as %d×%d, but the board is %d×%d."), one,
                                   other, board->width, board->height);
    warn(board, g_strdup_printf(_("Line %zu is read as the board’s size."), line->number));
    return true;
}

/* A line of dashes is a row only where dashes are the lights that are off. */
static void drop_rules(Board *board)
{
    guint32 others = 0;
    int width = 0;
    for (int y = 0; y < board->count; y++) {
        bool is_dashes = board->rows[y].signs == BIT(TOKERU_SIGN_DASH);
        others |= is_dashes ? 0 : board->rows[y].signs;
        width = is_dashes ? width : length_of(&board->rows[y]);
    }
    bool has_other_off = others & (BIT(0) | BIT(TOKERU_SIGN_DOT) | BIT(TOKERU_SIGN_OFF));
    int kept = 0;
    for (int y = 0; y < board->count; y++) {
        const TokeruSignRow *row = &board->rows[y];
        if (row->signs != BIT(TOKERU_SIGN_DASH) || !others ||
            (length_of(row) == width && !has_other_off))
            board->rows[kept++] = *row;
        else if (kept > 1 && y + 1 < board->count)
            board->rows[y + 1].follows_gap = true;
    }
    board->count = kept;
}

static bool fail_unclear(const Board *board, guint32 signs, const char *message, GError **error)
{
    return tokeru_fail_at_line(error, TOKERU_ERROR_AMBIGUOUS, first_line_with(board, signs), "%s",
                               message);
}

static bool has_empty_cells_within(const Board *board)
{
    for (int y = 0; y < board->count; y++)
        if (board->rows[y].margin != board->rows->margin ||
            (board->rows[y].count != board->rows->count &&
             board->rows[y].fields == board->rows->fields))
            return true;
    return board->signs & BIT(TOKERU_SIGN_EMPTY);
}

/* One letter among dots or dashes can only be the lit sign, and so can one colour beside black or
 * white. Beside anything else, either could be. */
static bool decide_values(Board *board, GError **error)
{
    guint32 signs = board->signs & ~(BIT(TOKERU_SIGN_HOLE) | BIT(TOKERU_SIGN_EMPTY));
    guint32 marks = signs & ~(BIT(TOKERU_SIGN_DOT) | BIT(TOKERU_SIGN_DASH));
    bool has_colour = signs & BIT(TOKERU_SIGN_COLOUR);
    if (marks & LETTERS && marks & (marks - 1))
        return fail_unclear(
            board, LETTERS,
            _("It is unclear whether X or O is a light that is on. Write 1 for on and 0 for off."),
            error);
    if (has_colour && (signs & BLACK_AND_WHITE) == BLACK_AND_WHITE)
        return fail_unclear(
            board, BIT(TOKERU_SIGN_COLOUR),
            _("It is unclear which colour is a light that is on. Write 1 for on and 0 for off."),
            error);
    if (signs & BIT(TOKERU_SIGN_DASH) &&
        signs & (BIT(0) | BIT(TOKERU_SIGN_DOT) | BIT(TOKERU_SIGN_OFF)))
        return fail_unclear(
            board, BIT(TOKERU_SIGN_DASH),
            _("It is unclear what “-” stands for. Write 0 for off, or “_” for a hole."), error);
    for (int sign = 0; sign < TOKERU_SIGN_COUNT; sign++)
        board->values[sign] = BIT(sign) & DIGITS ? sign : 0;
    board->values[TOKERU_SIGN_HOLE] = TOKERU_LIGHTS_HOLE;
    board->values[TOKERU_SIGN_ON] = board->values[TOKERU_SIGN_COLOUR] = 1;
    board->values[TOKERU_SIGN_X] = board->values[TOKERU_SIGN_O] = 1;
    board->values[TOKERU_SIGN_BLACK] = !has_colour;
    /* In Japan ○ is the usual tick. */
    board->values[TOKERU_SIGN_OFF] = signs == BIT(TOKERU_SIGN_OFF) && has_empty_cells_within(board);
    return true;
}

static bool check_states(const Board *board, int allowed, GError **error)
{
    int highest = highest_digit(board->signs);
    return highest < allowed ||
           tokeru_fail_at_line(
               error, TOKERU_ERROR_INVALID, first_line_with(board, BIT(highest)),
               _("The digit %d is too high: with %d states, the highest is %d. For this board, set the states to %d or more."),
               highest, allowed, allowed - 1, highest + 1);
}

static bool has_off_sign(const Board *board)
{
    bool found = false;
    for (int sign = 0; sign < TOKERU_SIGN_COUNT; sign++)
        found |= sign != TOKERU_SIGN_EMPTY && board->signs & BIT(sign) && board->values[sign] == 0;
    return found;
}

/* Empty cells are lights that are off. Those round the signs are only a margin where another sign
 * stands for off, or where they lie beside a full block in a sheet that is not square. */
static void decide_extent(Board *board)
{
    int width = board->source->empty_width, height = board->count + board->source->empty_below;
    bool has_empties = height > board->count, is_block = board->count > 1;
    int right = 0;
    board->margin = board->rows->margin;
    for (int y = 0; y < board->count; y++) {
        const TokeruSignRow *row = &board->rows[y];
        width = MAX(width, row->fields);
        height += row->empty_above;
        has_empties |=
            row->empty_above || row->fields > length_of(row) || row->signs & BIT(TOKERU_SIGN_EMPTY);
        is_block &= row->margin == board->rows->margin && row->count == board->rows->count &&
                    length_of(row) > 1 && !(y > 0 && row->empty_above);
        board->margin = MIN(board->margin, row->margin);
        right = row->count <= board->rows->fields ? MAX(right, row->count) : right;
    }
    /* Empty rows below a title are spacing, as far as they spoil a square. */
    int spacing =
        board->source->titles.count ? CLAMP(height - width, 0, board->rows->empty_above) : 0;
    board->rows->empty_above -= spacing;
    height -= spacing;
    is_block &= !(board->signs & BIT(TOKERU_SIGN_EMPTY));
    board->is_sparse = has_empties && !has_off_sign(board) && !(is_block && width != height);
    board->margin = board->is_sparse ? 0 : board->margin;
    board->width = board->is_sparse ? width : right - board->margin;
    board->height = board->is_sparse ? height : board->count;
    board->is_trimmed = has_empties && width == height && board->width != board->height;
}

/* An empty row of a sparse board is a row of lights, unless a square ends there and more follow. */
static bool starts_block(const Board *board, int y, int rows_above)
{
    const TokeruSignRow *row = &board->rows[y];
    return row->follows_gap ||
           (row->empty_above > 0 &&
            (!board->is_sparse ||
             (rows_above <= board->width && rows_above + row->empty_above > board->width &&
              board->height > 2 * board->width)));
}

/* Gaps part boards, unless every row has one. A stray one in a square is only pointed out. */
static bool check_one_board(Board *board, GError **error)
{
    int boards = 1, second = 0, rows_above = board->rows->empty_above;
    bool has_title = false, is_ragged = false;
    for (int y = 1; y < board->count; y++) {
        is_ragged |= !board->is_sparse && board->rows[y].count != board->rows->count;
        if (starts_block(board, y, ++rows_above)) {
            has_title |= board->rows[y].follows_title;
            second = second ? second : y;
            boards++;
        }
        rows_above += board->rows[y].empty_above;
    }
    if (boards == 1 || (boards == board->count && !has_title))
        return true;
    gsize line = board->rows[second].line.number;
    bool is_stray = !has_title && !is_ragged && board->width == board->height &&
                    (second == 1 || second * boards != board->count);
    if (is_stray)
        warn(board, g_strdup_printf(_("The board is read on past the gap above line %zu."), line));
    return is_stray ||
           tokeru_fail_at_line(error, TOKERU_ERROR_AMBIGUOUS, line,
                               _("The second of %d boards starts here. Give one board at a time."),
                               boards);
}

static bool has_empty_column(const Board *board)
{
    bool found = false;
    for (int x = board->margin; x < board->rows->count && !found; x++) {
        found = true;
        for (const TokeruSignRow *row = board->rows; found && row < board->rows + board->count;
             row++)
            found = !row->is_digits && x < row->count &&
                    board->source->cells->data[row->start + x] == TOKERU_SIGN_EMPTY;
    }
    return found && board->count > 1;
}

/* Groups of signs that would make squares, down the lines or along each, are several boards. So are
 * full blocks with an empty column between them. */
static bool check_side_by_side(const Board *board, GError **error)
{
    int groups = board->rows->groups;
    bool makes_squares =
        groups > 1 && board->count > 1 && board->width != board->height &&
        (board->width == groups * board->height || board->width == groups * groups);
    return board->is_sparse || !(makes_squares || has_empty_column(board)) ||
           tokeru_fail_at_line(
               error, TOKERU_ERROR_AMBIGUOUS, board->rows->line.number,
               _("These may be several boards. Give one board at a time, with no gaps in its rows."));
}

static bool check_rows(const Board *board, GError **error)
{
    if (MAX(board->width, board->height) > TOKERU_LIGHTS_LONGEST_SIDE)
        return tokeru_sign_rows_fail_too_large(&board->rows[board->count - 1].line, error);
    for (int y = 0; y < board->count && !board->is_sparse; y++) {
        const TokeruSignRow *row = &board->rows[y];
        int cells = row->count - board->margin;
        if (cells > board->width || row->fields - board->margin < board->width)
            return tokeru_fail_at_line(
                error, TOKERU_ERROR_INVALID, row->line.number,
                g_dngettext(GETTEXT_PACKAGE, "Row %d has %d cell, but the first row has %d.",
                            "Row %d has %d cells, but the first row has %d.", cells),
                y + 1, cells, board->width);
    }
    return true;
}

static TokeruLightsGrid *grid_of(const Board *board)
{
    TokeruLightsGrid *grid = tokeru_lights_grid_new(board->width, board->height);
    uint8_t *to = grid->cells;
    for (const TokeruSignRow *row = board->rows; row < board->rows + board->count; row++) {
        to += board->is_sparse ? (gsize)row->empty_above * board->width : 0;
        const guint8 *signs = board->source->cells->data;
        const char *digits = row->line.start;
        for (int x = 0, count = row->is_digits ? row->count : 0; x < count; x++)
            to[x] = digits[x] - '0';
        for (int x = board->margin; !row->is_digits && x < row->count; x++)
            to[x - board->margin] = board->values[signs[row->start + x]];
        to += board->width;
    }
    return grid;
}

static void add_doubts(Board *board)
{
    int side = 2;
    while (side * side < board->width)
        side++;
    const TokeruLine *footer = &board->source->footer;
    if (footer->start)
        warn(board, g_strdup_printf(_("The words from line %zu on are skipped."), footer->number));
    if (board->signs & BIT(TOKERU_SIGN_BLACK) && board->values[TOKERU_SIGN_BLACK])
        warn(board, g_strdup(_("Black is read as a light that is on, and white as off.")));
    if (board->signs & BIT(TOKERU_SIGN_HOLE) && !(board->signs & DIGITS) && !has_off_sign(board))
        warn(board, g_strdup(_("“_” is read as a hole. Write “.” for a light that is off.")));
    if (board->is_sparse || has_empty_cells_within(board))
        warn(board,
             g_strdup_printf(_("Empty cells are read as lights that are off, on a board of %d×%d."),
                             board->width, board->height));
    else if (board->is_trimmed)
        warn(board,
             g_strdup_printf(_("The empty cells round it are left out, so the board is %d×%d."),
                             board->width, board->height));
    else if (board->height == 1 && side > 2 && side * side == board->width)
        warn(board,
             g_strdup_printf(
                 _("This is read as one row of %d lights. For %d×%d, put “/” between the rows."),
                 board->width, side, side));
}

static bool read_rows(char *text, int states, TokeruLightsBoardFile *file, GError **error)
{
    /* A caller that allows every state does not know how many there are. */
    bool expects_bits =
        states == TOKERU_LIGHTS_FEWEST_STATES || states == TOKERU_LIGHTS_MOST_STATES;
    g_autofree char *labels =
        tokeru_lights_flip_begins(text) ? NULL : tokeru_labels_blank(text, expects_bits);
    g_auto(TokeruSignRows) rows = {0};
    if (!tokeru_sign_rows_read(&rows, text, error))
        return false;
    file->is_flip = rows.flip.start != NULL;
    if (file->is_flip)
        return tokeru_lights_flip_read(rows.flip.start, rows.flip.number, &file->grid,
                                       &file->wiring, error);

    g_autoptr(GString) warning = g_string_new(NULL);
    Board board = {&rows, (TokeruSignRow *)rows.rows->data, (int)rows.rows->len,
                   .warning = warning};
    warn(&board, g_steal_pointer(&labels));
    drop_rules(&board);
    drop_size_line(&board, states);
    board.signs = signs_from(&board, 0);
    if (!decide_values(&board, error))
        return false;
    decide_extent(&board);
    if (!check_one_board(&board, error) || !check_rows(&board, error) ||
        !check_side_by_side(&board, error) || !check_size_line(&board, error) ||
        !check_states(&board, states, error))
        return false;
    add_doubts(&board);
    warn(&board, tokeru_titles_describe(&rows.titles));
    file->grid = grid_of(&board);
    file->warning = warning->len ? g_strdup(warning->str) : NULL;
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
    g_autoptr(TokeruText) copy = tokeru_text_new(g_string_new(text), NULL);
    g_autoptr(TokeruLightsBoardFile) file = tokeru_lights_board_read_text(copy, states, error);
    return file ? g_steal_pointer(&file->grid) : NULL;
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

void tokeru_lights_board_append_row(GString *text, const TokeruLightsGrid *grid, int y)
{
    const uint8_t *row = grid->cells + y * grid->width;
    gsize start = text->len;
    char *to = g_string_set_size(text, start + grid->width)->str + start;
    for (int x = 0, width = grid->width; x < width; x++)
        to[x] = (char)(row[x] == TOKERU_LIGHTS_HOLE ? '_' : '0' + row[x]);
}

char *tokeru_lights_board_write(const TokeruLightsGrid *grid, char separator)
{
    GString *text = g_string_sized_new(grid->size + grid->height);
    for (int y = 0; y < grid->height; y++) {
        g_string_append_len(text, &separator, y > 0);
        tokeru_lights_board_append_row(text, grid, y);
    }
    return g_string_free(text, FALSE);
}
