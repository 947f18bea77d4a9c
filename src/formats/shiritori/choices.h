/* How to read a name list. All zeros leave everything to be guessed. */
#pragma once

#include "solvers/shiritori/rules.h"

#define TOKERU_SHIRITORI_MOST_FIELDS 256

typedef enum {
    TOKERU_SHIRITORI_LAYOUT_GUESS,
    TOKERU_SHIRITORI_LAYOUT_LINES,     /* one name a line; if it is chosen, each as it stands */
    TOKERU_SHIRITORI_LAYOUT_SEPARATED, /* names between commas, 、 or tabs, or else spaces */
    TOKERU_SHIRITORI_LAYOUT_PAIRS,     /* a name and its reading on each line, as typed by hand */
    TOKERU_SHIRITORI_LAYOUT_TABLE,     /* CSV or TSV */
    TOKERU_SHIRITORI_LAYOUT_JSON,
    TOKERU_SHIRITORI_LAYOUT_YAML,
} TokeruShiritoriLayout;

typedef enum {
    TOKERU_SHIRITORI_HEADER_GUESS,
    TOKERU_SHIRITORI_HEADER_YES,
    TOKERU_SHIRITORI_HEADER_NO,
} TokeruShiritoriHeader;

typedef struct {
    const char *encoding;
    const char *sheet; /* of a workbook, or a table of a page: a name, or a number from 1 */
    bool is_html;
    TokeruShiritoriLayout layout;
    TokeruShiritoriHeader header;
    const char *name;           /* a heading, a key, or a column number from 1 */
    const char *reading;        /* likewise; none where only `name` is given */
    const char *const *where;   /* FIELD=VALUE, up to a NULL: only such rows are kept */
    TokeruShiritoriRules rules; /* only their switches are looked at */
} TokeruShiritoriChoices;
