/* The words in play: a list as it was read, with the user's edits, under one set of rules. Every
 * answer is about one lexicon and keeps it alive. It never changes, so threads may share it. */
#pragma once

#include "formats/shiritori/names.h"
#include "models/shiritori/word-edits.h"

typedef struct {
    TokeruShiritoriNames *names;
    GArray *edits; /* may be NULL */
    TokeruShiritoriList *list;
    guint32 entry_count;

    /* How many entries or lines came to each end. */
    guint32 skipped, merged, odd, off;
} TokeruShiritoriLexicon;

/* References `names` and `edits`. Fails only when stopped. */
TokeruShiritoriLexicon *tokeru_shiritori_lexicon_new(TokeruShiritoriNames *names, GArray *edits,
                                                     const TokeruShiritoriRules *rules,
                                                     TokeruProgress *progress, GError **error);
TokeruShiritoriLexicon *tokeru_shiritori_lexicon_ref(const TokeruShiritoriLexicon *lexicon);
void tokeru_shiritori_lexicon_unref(TokeruShiritoriLexicon *lexicon);

/* With its edit applied, whether or not it is switched off. */
TokeruShiritoriEntry tokeru_shiritori_lexicon_entry(const TokeruShiritoriLexicon *lexicon,
                                                    guint32 entry);
bool tokeru_shiritori_lexicon_is_off(const TokeruShiritoriLexicon *lexicon, guint32 entry);

/* NULL where the entry has none. */
const TokeruShiritoriNote *tokeru_shiritori_lexicon_note(const TokeruShiritoriLexicon *lexicon,
                                                         guint32 entry);

/* The word that an entry became or was merged into, or TOKERU_SHIRITORI_NO_WORD. */
guint32 tokeru_shiritori_lexicon_word(const TokeruShiritoriLexicon *lexicon, guint32 entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriLexicon, tokeru_shiritori_lexicon_unref)
