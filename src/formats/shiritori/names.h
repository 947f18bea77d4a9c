/* A name list as it was read: its entries, where each came from, and the lines left out. It knows
 * no rules. Once filled it never changes, so threads may share it. */
#pragma once

#include "formats/text/delimited.h"
#include "formats/text/text.h"
#include "solvers/shiritori/list.h"

#define TOKERU_SHIRITORI_WORD_LIMIT 3000000
#define TOKERU_SHIRITORI_CHARACTER_LIMIT 1000
/* For each file, and for all the text that a list keeps. */
#define TOKERU_SHIRITORI_SIZE_LIMIT (64 * TOKERU_MEGABYTE)

typedef struct {
    guint32 file; /* an index into `files` */
    guint32 line; /* 0 for a word that the user added */
} TokeruShiritoriOrigin;

typedef enum {
    TOKERU_SHIRITORI_SKIP_COMMENT,
    TOKERU_SHIRITORI_SKIP_TITLE,   /* above a table, its header once more, or its total */
    TOKERU_SHIRITORI_SKIP_NO_NAME, /* a row or record whose name is empty */
    TOKERU_SHIRITORI_SKIP_OUTSIDE, /* a part of a JSON or YAML file beside the list */
} TokeruShiritoriSkipReason;

typedef struct {
    TokeruShiritoriOrigin origin;
    TokeruShiritoriSkipReason reason;
    const char *text; /* its beginning */
} TokeruShiritoriSkip;

typedef struct {
    GArray *entries;  /* TokeruShiritoriEntry */
    GArray *origins;  /* a TokeruShiritoriOrigin for each entry */
    GArray *skipped;  /* TokeruShiritoriSkip */
    GPtrArray *files; /* their names */
    GStringChunk *texts;
    gsize text_size;
} TokeruShiritoriNames;

TokeruShiritoriNames *tokeru_shiritori_names_new(void);
TokeruShiritoriNames *tokeru_shiritori_names_ref(TokeruShiritoriNames *names);
void tokeru_shiritori_names_unref(TokeruShiritoriNames *names);

/* What is added from here on comes from this file. */
void tokeru_shiritori_names_start_file(TokeruShiritoriNames *names, const char *file);

/* Both copy the text, with tabs and line breaks as spaces, and fail past the limits above. An empty
 * `reading` is none. */
bool tokeru_shiritori_names_add(TokeruShiritoriNames *names, gsize line, TokeruSpan name,
                                TokeruSpan reading, GError **error);
bool tokeru_shiritori_names_skip(TokeruShiritoriNames *names, gsize line, TokeruSpan text,
                                 TokeruShiritoriSkipReason reason, GError **error);

/* Whether both have the same names and readings in the same order. */
bool tokeru_shiritori_names_equal(const TokeruShiritoriNames *a, const TokeruShiritoriNames *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriNames, tokeru_shiritori_names_unref)
