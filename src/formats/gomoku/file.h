/* Any file of the puzzle, told apart by its content. Shared by reference, and never changed. */
#pragma once

#include "formats/gomoku/diagram.h"
#include "formats/gomoku/record.h"
#include "formats/gomoku/tree.h"
#include "formats/text/text.h"

#define TOKERU_GOMOKU_FILE_LIMIT (32 * TOKERU_MEGABYTE)

typedef struct {
    /* One of these two is NULL, and the other is not empty. */
    GPtrArray *records; /* TokeruGomokuRecord */
    GPtrArray *figures; /* TokeruGomokuFigure */

    GPtrArray *rejects; /* TokeruGomokuReject: the games that could not be read */

    /* What it was read from and with, so that it can be read again. */
    char *text;
    TokeruGomokuRules rules;
    char *id; /* no other file has the same */

    gsize size; /* about how much memory it holds */
} TokeruGomokuFile;

/* `rules` stands in for what the file does not say. With `overrule`, its rule holds in any case.
 * Bad games are an error only where there is no good one. */
TokeruGomokuFile *tokeru_gomoku_file_read(const char *text, TokeruGomokuRules rules, bool overrule,
                                          TokeruProgress *progress, GError **error);

TokeruGomokuFile *tokeru_gomoku_file_ref(TokeruGomokuFile *file);
void tokeru_gomoku_file_unref(TokeruGomokuFile *file);

guint tokeru_gomoku_file_count(const TokeruGomokuFile *file);

/* The record's rule. Where that is assumed, a `chosen` rule other than the one that the file was
 * read with takes its place. */
TokeruGomokuRule tokeru_gomoku_file_get_rule(const TokeruGomokuFile *file,
                                             const TokeruGomokuRecord *record,
                                             TokeruGomokuRule chosen);

/* A game, or a diagram as a set-up, with `rules` as chosen. It has no root where no game has that
 * size. */
TokeruGomokuTree tokeru_gomoku_file_get_tree(const TokeruGomokuFile *file, guint index,
                                             TokeruGomokuRules rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuFile, tokeru_gomoku_file_unref)
