/* Shiritori's model: its results, the import that waits for the user, and the search for a word. */
#pragma once

#include "models/shiritori/draft.h"
#include "models/shiritori/edits.h"
#include "models/shiritori/results.h"

#define TOKERU_TYPE_SHIRITORI_MODEL (tokeru_shiritori_model_get_type())
G_DECLARE_FINAL_TYPE(TokeruShiritoriModel, tokeru_shiritori_model, TOKERU, SHIRITORI_MODEL,
                     TokeruModel)

/* Each is NULL until it holds for the present state. */
typedef struct {
    const TokeruShiritoriWords *words;
    const TokeruShiritoriAnswer *answer;
    TokeruRows *chains;
    const TokeruShiritoriCounts *count;
    GArray *matches;             /* the words (guint32) that the last search found */
    TokeruShiritoriDraft *draft; /* an import that waits for the user */

    bool searching; /* the answer is missing or may still improve */
    bool reading;   /* a newer draft is on its way */
} TokeruShiritoriResults;

const TokeruShiritoriState *tokeru_shiritori_model_get_state(TokeruShiritoriModel *self);
const TokeruShiritoriResults *tokeru_shiritori_model_get_results(TokeruShiritoriModel *self);

/* Looks for words by a part of their name or reading. */
void tokeru_shiritori_model_search(TokeruShiritoriModel *self, const char *text);

/* Every chain, however many, listed as it is written. NULL before the table of chains is there. */
TokeruExport *tokeru_shiritori_model_export_all_chains(TokeruShiritoriModel *self);

/* For the draft. */
void tokeru_shiritori_model_revise_import(TokeruShiritoriModel *self,
                                          const TokeruShiritoriChoices *choices);
void tokeru_shiritori_model_end_import(TokeruShiritoriModel *self, bool accept);
