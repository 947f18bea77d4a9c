/* The answer to a question about one position. */
#pragma once

#include "models/rows.h"
#include "solvers/gomoku/defence.h"
#include "solvers/gomoku/player.h"
#include "solvers/gomoku/vcf.h"
#include "solvers/gomoku/vct.h"

/* What the user wants to know about the position on show. */
typedef enum {
    TOKERU_GOMOKU_ASK_NOTHING,
    TOKERU_GOMOKU_ASK_WIN,
    TOKERU_GOMOKU_ASK_DEFENCE,
    TOKERU_GOMOKU_ASK_HINT,
} TokeruGomokuQuestion;

/* The rounds of defence.h that one move gets before it is left undecided. */
#define TOKERU_GOMOKU_MOVE_ROUNDS 5

typedef struct {
    TokeruGomokuPoints winning, undecided; /* in the order a1, a2... */
} TokeruGomokuFirstMoves;

typedef struct {
    TokeruGomokuQuestion question;
    TokeruGomokuPosition position;
    TokeruGomokuAnswer answer;

    /* A win: by fours if there is one, and otherwise by threats. */
    TokeruGomokuVcf vcf;
    TokeruGomokuVct *vct;                /* NULL unless threats were tried */
    TokeruGomokuPoints line;             /* against the most stubborn defence */
    TokeruGomokuFirstMoves *first_moves; /* NULL unless the caller has added them */

    /* A defence. Against threats too, `defence` sums up `weighed`, and its threat may be a VCT. */
    TokeruGomokuDefence defence;
    bool counts_threats, threat_is_vct;
    TokeruGomokuDefences weighed;
    TokeruGomokuPoints undecided;

    TokeruGomokuPoint hint;
} TokeruGomokuAnalysis;

/* Before it turns to threats, it publishes what it knows of fours as a snapshot. */
TokeruGomokuAnalysis *tokeru_gomoku_analyse_win(const TokeruGomokuPosition *position,
                                                int threat_fours, TokeruProgress *progress);

/* The same within the limit of TOKERU_GOMOKU_MOVE_ROUNDS, and with the line alone. */
TokeruGomokuAnalysis *tokeru_gomoku_solve_problem(const TokeruGomokuPosition *position,
                                                  int threat_fours, TokeruProgress *progress);

/* The same with a tree for a win by fours too. */
TokeruGomokuAnalysis *tokeru_gomoku_analyse_threats(const TokeruGomokuPosition *position,
                                                    int threat_fours, TokeruProgress *progress);

/* Against fours alone, for no `threat_fours`. Otherwise each round is published as a snapshot. */
TokeruGomokuAnalysis *tokeru_gomoku_analyse_defence(const TokeruGomokuPosition *position,
                                                    int threat_fours, TokeruProgress *progress);
TokeruGomokuAnalysis *tokeru_gomoku_analyse_move(const TokeruGomokuPosition *position,
                                                 TokeruGomokuPlayer player,
                                                 TokeruProgress *progress);
void tokeru_gomoku_analysis_free(TokeruGomokuAnalysis *analysis);

/* Whether a line of a win ends where Black may not block. */
static inline bool tokeru_gomoku_wins_by_foul(const TokeruGomokuPoints *line)
{
    return line->count > 0 && line->count % 2 == 0;
}

/* The line of a win, the defences, or the move. */
TokeruRows *tokeru_gomoku_analysis_rows(const TokeruGomokuAnalysis *analysis);

/* Those that start a VCF where there is one, and otherwise those that start a VCT. Freed with
 * g_free(). */
TokeruGomokuFirstMoves *tokeru_gomoku_find_first_moves(const TokeruGomokuPosition *position,
                                                       int threat_fours, TokeruProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuAnalysis, tokeru_gomoku_analysis_free)
