/* A moment in a game for two: the words said so far, and those that may be said next. It never
 * changes, so threads may share it. */
#pragma once

#include "models/rows.h"
#include "models/shiritori/lexicon.h"
#include "solvers/shiritori/winner.h"

typedef struct {
    TokeruShiritoriLexicon *lexicon;
    TokeruShiritoriPlayed played;
    GArray *next; /* words (guint32), in list order */
    bool cut;     /* it ends before an entry that no longer plays or fits */
} TokeruShiritoriTurn;

/* After `entries` (guint32), which may be NULL. Blocks. */
TokeruShiritoriTurn *tokeru_shiritori_turn_new(const TokeruShiritoriLexicon *lexicon,
                                               const GArray *entries);
TokeruShiritoriTurn *tokeru_shiritori_turn_ref(const TokeruShiritoriTurn *turn);
void tokeru_shiritori_turn_unref(TokeruShiritoriTurn *turn);

/* The entries of the first `length` words that were said, and then that of `word` if it is one. */
GArray *tokeru_shiritori_turn_list_entries(const TokeruShiritoriTurn *turn, guint32 length,
                                           guint32 word);

/* NULL before the first. */
const TokeruShiritoriWord *tokeru_shiritori_turn_last_word(const TokeruShiritoriTurn *turn);

/* Whether the last word ended in ン, so that its speaker has lost. */
bool tokeru_shiritori_turn_is_closed(const TokeruShiritoriTurn *turn);

/* The word with that name or reading that may be said next; else TOKERU_SHIRITORI_NO_WORD, with an
 * error that says why not. Blocks. */
guint32 tokeru_shiritori_turn_find_word(const TokeruShiritoriTurn *turn, const char *text,
                                        GError **error);

/* The same, where a text that is no word of the list may be a part of just one that fits. */
guint32 tokeru_shiritori_turn_complete_word(const TokeruShiritoriTurn *turn, const char *text,
                                            GError **error);

/* The names said from `first` on, with arrows between them. */
char *tokeru_shiritori_turn_text(const TokeruShiritoriTurn *turn, guint32 first);

/* name, reading, head, tail, of the words that may be said next. With `verdicts`, a copy of which
 * is kept, also verdict. */
TokeruRows *tokeru_shiritori_turn_rows(const TokeruShiritoriTurn *turn,
                                       const TokeruShiritoriVerdicts *verdicts);

/* As in CSV, and for people. */
const char *tokeru_shiritori_verdict_key(TokeruShiritoriVerdict verdict);
const char *tokeru_shiritori_verdict_label(TokeruShiritoriVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriTurn, tokeru_shiritori_turn_unref)
