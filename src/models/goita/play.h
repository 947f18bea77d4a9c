/* Rounds, move values and reviews, as rows and in words. */
#pragma once

#include "formats/goita/record.h"
#include "models/rows.h"
#include "solvers/goita/analysis.h"
#include "solvers/goita/review.h"

/* Translated: says that values are for open hands. */
const char *tokeru_goita_open_hands_note(void);

/* "馬 → し", or "Pass". */
char *tokeru_goita_format_move(TokeruGoitaMove move);

/* "+20"; with bounds that have not met, "−30 to +10". */
char *tokeru_goita_format_value(TokeruGoitaValue value);

/* "Seats 1 and 3 can win 20", for a value from the view of `seat`. */
char *tokeru_goita_describe_value(int seat, int value);

/* How a round has ended; NULL if it has not. */
char *tokeru_goita_describe_end(const TokeruGoitaRound *round, int moves);

/* What the deal lets someone declare; NULL for nothing. */
char *tokeru_goita_describe_declaration(const TokeruGoitaPattern *deal);

/* The best line from a seat's turn on, a move a line, without the passes after its first. */
char *tokeru_goita_describe_line(const TokeruGoitaAnalysis *analysis, int seat);

/* Puts the best moves first. */
void tokeru_goita_rank_moves(TokeruGoitaAnalysis *analysis);

/* A row for each of the analysis's moves. */
TokeruRows *tokeru_goita_move_rows(const TokeruGoitaAnalysis *analysis);

int tokeru_goita_loss(const TokeruGoitaVerdict *verdict);
int tokeru_goita_count_mistakes(const TokeruGoitaReview *review);

/* A row for each move that has been judged. */
TokeruRows *tokeru_goita_review_rows(const TokeruGoitaReview *review);

/* The value for seats 1 and 3 before the first judged move and after each. */
TokeruRows *tokeru_goita_course_rows(const TokeruGoitaReview *review);

TokeruRows *tokeru_goita_record_rows(const TokeruGoitaRecord *record);
