/* Records, and the values of moves with open hands, as rows and in words. */
#pragma once

#include "formats/goita/record.h"
#include "models/rows.h"
#include "solvers/goita/analysis.h"

/* Translated: says that values are for open hands. */
const char *tokeru_goita_open_hands_note(void);

/* "+20"; with bounds that have not met, "−30 to +10". */
char *tokeru_goita_format_value(TokeruGoitaValue value);

/* "Seats 1 and 3 can win 20", for a value from the view of `seat`. */
char *tokeru_goita_describe_value(int seat, int value);

/* The best line from its position on, a move a line, without the passes after its first. */
char *tokeru_goita_describe_line(const TokeruGoitaAnalysis *analysis, TokeruGoitaPosition position);

/* Puts the best moves first. */
void tokeru_goita_rank_moves(TokeruGoitaAnalysis *analysis);

/* A row for each of the analysis's moves. */
TokeruRows *tokeru_goita_move_rows(const TokeruGoitaAnalysis *analysis);

TokeruRows *tokeru_goita_record_rows(const TokeruGoitaRecord *record);
