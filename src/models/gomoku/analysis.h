/* The answer to a question about one position. */
#pragma once

#include "models/gomoku/state.h"
#include "models/rows.h"
#include "solvers/gomoku/player.h"
#include "solvers/gomoku/vcf.h"
#include "solvers/gomoku/vct.h"

typedef struct {
    TokeruGomokuQuestion question;
    TokeruGomokuPosition position;
    TokeruGomokuAnswer answer;

    /* A win: by fours if there is one, and otherwise by threats. */

    TokeruGomokuVcf vcf;
    TokeruGomokuVct *vct;    /* NULL unless threats were tried */
    TokeruGomokuPoints line; /* against the most stubborn defence */

    TokeruGomokuDefence defence;
    TokeruGomokuPoint hint;
} TokeruGomokuAnalysis;

/* Before it turns to threats, it publishes what it knows of fours as a snapshot. */
TokeruGomokuAnalysis *tokeru_gomoku_analyse_win(const TokeruGomokuPosition *position,
                                                int threat_fours, TokeruProgress *progress);

/* The same with a tree for a win by fours too. */
TokeruGomokuAnalysis *tokeru_gomoku_analyse_threats(const TokeruGomokuPosition *position,
                                                    int threat_fours, TokeruProgress *progress);
TokeruGomokuAnalysis *tokeru_gomoku_analyse_defence(const TokeruGomokuPosition *position,
                                                    TokeruProgress *progress);
TokeruGomokuAnalysis *tokeru_gomoku_analyse_move(const TokeruGomokuPosition *position,
                                                 TokeruGomokuPlayer player,
                                                 TokeruProgress *progress);
void tokeru_gomoku_analysis_free(TokeruGomokuAnalysis *analysis);

/* The line of a win, the defences, or the move. */
TokeruRows *tokeru_gomoku_analysis_rows(const TokeruGomokuAnalysis *analysis);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuAnalysis, tokeru_gomoku_analysis_free)
