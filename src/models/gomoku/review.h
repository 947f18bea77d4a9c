/* The review of a game: the wins by fours that each move had or missed, and with threats also its
 * course, its losing move, and what would have held instead. */
#pragma once

#include "models/rows.h"
#include "solvers/gomoku/course.h"
#include "solvers/gomoku/review.h"

typedef struct {
    bool threats;
    int threat_fours;
    TokeruGomokuResult recorded;
    bool thorough;     /* searches longer, and for the moves that would have held */
    int earlier_moves; /* those before the game starts, by which its remarks are numbered */
} TokeruGomokuReviewRequest;

typedef struct {
    TokeruGomokuRules rules;
    int earlier_moves;
    TokeruGomokuAnswer answer;
    GArray *rows;                 /* TokeruGomokuReviewRow */
    TokeruGomokuCourse *course;   /* NULL without threats */
    TokeruGomokuDefences rescues; /* in place of the losing move; of no rounds until it is tried */
} TokeruGomokuReview;

/* With threats, it publishes snapshots as it goes. */
TokeruGomokuReview *tokeru_gomoku_review_new(const TokeruGomokuGame *game,
                                             TokeruGomokuReviewRequest request,
                                             TokeruProgress *progress);
void tokeru_gomoku_review_free(TokeruGomokuReview *review);

/* Whether the fours of every move have been settled, and the losing move if one was sought. */
bool tokeru_gomoku_review_is_proven(const TokeruGomokuReview *review);

/* Whether the mover had a forced win before that move, and is proved to have none at its next. */
bool tokeru_gomoku_review_slipped(const TokeruGomokuReview *review, int ply);

/* Never translated. The first is NULL for no mark; the second is vcf, vct, none or undecided. */
const char *tokeru_gomoku_mark_name(TokeruGomokuMark mark);
const char *tokeru_gomoku_chance_name(TokeruGomokuChance chance);

/* To export. */
TokeruRows *tokeru_gomoku_review_rows(const TokeruGomokuReview *review);

/* A few words on each move of a review with threats, to show beside the board. */
TokeruRows *tokeru_gomoku_review_remarks(const TokeruGomokuReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuReview, tokeru_gomoku_review_free)
