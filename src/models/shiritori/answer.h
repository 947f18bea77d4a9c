/* The one chain that was asked for, longest or shortest: in words, as text and as rows. */
#pragma once

#include "models/rows.h"
#include "models/shiritori/lexicon.h"
#include "solvers/shiritori/chain.h"

typedef struct {
    TokeruShiritoriGoal goal;
    bool shortest; /* needs a first and a last word, and takes no loop */
} TokeruShiritoriQuestion;

/* Never changes, so threads may share it. */
typedef struct {
    TokeruShiritoriLexicon *lexicon;
    TokeruShiritoriQuestion question;
    TokeruShiritoriChain *chain;
    guint32 guessed; /* words of the chain */
} TokeruShiritoriAnswer;

/* Blocks. Publishes each better answer where `progress` takes snapshots. Never NULL. */
TokeruShiritoriAnswer *tokeru_shiritori_answer_find(const TokeruShiritoriLexicon *lexicon,
                                                    TokeruShiritoriQuestion question,
                                                    TokeruProgress *progress);

/* For showing a chain that was found otherwise, as if it had been asked for. Takes `words`. */
TokeruShiritoriAnswer *tokeru_shiritori_answer_new_for_words(const TokeruShiritoriLexicon *lexicon,
                                                             GArray *words);

TokeruShiritoriAnswer *tokeru_shiritori_answer_ref(const TokeruShiritoriAnswer *answer);
void tokeru_shiritori_answer_unref(TokeruShiritoriAnswer *answer);

bool tokeru_shiritori_answer_is_proved(const TokeruShiritoriAnswer *answer);

/* "9 words", "Proved longest", and the share used or the bound or why there is no chain. */
char *tokeru_shiritori_answer_headline(const TokeruShiritoriAnswer *answer);
const char *tokeru_shiritori_answer_verdict(const TokeruShiritoriAnswer *answer);
char *tokeru_shiritori_answer_detail(const TokeruShiritoriAnswer *answer);

/* How many of the readings are unchecked, or NULL for none. `answer` may be NULL. */
char *tokeru_shiritori_describe_guesses(const TokeruShiritoriLexicon *lexicon,
                                        const TokeruShiritoriAnswer *answer);

/* That, and how many words have none. */
char *tokeru_shiritori_describe_readings(const TokeruShiritoriLexicon *lexicon,
                                         const TokeruShiritoriAnswer *answer);

/* Of the word at that place in the chain. Quickest when asked in order. */
const char *tokeru_shiritori_answer_name(const TokeruShiritoriAnswer *answer, guint32 position);

/* The names, with arrows between them and a mark on those whose readings are guessed. */
char *tokeru_shiritori_answer_text(const TokeruShiritoriAnswer *answer);

/* position, name, reading, head, tail, characters, and source where readings have sources. Those
 * of unused words have no position. */
TokeruRows *tokeru_shiritori_answer_chain_rows(const TokeruShiritoriAnswer *answer);
TokeruRows *tokeru_shiritori_answer_unused_rows(const TokeruShiritoriAnswer *answer);
guint32 tokeru_shiritori_answer_entry_of_row(const TokeruRows *rows, uint64_t row);

/* letter, starts, ends, used_starts, used_ends. The letters with the most unused words come
 * first. */
TokeruRows *tokeru_shiritori_answer_letter_rows(const TokeruShiritoriAnswer *answer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriAnswer, tokeru_shiritori_answer_unref)
