/* The verdict on each diagram of a file, or the result of each of its games. */
#pragma once

#include "formats/gomoku/file.h"
#include "models/rows.h"

typedef struct {
    TokeruGomokuOutcome outcome;    /* of a game */
    TokeruGomokuWinner winner;      /* of a diagram */
    TokeruGomokuWinningRow rows[2]; /* the first of Black's and of White's, where they have one */
} TokeruGomokuVerdict;

/* Shared by reference. */
typedef struct {
    TokeruGomokuFile *file;
    TokeruGomokuRules rules;
    TokeruGomokuVerdict *verdicts;
    guint count; /* fewer than the file has, after Stop */
} TokeruGomokuSummary;

/* The rule and the row length judge diagrams, and the rule also games that name none. */
TokeruGomokuSummary *tokeru_gomoku_summarise(TokeruGomokuFile *file, TokeruGomokuRules rules,
                                             TokeruProgress *progress);
void tokeru_gomoku_summary_unref(TokeruGomokuSummary *summary);

TokeruRows *tokeru_gomoku_summary_rows(const TokeruGomokuSummary *summary);

/* Never translated: "O", "X", "D" or "BOTH"; and "five", "forbidden", "full" or NULL. */
const char *tokeru_gomoku_winner_name(TokeruGomokuWinner winner);
const char *tokeru_gomoku_reason_name(TokeruGomokuReason reason);

/* Translated: "Black wins" and the like. */
const char *tokeru_gomoku_describe_winner(TokeruGomokuWinner winner);
const char *tokeru_gomoku_describe_outcome(TokeruGomokuOutcome outcome);

/* The same for a result that is not unfinished. */
const char *tokeru_gomoku_describe_result(TokeruGomokuResult result);
const char *tokeru_gomoku_describe_rule(TokeruGomokuRule rule);

/* How many games could not be read, and why the first; or NULL. */
char *tokeru_gomoku_describe_rejects(const TokeruGomokuFile *file);

/* What reading the record has passed over, or NULL. A study goes on past a forbidden move. */
char *tokeru_gomoku_describe_skipped(const TokeruGomokuRecord *record, bool as_study);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuSummary, tokeru_gomoku_summary_unref)
