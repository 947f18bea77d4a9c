/* The answer at the top of a page: a headline, a line of detail, and a badge for how sure it is. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define TOKERU_TYPE_ANSWER_VIEW (tokeru_answer_view_get_type())
G_DECLARE_FINAL_TYPE(TokeruAnswerView, tokeru_answer_view, TOKERU, ANSWER_VIEW, GtkBox)

/* How sure an answer is. Each has its own icon and colour. */
typedef enum {
    TOKERU_ANSWER_PLAIN,      /* no badge */
    TOKERU_ANSWER_WORKING,    /* "Working…" */
    TOKERU_ANSWER_PROVED,     /* "Proved" */
    TOKERU_ANSWER_IMPOSSIBLE, /* "Impossible" */
    TOKERU_ANSWER_BEST_FOUND, /* "Best found" */
} TokeruCertainty;

void tokeru_answer_view_show(TokeruAnswerView *self, const char *headline, const char *detail,
                             TokeruCertainty certainty, const char *badge);

/* Shows the button that starts stopped work again. */
void tokeru_answer_view_offer_retry(TokeruAnswerView *self, bool offered);
