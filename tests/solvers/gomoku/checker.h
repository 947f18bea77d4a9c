/* Checkers and brute-force searches built on naive.h alone. The attacker is the side to move. */
#pragma once

#include "solvers/gomoku/naive.h"

/* Whether a VCF line wins move for move. */
bool check_line(const TokeruGomokuPosition *position, const TokeruGomokuPoint *line, int count);

/* Whether a proof tree wins against a pass and against every legal defence. */
bool check_proof(const TokeruGomokuPosition *position, const TokeruGomokuProof *proof);

/* Whether there is a VCF of at most `length` stones, the five included. */
bool brute_force_vcf(const TokeruGomokuPosition *position, int length);

/* Whether there is a VCT. Only for boards with few empty points. */
bool brute_force_vct(const TokeruGomokuPosition *position, int threat_fours);
