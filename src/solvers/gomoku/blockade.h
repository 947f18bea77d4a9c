/* Shows that a side can never make a row, even against a defender who only blocks.
 *
 * That is a Maker-Breaker game on the attacker's open rows. The defender has won once the cells
 * can be paired so that every row holds a pair, or the rows' potential is below the bound of Erdős
 * and Selfridge. Short of that it searches. Each defence comes with a zone, the only cells that it
 * needs, and so answers every attack outside that zone too. Time is exponential. */
#pragma once

#include "solvers/gomoku/budget.h"
#include "solvers/gomoku/pairing.h"

typedef struct Blockade Blockade;

/* It spends `budget`, and remembers what it has solved in at most `bytes`. */
Blockade *tokeru_gomoku_blockade_new(Budget *budget, size_t bytes);
void tokeru_gomoku_blockade_free(Blockade *blockade);

/* The attacker is to move, on one of the cells `attacks`, and every row lacks two or more. True is
 * a proof. False is not: only the likelier blocks are tried. */
bool tokeru_gomoku_blockade_holds(Blockade *blockade, const OpenRows *rows, uint64_t attacks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Blockade, tokeru_gomoku_blockade_free)
