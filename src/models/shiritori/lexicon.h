/* The words in play: a list as it was read, with the user's edits, under one set of rules. Every
 * answer is about one lexicon and keeps it alive. It never changes, so threads may share it. */
#pragma once

#include "formats/shiritori/names.h"
#include "models/shiritori/guesses.h"
#include "models/shiritori/word-edits.h"

typedef struct {
    TokeruShiritoriNames *names;
    GArray *edits; /* may be NULL */
    TokeruShiritoriList *list;
    guint32 entry_count;
    GStrv prefixes, suffixes; /* those that are ignored; may be NULL */

    TokeruShiritoriGuesses *listed_guesses, *edited_guesses; /* may be NULL */
    TokeruShiritoriGuess *guesses; /* of both, by entry; NULL where readings have no sources */

    /* How many entries or lines came to each end. */
    guint32 skipped, merged, odd, off;

    /* How many words have each source, and how many have kanji and an odd end for want of a
     * reading. */
    guint32 from_dictionary, guessed, unread;
} TokeruShiritoriLexicon;

/* References `names` and `edits`. Fails only when stopped. */
TokeruShiritoriLexicon *tokeru_shiritori_lexicon_new(TokeruShiritoriNames *names, GArray *edits,
                                                     const TokeruShiritoriRules *rules,
                                                     TokeruProgress *progress, GError **error);

/* The same, with the `guesses` for the entries of `names`. */
TokeruShiritoriLexicon *tokeru_shiritori_lexicon_new_guessing(
    TokeruShiritoriNames *names, GArray *edits, const TokeruShiritoriGuesses *guesses,
    const TokeruShiritoriRules *rules, TokeruProgress *progress, GError **error);
TokeruShiritoriLexicon *tokeru_shiritori_lexicon_ref(const TokeruShiritoriLexicon *lexicon);
void tokeru_shiritori_lexicon_unref(TokeruShiritoriLexicon *lexicon);

/* With its edit or its guess applied, whether or not it is switched off. */
TokeruShiritoriEntry tokeru_shiritori_lexicon_entry(const TokeruShiritoriLexicon *lexicon,
                                                    guint32 entry);
bool tokeru_shiritori_lexicon_is_off(const TokeruShiritoriLexicon *lexicon, guint32 entry);

TokeruShiritoriSource tokeru_shiritori_lexicon_source(const TokeruShiritoriLexicon *lexicon,
                                                      guint32 entry);

/* Appends a word's name, with a mark where its reading is guessed. */
void tokeru_shiritori_lexicon_append_name(const TokeruShiritoriLexicon *lexicon, guint32 word,
                                          GString *text);

/* Appends what an entry is played by, with a mark where that is guessed. */
void tokeru_shiritori_lexicon_append_reading(const TokeruShiritoriLexicon *lexicon, guint32 entry,
                                             GString *text);

/* Whether what is proved of these words holds only if unchecked readings are right. */
bool tokeru_shiritori_lexicon_rests_on_guesses(const TokeruShiritoriLexicon *lexicon);

/* NULL where the entry has none. */
const TokeruShiritoriNote *tokeru_shiritori_lexicon_note(const TokeruShiritoriLexicon *lexicon,
                                                         guint32 entry);

/* The word that an entry became or was merged into, or TOKERU_SHIRITORI_NO_WORD. */
guint32 tokeru_shiritori_lexicon_word(const TokeruShiritoriLexicon *lexicon, guint32 entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriLexicon, tokeru_shiritori_lexicon_unref)
