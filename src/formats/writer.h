/* Text on its way out. A writer collects it in `text` and passes it on in pieces, so an export of
 * any size needs little memory. csv.h and json.h write through it; plain text is appended to
 * `text` directly. */
#pragma once

#include "solvers/progress.h"

typedef struct TokeruWriter TokeruWriter;

struct TokeruWriter {
    GString *text;
    TokeruProgress *progress; /* for long output to report to; may be NULL */
    bool stopped;             /* the output is cut short; also for a write function to set */
    bool separator_due;
    bool (*drain)(TokeruWriter *writer); /* empties `text`; false when the write failed */
    void *target;
};

typedef void (*TokeruWriteFunction)(const void *data, TokeruWriter *writer);

/* Long output calls this after each row, and ends when it returns false: the write has failed or
 * the user has pressed Stop. Whoever made the writer reports that. */
bool tokeru_writer_continue(TokeruWriter *writer);

/* All that `write` writes, as one string. */
char *tokeru_write_to_string(TokeruWriteFunction write, const void *data);

/* A TokeruWriteFunction whose data is a string. */
void tokeru_write_plain_text(const void *text, TokeruWriter *writer);
