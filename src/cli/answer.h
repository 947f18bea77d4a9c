/* Prints an action's answer in the format that was asked for, where it was asked for. */
#pragma once

#include "cli/arguments.h"
#include "models/rows.h"

typedef enum {
    TOKERU_CLI_TEXT,
    TOKERU_CLI_CSV,
    TOKERU_CLI_JSON,
} TokeruCliFormat;

typedef struct {
    TokeruWriteFunction text;
    TokeruWriteFunction json; /* the members of the one object */

    /* One of these two: new rows, the same as the window exports, or CSV that is streamed. */
    TokeruRows *(*rows)(const void *answer);
    TokeruWriteFunction csv;

    /* The answer is worked out while it is written, so --time-limit cuts the output short. */
    bool streams;
} TokeruCliPrinter;

/* Fails on a --format that does not exist. */
bool tokeru_cli_get_format(const TokeruCli *cli, TokeruCliFormat *format, GError **error);

bool tokeru_cli_print(TokeruCli *cli, const TokeruCliPrinter *printer, const void *answer,
                      GError **error);
