/* A lexicon's words, and the remarks on what was left out or looks wrong, as rows. */
#pragma once

#include "models/rows.h"
#include "models/shiritori/lexicon.h"
#include "solvers/shiritori/chain.h"

/* The words, and those switched off, in list order: name, reading, head, tail, note, and
 * source where readings have sources. */
TokeruRows *tokeru_shiritori_word_rows(const TokeruShiritoriLexicon *lexicon);

/* The entries (guint32) whose readings the user has not vouched for, the weakest first. */
GArray *tokeru_shiritori_list_unchecked(const TokeruShiritoriLexicon *lexicon);

/* Those as rows of the same kind, with the ones in `chain` first. It may be NULL. */
TokeruRows *tokeru_shiritori_unchecked_rows(const TokeruShiritoriLexicon *lexicon,
                                            const GArray *unchecked,
                                            const TokeruShiritoriChain *chain);

/* The words in play, to be imported again: name, reading. */
TokeruRows *tokeru_shiritori_list_rows(const TokeruShiritoriLexicon *lexicon);

void tokeru_shiritori_get_source_cell(const TokeruShiritoriLexicon *lexicon, guint32 entry,
                                      TokeruCell *cell);

/* Skipped lines, merged duplicates and odd letters, by place: file, line, text, reason. */
TokeruRows *tokeru_shiritori_remark_rows(const TokeruShiritoriLexicon *lexicon);

/* The entry behind a row of either kind; none for a skipped line. */
guint32 tokeru_shiritori_entry_of_row(const TokeruRows *rows, uint64_t row);

/* The first row of that entry, or -1. */
int64_t tokeru_shiritori_row_of_entry(const TokeruRows *rows, guint32 entry);

const TokeruShiritoriLexicon *tokeru_shiritori_lexicon_of_rows(const TokeruRows *rows);

/* Whether the remark is on a word that plays all the same, not on something left out. */
bool tokeru_shiritori_remark_is_about_a_word(const TokeruRows *remark_rows, uint64_t row);

/* Phrases such as "5 duplicates merged", or NULL where there is nothing to say. */
char *tokeru_shiritori_summarise_remarks(const TokeruShiritoriLexicon *lexicon,
                                         const char *separator);
