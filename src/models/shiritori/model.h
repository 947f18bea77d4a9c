/* Shiritori's model. A change of state first makes the lexicon, and then the answer; all chains and
 * their count can be costly, and are worked out only while a view wants them. */
#pragma once

#include "models/model.h"
#include "models/shiritori/chains.h"
#include "models/shiritori/counts.h"
#include "models/shiritori/draft.h"
#include "models/shiritori/edits.h"
#include "models/shiritori/work.h"

#define TOKERU_TYPE_SHIRITORI_MODEL (tokeru_shiritori_model_get_type())
G_DECLARE_FINAL_TYPE(TokeruShiritoriModel, tokeru_shiritori_model, TOKERU, SHIRITORI_MODEL,
                     TokeruModel)

/* tokeru_model_want() takes the chains and the count. Work that has begun goes on. */
enum {
    TOKERU_SHIRITORI_PART_WORDS = TOKERU_PART_FIRST_OWN << 0,
    TOKERU_SHIRITORI_PART_CHAINS = TOKERU_PART_FIRST_OWN << 1,
    TOKERU_SHIRITORI_PART_COUNT = TOKERU_PART_FIRST_OWN << 2,
    TOKERU_SHIRITORI_PART_MATCHES = TOKERU_PART_FIRST_OWN << 3,
    TOKERU_SHIRITORI_PART_DRAFT = TOKERU_PART_FIRST_OWN << 4,
};

/* Each is NULL until it holds for the present state. */
typedef struct {
    TokeruShiritoriWords *words;
    TokeruShiritoriAnswer *answer;
    TokeruRows *chains;
    TokeruShiritoriCount *count;
    GArray *matches;             /* the words (guint32) that the last search found */
    TokeruShiritoriDraft *draft; /* an import that waits for the user */

    bool searching; /* the answer is missing or may still improve */
    bool reading;   /* a newer draft is on its way */
    double seconds; /* that the answer took */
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
