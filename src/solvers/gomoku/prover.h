/* Depth-first proof-number search over the moves of threats.h. */
#pragma once

#include "solvers/gomoku/threats.h"

typedef struct Prover Prover;

/* It works on the board of `threats.search`, and spends that search's budget. */
Prover *tokeru_gomoku_prover_new(Threats threats);
void tokeru_gomoku_prover_free(Prover *prover);

/* Whether the attacker, to move on the board as it stands, wins; if so `move` starts the win. What
 * it learns is kept, so asking about a position within a proof is quick. */
TokeruGomokuAnswer tokeru_gomoku_prover_solve(Prover *prover, Cell *move);

/* The proved attack on the board as it stands. NO_CELL where the win is a VCF, or none is known. */
Cell tokeru_gomoku_prover_proved_threat(const Prover *prover);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prover, tokeru_gomoku_prover_free)
