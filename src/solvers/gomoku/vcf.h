/* The shortest victory by continuous fours (VCF) for the side to move, and the moves that stop the
 * opponent's.
 *
 * Every attack is a four and every reply is forced, so a depth-first search over fours, with a
 * table of the positions that failed, either finds a win or exhausts them all. A win is then made
 * shortest by searching again with each smaller number of fours. The time can grow exponentially
 * with the number of threes on the board. The table stops growing at 32 MB and then forgets old
 * positions, which costs time but never exactness. */
#pragma once

#include "solvers/gomoku/position.h"
#include "solvers/progress.h"

typedef struct {
    TokeruGomokuAnswer answer;
    /* With TOKERU_GOMOKU_FOUND: false if the search was stopped before it had ruled out a shorter
     * win. The line wins all the same. */
    bool shortest;
    int length; /* the attacker's stones, the five included; 0 without a win */
    /* Attacks and blocks in turn, through the five. Where Black's only block is forbidden none is
     * listed, so the count is even and the last two points are both White's. */
    TokeruGomokuPoints line;
} TokeruGomokuVcf;

typedef struct {
    TokeruGomokuVcf threat; /* what the opponent would have if the side to move passed */
    /* With a threat: FOUND if some move stops it, NONE if none does, STOPPED or
     * OVER_BUDGET if `moves` may lack some. Without a threat, the same as `threat.answer`. */
    TokeruGomokuAnswer answer;
    /* The legal moves that make five or leave the opponent no VCF, in reading order. A four is one
     * of them only if the VCF is gone after the forced block too. Where there is no such move, they
     * are the fours after which further moves can stop it. */
    TokeruGomokuPoints moves;
    TokeruGomokuPoints delays; /* the fours that only put it off */
} TokeruGomokuDefence;

void tokeru_gomoku_find_vcf(const TokeruGomokuPosition *position, TokeruProgress *progress,
                            TokeruGomokuVcf *vcf);

/* Whether the point at `index` of a VCF's line is the attacker's. */
static inline bool tokeru_gomoku_line_is_attack(int index, int count)
{
    return index % 2 == 0 || index == count - 1;
}

void tokeru_gomoku_defend(const TokeruGomokuPosition *position, TokeruProgress *progress,
                          TokeruGomokuDefence *defence);
