/* Where input comes from: a file, standard input or pasted text. Making a source touches nothing;
 * reading one blocks, and belongs in a job. Errors start with the source's name. */
#pragma once

#include "formats/text/text.h"
#include "solvers/progress.h"

typedef struct {
    char *name;     /* for messages and for guessing the format */
    char *path;     /* NULL for pasted text and for standard input */
    GBytes *pasted; /* NULL unless pasted */
} TokeruSource;

/* Named by its base name, since the path that a sandbox sees means nothing to the user. */
TokeruSource *tokeru_source_new_for_path(const char *path);

/* Named as typed; "-" is standard input. */
TokeruSource *tokeru_source_new_for_argument(const char *argument);
TokeruSource *tokeru_source_new_for_text(const char *text);

TokeruSource *tokeru_source_ref(TokeruSource *source);
void tokeru_source_unref(TokeruSource *source);

/* An empty array that owns its sources. */
GPtrArray *tokeru_sources_new(void);

/* The same sources, with each folder replaced by the visible files in it, sorted by name. */
GPtrArray *tokeru_sources_expand_folders(const GPtrArray *sources, GError **error);

/* Refuses more than TOKERU_TEXT_LIMIT. */
GBytes *tokeru_source_read(const TokeruSource *source, TokeruProgress *progress, GError **error);

/* Reads and decodes, detecting the encoding. */
TokeruText *tokeru_source_read_text(const TokeruSource *source, TokeruProgress *progress,
                                    GError **error);

/* The first lines of a regular file, for guessing what it is; otherwise an empty string. */
char *tokeru_source_peek(const TokeruSource *source);

/* Puts the source's name in front of a reader's error. Returns false. */
bool tokeru_source_blame(const TokeruSource *source, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruSource, tokeru_source_unref)
