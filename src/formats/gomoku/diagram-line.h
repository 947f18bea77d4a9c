/* One line of a diagram, taken apart without regard to its neighbours. */
#pragma once

#include "solvers/gomoku/position.h"

typedef enum {
    TOKERU_GOMOKU_LINE_BLANK,
    TOKERU_GOMOKU_LINE_TEXT,   /* a title, a size or the labels of the columns */
    TOKERU_GOMOKU_LINE_DASHES, /* an empty row, or a line drawn around or between rows */
    TOKERU_GOMOKU_LINE_ROW,
    TOKERU_GOMOKU_LINE_BAD_ROW, /* mostly points, but not all */
} TokeruGomokuLineKind;

typedef struct {
    TokeruGomokuLineKind kind;
    int width;            /* the points that it holds */
    int strangers;        /* the characters that are neither points nor separators */
    const char *stranger; /* the first of them */
    int lead;             /* the stones and dots before it */
    int dots, dashes;     /* the two ways to mark an empty point */
    int groups;           /* runs of points between spaces or slashes */
    int shortest_group;
    bool bar_before, bar_after; /* its points, apart from spaces */
} TokeruGomokuLine;

typedef struct {
    bool blank_fields;              /* nothing between two commas, tabs or bars is an empty point */
    bool framed_left, framed_right; /* a bar at that end of a line has no point beyond it */
    char row_letter;    /* the letter that labelled the last row, or 0; kept up to date */
    GByteArray *stones; /* each point is appended */
} TokeruGomokuLineReader;

/* The text has been through tokeru_text_fold_width(). */
TokeruGomokuLine tokeru_gomoku_line_read(TokeruGomokuLineReader *reader, const char *start,
                                         gsize length);
