/* Where input comes from: a file, standard input or pasted text. Making a source touches nothing;
 * reading one blocks, and belongs in a job. Errors start with the source's name. */
#pragma once

#include "formats/document/document.h"
#include "solvers/progress.h"

typedef struct {
    char *name;             /* for messages and for guessing the format */
    char *path;             /* NULL for pasted text and for standard input */
    GBytes *pasted;         /* NULL unless pasted */
    bool is_html;           /* as the clipboard said */
    char *encoding, *sheet; /* as the user chose them, or NULL */
} TokeruSource;

/* Named by its base name, since the path that a sandbox sees means nothing to the user. */
TokeruSource *tokeru_source_new_for_path(const char *path);

/* Named as typed; "-" is standard input. */
TokeruSource *tokeru_source_new_for_argument(const char *argument);
TokeruSource *tokeru_source_new_for_text(const char *text);

/* From the clipboard. The HTML is taken only where it has a table or ruby, which `text` would lose.
 * `text` may be NULL. */
TokeruSource *tokeru_source_new_for_html(GBytes *html, const char *text);

/* A new source for the same input. */
TokeruSource *tokeru_source_with_encoding(const TokeruSource *source, const char *encoding);

TokeruSource *tokeru_source_ref(TokeruSource *source);
void tokeru_source_unref(TokeruSource *source);

/* An empty array that owns its sources. */
GPtrArray *tokeru_sources_new(void);

/* The same sources, with each folder replaced by the visible files in it, sorted by name. */
GPtrArray *tokeru_sources_expand_folders(const GPtrArray *sources, GError **error);

/* Refuses more than TOKERU_TEXT_LIMIT. */
GBytes *tokeru_source_read(const TokeruSource *source, TokeruProgress *progress, GError **error);

/* Reads it as formats/document/document.h says, so that any table comes as pasted cells do. */
TokeruText *tokeru_source_read_text(const TokeruSource *source, TokeruProgress *progress,
                                    GError **error);

/* The first lines of a regular file or of pasted text, for guessing what it is; otherwise an empty
 * string. */
char *tokeru_source_peek(const TokeruSource *source);

/* Puts the source's name in front of a reader's error. Returns false. */
bool tokeru_source_blame(const TokeruSource *source, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruSource, tokeru_source_unref)
