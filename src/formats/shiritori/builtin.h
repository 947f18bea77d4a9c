/* The name lists that come with the program. Their files are in data/lists. */
#pragma once

#include "formats/shiritori/names.h"

typedef struct {
    const char *id;    /* for --list */
    const char *title; /* to be translated */
    const char *file;
    const char *prefix; /* that its players ignore, or NULL */
} TokeruShiritoriBuiltin;

/* Ends with one whose id is NULL. */
const TokeruShiritoriBuiltin *tokeru_shiritori_builtins(void);

/* The index of the one that a first launch shows, in a script that the user reads. */
int tokeru_shiritori_first_builtin(void);

TokeruShiritoriNames *tokeru_shiritori_builtin_read(const TokeruShiritoriBuiltin *builtin);
