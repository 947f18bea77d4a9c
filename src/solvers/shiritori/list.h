/* A word list under one set of rules: each word with its first and last letter, and a note on every
 * entry that was left out or deserves a look. Building takes time linear in the text.
 *
 * A list never changes, so threads may share it. Words and letters are known by their indices. */
#pragma once

#include "solvers/progress.h"
#include "solvers/shiritori/rules.h"

#define TOKERU_SHIRITORI_NO_WORD UINT32_MAX

/* The tail of every word that ends in ン. It is letter 0 of every list and no word's head: a word
 * that begins with ン has another letter with the same text. */
#define TOKERU_SHIRITORI_CLOSING_LETTER 0

/* Both are UTF-8. */
typedef struct {
    const char *name;
    const char *reading; /* NULL or blank to go by the name */
} TokeruShiritoriEntry;

typedef struct {
    const char *name;
    const char *reading; /* as given; the name where there was none */
    uint32_t entry;
    uint32_t head, tail; /* letters */
    uint32_t characters;
} TokeruShiritoriWord;

typedef enum {
    TOKERU_SHIRITORI_NOTE_NO_LETTER, /* skipped: nothing but marks and punctuation */
    TOKERU_SHIRITORI_NOTE_DUPLICATE, /* merged into an earlier word */
    /* Kept, but the letter is a kanji, a digit, a symbol, or a foreign letter in a word with kana,
     * so a reading would help. A word that is odd at both ends has only the first of these. */
    TOKERU_SHIRITORI_NOTE_ODD_TAIL,
    TOKERU_SHIRITORI_NOTE_ODD_HEAD,
} TokeruShiritoriNoteReason;

typedef struct {
    uint32_t entry;
    uint32_t word; /* what the entry became or was merged into; NO_WORD where it was skipped */
    TokeruShiritoriNoteReason reason;
} TokeruShiritoriNote;

typedef struct {
    const TokeruShiritoriWord *words; /* in the order of their entries */
    uint32_t word_count;
    const char *const *letters; /* the text of each, such as "ア", "ティ" or "a" */
    uint32_t letter_count;
    const TokeruShiritoriNote *notes; /* in the order of their entries, at most one for each */
    uint32_t note_count;
} TokeruShiritoriList;

/* The texts of the entries must outlive the list. Returns NULL only when stopped. */
TokeruShiritoriList *tokeru_shiritori_list_new(const TokeruShiritoriEntry *entries, uint32_t count,
                                               const TokeruShiritoriRules *rules,
                                               TokeruProgress *progress);
void tokeru_shiritori_list_unref(TokeruShiritoriList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriList, tokeru_shiritori_list_unref)
