/* Turns what a prover has found into a proof tree. It tries every legal defence afresh, so a tree
 * that it returns does not rest on the prover's choice of defences. */
#pragma once

#include "solvers/gomoku/proof.h"
#include "solvers/gomoku/prover.h"

/* The proof for the board as it stands, which the prover has proved or which has a VCF. Its nodes
 * are added to `storage`. NULL if it is stopped, or outgrows its memory budget. */
const TokeruGomokuProof *tokeru_gomoku_proof_build(Threats threats, const Prover *prover,
                                                   GPtrArray *storage);
