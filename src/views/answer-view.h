/* The top of a page: what the puzzle is, the answer with a line of detail and a badge for how sure
 * it is, and any doubts about the input. A new answer is announced to screen readers. */
#pragma once

#include "views/widgets.h"

#define TOKERU_TYPE_ANSWER_VIEW (tokeru_answer_view_get_type())
G_DECLARE_FINAL_TYPE(TokeruAnswerView, tokeru_answer_view, TOKERU, ANSWER_VIEW, GtkBox)

/* How sure an answer is. Each has its own icon and colour. */
typedef enum {
    TOKERU_ANSWER_PLAIN,      /* no badge */
    TOKERU_ANSWER_WORKING,    /* "Working…" */
    TOKERU_ANSWER_PROVED,     /* "Proved" */
    TOKERU_ANSWER_IMPOSSIBLE, /* "Impossible" */
    TOKERU_ANSWER_BEST_FOUND, /* "Best found" */
    TOKERU_ANSWER_ESTIMATE,   /* "Estimate" */
    TOKERU_ANSWER_UNDECIDED,  /* "Not decided" */
} TokeruCertainty;

void tokeru_answer_view_introduce(TokeruAnswerView *self, const char *tagline, bool is_example);

void tokeru_answer_view_show(TokeruAnswerView *self, const char *headline, const char *detail,
                             TokeruCertainty certainty, const char *badge);

/* The doubts that are added between these two calls take the place of the earlier ones. */
void tokeru_answer_view_begin_doubts(TokeruAnswerView *self);
void tokeru_answer_view_end_doubts(TokeruAnswerView *self);
void tokeru_answer_view_add_doubt(TokeruAnswerView *self, const char *text, const char *button,
                                  TokeruHandler mend, void *owner);

/* Shows the button that starts stopped work again. */
void tokeru_answer_view_offer_retry(TokeruAnswerView *self, bool offered);

const char *tokeru_answer_view_get_headline(TokeruAnswerView *self);

/* The badge, the detail and the doubts, a line each. */
char *tokeru_answer_view_describe(TokeruAnswerView *self);
