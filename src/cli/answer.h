/* Prints an action's answer in the format that was asked for, where it was asked for. */
#pragma once

#include "cli/arguments.h"
#include "models/rows.h"

typedef enum {
    TOKERU_CLI_TEXT,
    TOKERU_CLI_CSV,
    TOKERU_CLI_JSON,
} TokeruCliFormat;

/* Cast a `TokeruRows *f(const MyAnswer *answer)` with this macro. */
typedef TokeruRows *(*TokeruCliRows)(const void *answer);
#define TOKERU_CLI_ROWS(function) ((TokeruCliRows)(function))

typedef struct {
    TokeruWriteFunction text;
    TokeruWriteFunction json; /* the members of the one object */

    /* One of these two: new rows, the same as the window exports, or CSV that is streamed. */
    TokeruCliRows rows;
    TokeruWriteFunction csv;

    /* The answer is worked out while it is written, so --time-limit cuts the output short. */
    bool streams;
} TokeruCliPrinter;

/* For a printer of text: one line, with its line break. */
void tokeru_cli_write_line(TokeruWriter *writer, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Fails on a --format that does not exist. */
bool tokeru_cli_get_format(const TokeruCli *cli, TokeruCliFormat *format, GError **error);

/* For an answer that was cut short: says `why` on standard error, or with NULL that it was stopped,
 * and makes the exit status 1. CSV has no other place to say so. */
void tokeru_cli_mark_unfinished(TokeruCli *cli, const char *why);

bool tokeru_cli_print(TokeruCli *cli, const TokeruCliPrinter *printer, const void *answer,
                      GError **error);
