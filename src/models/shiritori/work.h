/* What the model's jobs do in their threads. The model adds where the results go. */
#pragma once

#include "models/shiritori/chains.h"
#include "models/shiritori/counts.h"
#include "models/shiritori/draft.h"
#include "models/shiritori/state.h"

typedef struct {
    TokeruShiritoriLexicon *lexicon;
    TokeruRows *rows, *remarks;
    char *common[TOKERU_SHIRITORI_SUFFIXES + 1]; /* a prefix and a suffix to offer, or NULL */
} TokeruShiritoriWords;

/* What a job needs of the model. */
typedef struct {
    TokeruShiritoriState *state;
    TokeruShiritoriLexicon *lexicon; /* NULL for preparing */
    char *text;                      /* only for searching */
} TokeruShiritoriTask;

TokeruShiritoriTask *tokeru_shiritori_task_new(const TokeruShiritoriState *state,
                                               const TokeruShiritoriLexicon *lexicon,
                                               const char *text);
void tokeru_shiritori_task_free(void *task);

/* Each takes a task, and returns the member of TokeruShiritoriResults that it is named after. */
void *tokeru_shiritori_work_words(void *task, TokeruProgress *progress, GError **error);
void *tokeru_shiritori_work_answer(void *task, TokeruProgress *progress, GError **error);
void *tokeru_shiritori_work_chains(void *task, TokeruProgress *progress, GError **error);
void *tokeru_shiritori_work_count(void *task, TokeruProgress *progress, GError **error);
void *tokeru_shiritori_work_matches(void *task, TokeruProgress *progress, GError **error);

/* Takes a draft, and returns it read. */
void *tokeru_shiritori_work_draft(void *draft, TokeruProgress *progress, GError **error);

/* A TokeruWriteFunction for a task. */
void tokeru_shiritori_write_all_chains(const void *task, TokeruWriter *writer);

void tokeru_shiritori_words_free(TokeruShiritoriWords *words);
