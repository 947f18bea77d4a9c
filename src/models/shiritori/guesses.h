/* The readings of a list's entries that nobody has vouched for: those from the dictionary, and
 * those that a file marks as guessed, as Tokeru's exports do. Never changes, so threads may share
 * it. */
#pragma once

#include "models/shiritori/dictionary.h"
#include "solvers/shiritori/list.h"

/* Follows a guessed reading, or a name that is shown without its guessed reading. */
#define TOKERU_SHIRITORI_READING_MARK "?"
#define TOKERU_SHIRITORI_NAME_MARK "(?)"

#define TOKERU_SHIRITORI_MOST_CHOICES 5

typedef struct {
    bool uses_dictionary;
    TokeruShiritoriGuess *items; /* one for each entry, or NULL if all would be zeros */
    GStringChunk *texts;
    GError *error; /* why the dictionary, which was needed, could not be opened */
} TokeruShiritoriGuesses;

/* Blocks, and fails only when stopped. Of the rules only the prefixes and suffixes count. */
TokeruShiritoriGuesses *tokeru_shiritori_guesses_new(const TokeruShiritoriEntry *entries,
                                                     guint32 count,
                                                     const TokeruShiritoriRules *rules,
                                                     bool uses_dictionary, TokeruProgress *progress,
                                                     GError **error);
TokeruShiritoriGuesses *tokeru_shiritori_guesses_ref(const TokeruShiritoriGuesses *guesses);
void tokeru_shiritori_guesses_unref(TokeruShiritoriGuesses *guesses);

/* Whether it has kanji and nothing else to go by. */
bool tokeru_shiritori_entry_is_unread(TokeruShiritoriEntry entry);

/* Blocks. The best readings of one name with different ends; none without the dictionary. */
GStrv tokeru_shiritori_list_readings(const char *name, const TokeruShiritoriRules *rules);

/* "given", "dictionary", "guessed" or "none". */
const char *tokeru_shiritori_source_key(TokeruShiritoriSource source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriGuesses, tokeru_shiritori_guesses_unref)
