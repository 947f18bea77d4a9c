#include "formats/lights/board.h"

#include "formats/error.h"
#include "formats/lights/board-rows.h"
#include "formats/lights/flip.h"
#include "formats/number.h"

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
    bool is_sparse; /* empty cells are lights that are off */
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

/* "5" or "4 5" above a board of that size, where it could not be a row of it. */
static void drop_size_line(Board *board)
{
    const TokeruSignRow *first = board->rows;
    if (board->count < 2 || first->signs & ~DIGITS || first[1].line.number == first->line.number)
        return;
    const char *at = first->line.start + strspn(first->line.start, " \t,;\"");
    int one = tokeru_take_number(&at);
    at += strspn(at, " \t,;\"");
    int other = tokeru_take_number(&at);
    int width = length_of(first + 1), height = board->count - 1;
    bool fits = other < 0 ? one == height
                          : (one == width && other == height) || (one == height && other == width);
    bool has_higher_digit = highest_digit(first->signs) > highest_digit(signs_from(board, 1));
    if (!fits || at + strspn(at, " \t,;\"") < first->line.start + first->line.length ||
        (length_of(first) == width && !has_higher_digit))
        return;
    warn(board, g_strdup_printf(_("Line %zu is read as the board’s size."), first->line.number));
    board->rows++;
    board->count--;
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
        else if (y + 1 < board->count)
            board->rows[y + 1].follows_gap = true;
    }
    board->count = kept;
}

static bool fail_unclear(const Board *board, guint32 signs, const char *message, GError **error)
{
    return tokeru_fail_at_line(error, TOKERU_ERROR_AMBIGUOUS, first_line_with(board, signs), "%s",
                               message);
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
    return true;
}

static bool count_states(const Board *board, int allowed, int *states, GError **error)
{
    int highest = highest_digit(board->signs);
    *states = highest + 1;
    return highest < allowed ||
           tokeru_fail_at_line(
               error, TOKERU_ERROR_INVALID, first_line_with(board, BIT(highest)),
               _("The digit %d is too high: with %d states, the highest is %d. For this board, set the states to %d or more."),
               highest, allowed, allowed - 1, *states);
}

/* Empty cells are lights that are off, unless another sign stands for those, or they only lie
 * beside a full block in a sheet that is not square. */
static void decide_extent(Board *board)
{
    bool has_off = false;
    for (int sign = 0; sign < TOKERU_SIGN_COUNT; sign++)
        has_off |=
            sign != TOKERU_SIGN_EMPTY && board->signs & BIT(sign) && board->values[sign] == 0;
    int width = board->source->empty_width, height = board->count + board->source->empty_below;
    bool has_empties = height > board->count, is_block = board->count > 1;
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
    }
    is_block &= !(board->signs & BIT(TOKERU_SIGN_EMPTY));
    board->is_sparse = has_empties && !has_off && !(is_block && width != height);
    board->margin = board->is_sparse ? 0 : board->margin;
    board->width = board->is_sparse ? width : board->rows->count - board->margin;
    board->height = board->is_sparse ? height : board->count;
}

/* Blank lines part boards, unless they leave single rows, as double spacing does, or the rows
 * together make a square. */
static bool check_one_board(const Board *board, GError **error)
{
    int boards = 1, block_start = 0, second = 0;
    bool has_single_row = false, has_title = false, is_square = board->width == board->height;
    for (int y = 1; y <= board->count; y++) {
        is_square &= board->rows[y - 1].count == board->rows->count;
        if (y < board->count &&
            !(board->is_sparse ? board->rows[y].follows_title : board->rows[y].follows_gap))
            continue;
        has_single_row |= y - block_start == 1;
        has_title |= y < board->count && board->rows[y].follows_title;
        second = second ? second : y;
        boards += y < board->count;
        block_start = y;
    }
    return boards == 1 || (!has_title && (has_single_row || is_square)) ||
           tokeru_fail_at_line(error, TOKERU_ERROR_AMBIGUOUS, board->rows[second].line.number,
                               _("The second of %d boards starts here. Give one board at a time."),
                               boards);
}

static bool check_rows(const Board *board, GError **error)
{
    if (MAX(board->width, board->height) > TOKERU_LIGHTS_LONGEST_SIDE)
        return tokeru_sign_rows_fail_too_large(&board->rows[board->count - 1].line, error);
    for (int y = 0; y < board->count && !board->is_sparse; y++) {
        const TokeruSignRow *row = &board->rows[y];
        int cells = row->count - board->margin;
        if (row->margin > board->margin || row->signs & BIT(TOKERU_SIGN_EMPTY))
            return tokeru_fail_at_line(
                error, TOKERU_ERROR_AMBIGUOUS, row->line.number,
                _("It is unclear what an empty cell stands for. Write 0 for off, or “_” for a hole."));
        if (cells != board->width)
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
        const guint8 *signs = board->source->cells->data + row->start + board->margin;
        to += board->is_sparse ? (gsize)row->empty_above * board->width : 0;
        memcpy(to, signs, row->count - board->margin);
        for (int x = 0; (row->margin || row->signs & ~DIGITS) && x < row->count - board->margin;
             x++)
            to[x] = board->values[signs[x]];
        to += board->width;
    }
    return grid;
}

static void add_doubts(Board *board)
{
    int side = 2;
    while (side * side < board->width)
        side++;
    if (board->is_sparse)
        warn(board,
             g_strdup_printf(_("Empty cells are read as lights that are off, on a board of %d×%d."),
                             board->width, board->height));
    else if (board->height == 1 && side > 2 && side * side == board->width)
        warn(board,
             g_strdup_printf(
                 _("This is read as one row of %d lights. For %d×%d, put “/” between the rows."),
                 board->width, side, side));
}

static bool read_rows(const char *text, int states, TokeruLightsBoardFile *file, GError **error)
{
    g_auto(TokeruSignRows) rows = {0};
    if (!tokeru_sign_rows_read(&rows, text, error))
        return false;
    file->states = TOKERU_LIGHTS_FEWEST_STATES;
    file->is_flip = rows.flip.start != NULL;
    if (file->is_flip)
        return tokeru_lights_flip_read(rows.flip.start, rows.flip.number, &file->grid,
                                       &file->wiring, error);

    g_autoptr(GString) warning = g_string_new(NULL);
    Board board = {&rows, (TokeruSignRow *)rows.rows->data, (int)rows.rows->len,
                   .warning = warning};
    warn(&board, tokeru_titles_describe(&rows.titles));
    drop_rules(&board);
    drop_size_line(&board);
    board.signs = signs_from(&board, 0);
    if (!decide_values(&board, error))
        return false;
    decide_extent(&board);
    if (!check_one_board(&board, error) || !check_rows(&board, error) ||
        !count_states(&board, states, &file->states, error))
        return false;
    add_doubts(&board);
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
        for (int x = 0, width = grid->width; x < width; x++)
            *at++ = row[x] == TOKERU_LIGHTS_HOLE ? '_' : '0' + row[x];
        *at++ = y + 1 < grid->height ? separator : '\0';
    }
    return text;
}
