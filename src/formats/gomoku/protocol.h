/* The lines that a manager sends to an engine in the Gomocup protocol. Capitals do not matter.
 * Columns and rows count from 0 at the top left. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    TOKERU_GOMOKU_COMMAND_UNKNOWN,
    TOKERU_GOMOKU_COMMAND_NONE,  /* a blank line, or INFO about something that does not matter here
                                  */
    TOKERU_GOMOKU_COMMAND_START, /* RECTSTART too: width, height */
    TOKERU_GOMOKU_COMMAND_RESTART,
    TOKERU_GOMOKU_COMMAND_BEGIN,
    TOKERU_GOMOKU_COMMAND_TURN,     /* column, row */
    TOKERU_GOMOKU_COMMAND_PLAY,     /* column, row */
    TOKERU_GOMOKU_COMMAND_TAKEBACK, /* column, row */
    TOKERU_GOMOKU_COMMAND_BOARD,
    TOKERU_GOMOKU_COMMAND_STONE, /* a line of BOARD: column, row, and 1 for own or 2 for the
                                    opponent's */
    TOKERU_GOMOKU_COMMAND_DONE,
    TOKERU_GOMOKU_COMMAND_INFO, /* a TokeruGomokuInfo, its value */
    TOKERU_GOMOKU_COMMAND_ABOUT,
    TOKERU_GOMOKU_COMMAND_END,
} TokeruGomokuCommandKind;

typedef enum {
    TOKERU_GOMOKU_INFO_TURN_TIME, /* times are in milliseconds */
    TOKERU_GOMOKU_INFO_MATCH_TIME,
    TOKERU_GOMOKU_INFO_TIME_LEFT,
    TOKERU_GOMOKU_INFO_MEMORY, /* bytes */
    TOKERU_GOMOKU_INFO_RULE,
    TOKERU_GOMOKU_INFO_NODES,
    TOKERU_GOMOKU_INFO_THREADS,
    TOKERU_GOMOKU_INFO_COUNT,
} TokeruGomokuInfo;

typedef struct {
    TokeruGomokuCommandKind kind;
    gint64 numbers[3];
    const char
        *fault; /* what is wrong with its numbers, or NULL; for programs, so not translated */
} TokeruGomokuCommand;

/* `line` may hold any bytes. */
TokeruGomokuCommand tokeru_gomoku_command_read(const char *line);
