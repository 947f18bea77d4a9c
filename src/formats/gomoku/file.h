/* Any file of the puzzle, told apart by its content. Shared by reference, and never changed. */
#pragma once

#include "formats/gomoku/diagram.h"
#include "formats/gomoku/record.h"
#include "formats/text/text.h"

#define TOKERU_GOMOKU_FILE_LIMIT (32 * TOKERU_MEGABYTE)

/* One of the two is NULL, and the other is not empty. */
typedef struct {
    GPtrArray *records; /* TokeruGomokuRecord */
    GPtrArray *figures; /* TokeruGomokuFigure */
    gsize size;         /* about how much memory it holds */
} TokeruGomokuFile;

/* `rules` stands in for what the file does not say. With `overrule`, its rule holds in any case. */
TokeruGomokuFile *tokeru_gomoku_file_read(const TokeruText *text, TokeruGomokuRules rules,
                                          bool overrule, TokeruProgress *progress, GError **error);

TokeruGomokuFile *tokeru_gomoku_file_ref(TokeruGomokuFile *file);
void tokeru_gomoku_file_unref(TokeruGomokuFile *file);

guint tokeru_gomoku_file_count(const TokeruGomokuFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuFile, tokeru_gomoku_file_unref)
