/* Tells how the names in a file are laid out. */
#pragma once

#include "formats/shiritori/choices.h"
#include "formats/text/delimited.h"
#include "formats/text/text.h"

typedef struct {
    TokeruShiritoriLayout layout;
    bool unsure;      /* another layout is as plausible, and the user must say */
    char delimiter;   /* of a table */
    bool is_ime;      /* an input method's dictionary, whose comments begin with ! */
    bool has_markers; /* the lines are numbered or have bullets, so any other line is a title */
} TokeruShiritoriForm;

/* As chosen, or by the ending of `file_name` where that settles it, and else by the first lines of
 * `text`. Fails for a known format that is not read. */
bool tokeru_shiritori_find_form(const char *file_name, const TokeruText *text,
                                const TokeruShiritoriChoices *choices, TokeruShiritoriForm *form,
                                GError **error);

/* The size of the separator of names at `at`, or 0. */
gsize tokeru_shiritori_separator_size(const char *at);

bool tokeru_shiritori_has_separator(const char *text);

/* Takes the kana after a space, a separator or a sign such as ： as the reading. `line` is trimmed
 * and not empty. */
void tokeru_shiritori_split_pair(TokeruSpan line, TokeruSpan *name, TokeruSpan *reading);

/* Whether the importer takes a file of this name from a folder. */
bool tokeru_shiritori_is_list_file(const char *file_name);
