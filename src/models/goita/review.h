/* The review of a round as rows, and the summing up of a match. */
#pragma once

#include "formats/goita/record.h"
#include "models/rows.h"
#include "solvers/goita/review.h"

/* "Mistake" or "Bad luck", translated, or NULL; and the same as a word for programs. */
const char *tokeru_goita_describe_blame(const TokeruGoitaVerdict *verdict);
const char *tokeru_goita_blame_word(const TokeruGoitaVerdict *verdict);

/* A row for each move that has been judged. */
TokeruRows *tokeru_goita_review_rows(const TokeruGoitaReview *review);

/* The value for seats 1 and 3 before the first judged move and after each. */
TokeruRows *tokeru_goita_course_rows(const TokeruGoitaReview *review);

typedef struct {
    int choices; /* the moves that had an alternative */
    int mistakes, unlucky;
    double expected_loss; /* by the mistakes */
    int loss;             /* with open hands */
} TokeruGoitaTotals;

typedef struct {
    int first_round, rounds; /* from 0 */
    int rounds_judged;       /* fewer while it runs, and when stopped */
    int points[2];           /* that each side scored in them all */
    TokeruGoitaTotals seats[TOKERU_GOITA_SEATS];
} TokeruGoitaSummary;

void tokeru_goita_add_up_review(const TokeruGoitaReview *review, TokeruGoitaTotals *seats);

/* The rounds of the match that round `index` belongs to, with none judged. A new match starts when
 * a side has 150 points, or where the record's score is 0 to 0 again. */
TokeruGoitaSummary tokeru_goita_find_match(const TokeruGoitaRecord *record, int index);

/* Judges those rounds, as far as their moves are legal. It publishes a snapshot after each. */
TokeruGoitaSummary *tokeru_goita_summary_new(const TokeruGoitaRecord *record, int index,
                                             bool strict_king, TokeruProgress *progress);

/* Its rounds, and what the sides scored. */
char *tokeru_goita_describe_summary(const TokeruGoitaSummary *summary);

TokeruRows *tokeru_goita_summary_rows(const TokeruGoitaSummary *summary);
