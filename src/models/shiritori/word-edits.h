/* What the user has changed in a list: words switched off, names and readings fixed, words added.
 * The list itself stays as it was imported. Edits are a GArray of TokeruShiritoriWordEdit in the
 * order of their entries, never changed once shared; NULL stands for none. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define TOKERU_SHIRITORI_NO_ENTRY G_MAXUINT32

typedef struct {
    guint32 entry; /* an added word's follows those of the list */
    bool off;
    char *name;    /* NULL leaves the list's own */
    char *reading; /* NULL leaves the list's own; empty removes it */
} TokeruShiritoriWordEdit;

GArray *tokeru_shiritori_word_edits_new(void);

/* NULL where the entry has no edit. */
const TokeruShiritoriWordEdit *tokeru_shiritori_word_edits_find(const GArray *edits, guint32 entry);

/* New edits in which copies of `changes`, which are for different entries, replace any others. */
GArray *tokeru_shiritori_word_edits_with(const GArray *edits,
                                         const TokeruShiritoriWordEdit *changes, guint count);

/* How many entries a list of `listed` has with its added words. */
guint32 tokeru_shiritori_word_edits_count_entries(const GArray *edits, guint32 listed);
