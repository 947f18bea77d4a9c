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
    guint start;      /* in `cells`, unless it `is_digits` */
    bool is_digits;   /* its line has nothing else, and stands in for its cells */
    int count;        /* of its cells, up to the last that is not empty */
    int margin;       /* how many empty ones it starts with */
    int fields;       /* `count`, and the empty cells after those */
    guint32 signs;    /* a bit for each that occurs after the margin */
    int empty_above;  /* rows of only empty cells, just above it */
    bool follows_gap; /* a blank line, a rule or a title, or it starts a second line of rows */
    bool follows_title;
    int groups; /* runs of several signs, between spaces or delimiters */
} TokeruSignRow;

typedef struct {
    GByteArray *cells;
    GArray *rows;
    int empty_below, empty_width; /* of the rows of only empty cells */
    TokeruTitles titles;

    /* Each has no start where there is none. */
    TokeruLine size;   /* "5x5", above the board */
    TokeruLine footer; /* the first line of words below it */
    TokeruLine flip;   /* a Flip game ID, in place of rows */
} TokeruSignRows;

/* `text` has been through tokeru_text_fold_width(), and is changed. Without an error there is a row
 * or an ID. */
bool tokeru_sign_rows_read(TokeruSignRows *rows, char *text, GError **error);
void tokeru_sign_rows_clear(TokeruSignRows *rows);

bool tokeru_sign_rows_fail_too_large(const TokeruLine *line, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TokeruSignRows, tokeru_sign_rows_clear)
