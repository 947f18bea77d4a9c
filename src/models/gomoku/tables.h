/* The tables of one game or position: its moves, its review and its forbidden points. */
#pragma once

#include "models/rows.h"
#include "solvers/gomoku/forbidden.h"
#include "solvers/gomoku/review.h"

typedef struct {
    TokeruGomokuRules rules;
    TokeruGomokuAnswer answer;
    GArray *rows; /* TokeruGomokuReviewRow */
} TokeruGomokuReview;

TokeruGomokuReview *tokeru_gomoku_review_new(const TokeruGomokuGame *game,
                                             TokeruProgress *progress);
void tokeru_gomoku_review_free(TokeruGomokuReview *review);

/* Of one side, or of both for TOKERU_GOMOKU_EMPTY. */
int tokeru_gomoku_review_count(const TokeruGomokuReview *review, TokeruGomokuMark mark,
                               TokeruGomokuStone stone);

/* Whether every move has been settled. */
bool tokeru_gomoku_review_is_proven(const TokeruGomokuReview *review);

/* Never translated; NULL for no mark. */
const char *tokeru_gomoku_mark_name(TokeruGomokuMark mark);

TokeruRows *tokeru_gomoku_review_rows(const TokeruGomokuReview *review);

/* The moves up to the end of the game. */
TokeruRows *tokeru_gomoku_moves_rows(const TokeruGomokuGame *game);

/* The columns point, foul and stones, in the order a1, a2... */
TokeruRows *tokeru_gomoku_fouls_rows(const TokeruGomokuPosition *position);

/* Translated. */
const char *tokeru_gomoku_describe_foul(TokeruGomokuFoul foul);

/* The stones of each three, four or overline, with `separator` between one and the next. */
char *tokeru_gomoku_list_shapes(const TokeruGomokuRules *rules,
                                const TokeruGomokuExplanation *explanation, const char *separator);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuReview, tokeru_gomoku_review_free)
