/* Lists of numbers to solve: the quiz's file, a plain file with a case a line, or one list. */
#pragma once

#include "formats/halving/numbers.h"
#include "formats/writer.h"
#include "solvers/halving/game.h"

#define TOKERU_HALVING_MOST_CASES 1000000
#define TOKERU_HALVING_MOST_IN_A_FILE 12000000

typedef enum {
    TOKERU_LAYOUT_DETECT,
    TOKERU_LAYOUT_QUIZ,
    TOKERU_LAYOUT_PLAIN,
    TOKERU_LAYOUT_ONE_CASE, /* line breaks separate like spaces */
    TOKERU_LAYOUT_PASTED,   /* one case, unless it is a quiz of several or a list of lists */
} TokeruLayout;

/* Never changed, and shared between threads. */
typedef struct TokeruHalvingCases TokeruHalvingCases;

/* Reads a file or pasted text, where the numbers may have labels and other columns beside them. It
 * changes `text`. */
TokeruHalvingCases *tokeru_halving_cases_read_text(TokeruText *text, TokeruLayout layout,
                                                   TokeruCommas commas, GError **error);

/* The same for what was typed or saved. `text` is valid UTF-8. */
TokeruHalvingCases *tokeru_halving_cases_read(const char *text, TokeruLayout layout,
                                              TokeruCommas commas, GError **error);

/* New cases, with `numbers` in place of those of one. Fails where the file would be too large. */
TokeruHalvingCases *tokeru_halving_cases_replace(const TokeruHalvingCases *cases, guint index,
                                                 TokeruHalvingNumbers numbers, GError **error);

TokeruHalvingCases *tokeru_halving_cases_ref(TokeruHalvingCases *cases);
void tokeru_halving_cases_unref(TokeruHalvingCases *cases);

guint tokeru_halving_cases_count(const TokeruHalvingCases *cases);
gsize tokeru_halving_cases_measure(const TokeruHalvingCases *cases);

/* What was skipped, to tell the user; or NULL. */
const char *tokeru_halving_cases_get_warning(const TokeruHalvingCases *cases);

/* A case past the last is empty. */
TokeruHalvingNumbers tokeru_halving_cases_get(const TokeruHalvingCases *cases, guint index);

/* With a space between them. */
void tokeru_halving_append_numbers(GString *text, TokeruHalvingNumbers numbers);

/* A TokeruWriteFunction: the cases in the quiz's layout. */
void tokeru_halving_cases_write(const void *cases, TokeruWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruHalvingCases, tokeru_halving_cases_unref)
