/* The lines of board text, cut into rows of signs. What a sign stands for can depend on the others
 * in the board, so that is left to board.c. */
#pragma once

#include "formats/text/titles.h"

/* Signs 0 to 9 are the digits. */
enum {
    TOKERU_SIGN_HOLE = 10,
    TOKERU_SIGN_EMPTY, /* a cell of a spreadsheet */
    TOKERU_SIGN_DOT,
    TOKERU_SIGN_DASH,
    TOKERU_SIGN_OFF,
    TOKERU_SIGN_ON,
    TOKERU_SIGN_X,
    TOKERU_SIGN_O,
    TOKERU_SIGN_BLACK, /* these three are emoji */
    TOKERU_SIGN_WHITE,
    TOKERU_SIGN_COLOUR,
    TOKERU_SIGN_COUNT,
};

/* A row that has some sign. */
typedef struct {
    TokeruLine line;
    guint start;
    int count;        /* of its cells, up to the last that is not empty */
    int margin;       /* how many empty ones it starts with */
    int fields;       /* `count`, and the empty cells after those */
    guint32 signs;    /* a bit for each that occurs after the margin */
    int empty_above;  /* rows of only empty cells, just above it */
    bool follows_gap; /* those, a blank line or a title */
    bool follows_title;
} TokeruSignRow;

typedef struct {
    GByteArray *cells;
    GArray *rows;
    int empty_below, empty_width; /* of the rows of only empty cells */
    TokeruTitles titles;
    TokeruLine flip; /* where a Flip game ID stands in place of rows; else it has no start */
} TokeruSignRows;

/* `text` has been through tokeru_text_fold_width(). Without an error there is a row or an ID. */
bool tokeru_sign_rows_read(TokeruSignRows *rows, const char *text, GError **error);
void tokeru_sign_rows_clear(TokeruSignRows *rows);

bool tokeru_sign_rows_fail_too_large(const TokeruLine *line, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TokeruSignRows, tokeru_sign_rows_clear)
