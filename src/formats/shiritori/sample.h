/* The first rows of a file, parted into titles, a header and data, with a name for each field. */
#pragma once

#include "formats/shiritori/sheet.h"

typedef struct {
    GPtrArray *fields; /* each field's key or heading, or else its number */
    GPtrArray *rows;   /* of data: each a GStrv with a trimmed text for every field */
    bool labelled;     /* the fields have keys or headings */
    bool has_header;
    bool header_is_guess; /* on one clue alone, so the user is told */
    guint candidates;     /* the fields after these are inner lists, and no names unless chosen */
    guint titles;         /* how many rows of fields stand above the header or the data */
} TokeruShiritoriSample;

TokeruShiritoriSample *tokeru_shiritori_sample_new(const TokeruShiritoriSheet *sheet);
void tokeru_shiritori_sample_free(TokeruShiritoriSample *sample);

/* The index of the field that `text` names or numbers, or -1. */
int tokeru_shiritori_sample_find(const TokeruShiritoriSample *sample, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriSample, tokeru_shiritori_sample_free)
