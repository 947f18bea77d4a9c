/* The Goita tab's model. Each kind of answer has a job of its own, runs only while it is wanted,
 * and is kept until the part of the state that it depends on changes. */
#pragma once

#include "models/goita/edits.h"

#define TOKERU_TYPE_GOITA_MODEL (tokeru_goita_model_get_type())
G_DECLARE_FINAL_TYPE(TokeruGoitaModel, tokeru_goita_model, TOKERU, GOITA_MODEL, TokeruModel)

/* With the type of each answer's value. tokeru_model_want() takes a bit for each: work that was
 * stopped then starts again, and work that is no longer wanted ends. */
typedef enum {
    TOKERU_GOITA_COUNTS,   /* TokeruGoitaCounts */
    TOKERU_GOITA_CHECK,    /* TokeruGoitaCheck */
    TOKERU_GOITA_LISTING,  /* TokeruRows over a TokeruGoitaListing */
    TOKERU_GOITA_ODDS,     /* TokeruGoitaOdds */
    TOKERU_GOITA_HOLDINGS, /* TokeruGoitaHoldings */
    TOKERU_GOITA_MOVES,    /* TokeruGoitaAnalysis, best move first */
    TOKERU_GOITA_REVIEW,   /* TokeruGoitaReview */
    TOKERU_GOITA_TOPICS,
} TokeruGoitaTopic;

typedef struct {
    void *value;   /* NULL before there is one, and with a problem */
    char *problem; /* why there is no answer */
    bool running, stopped;
    double seconds;
    guint serial; /* changes whenever the value does */
} TokeruGoitaResult;

const TokeruGoitaState *tokeru_goita_model_get_state(TokeruGoitaModel *self);
const TokeruGoitaResult *tokeru_goita_model_get_result(TokeruGoitaModel *self,
                                                       TokeruGoitaTopic topic);

/* Answers a topic anew, whether or not it is wanted. */
void tokeru_goita_model_run(TokeruGoitaModel *self, TokeruGoitaTopic topic);

/* Moves the browser to a pattern of the deck, or with NULL to a fair random deal. */
void tokeru_goita_model_locate(TokeruGoitaModel *self, const TokeruGoitaPattern *pattern);
