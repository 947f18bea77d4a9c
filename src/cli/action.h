/* How a puzzle describes its part of the command line. Texts are marked with N_(), and every list
 * ends with {NULL}. */
#pragma once

#include "models/setting.h"

typedef struct TokeruCli TokeruCli;

typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* "TEXT" or "a|b" for the help; NULL for a flag */
    const char *help;

    /* In place of those three: the flags of the settings that are in one of these groups. */
    const TokeruSetting *settings;
    guint groups;
} TokeruCliOption;

#define TOKERU_CLI_OPTION_LISTS 4

typedef struct {
    const char *name;
    const char *inputs; /* "FILE", for the help; NULL where it takes none */
    const char *summary;
    const char *example; /* what follows "tokeru-cli PUZZLE ACTION" */

    /* Lists, so that actions can share one. */
    const TokeruCliOption *options[TOKERU_CLI_OPTION_LISTS];

    /* False, with `error` set, for bad input. */
    bool (*run)(TokeruCli *cli, GError **error);
} TokeruCliAction;

typedef struct {
    const char *name;
    const char *summary;
    const TokeruCliAction *actions;
} TokeruCliPuzzle;
