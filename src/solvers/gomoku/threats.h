/* The moves of a search over threats: what the attacker may try, and which defences matter. */
#pragma once

#include "solvers/gomoku/fours.h"

typedef struct {
    FourSearch *search;
    Stone attacker, defender;
    int threat_fours;
    /* Whether every point is tried as a threat, with exact searches. Without it a win can be
     * missed, but no defence ever is. */
    bool thorough;
} Threats;

typedef struct {
    Cell cell;
    bool is_four;
    int16_t promise; /* how good it looks: about 30 for an open three, more with each crossing */
} Candidate;

typedef struct {
    int count;
    Candidate moves[TOKERU_GOMOKU_POINTS];
} Candidates;

/* In these two the attacker is to move and has no five to make, and `forced` are the defender's
 * five points. The first gives the start of a VCF that a short search finds, or NO_CELL. */
Cell tokeru_gomoku_threats_finish(const Threats *threats, Fives forced);
void tokeru_gomoku_threats_list_attacks(const Threats *threats, Fives forced, Candidates *attacks);

/* With one of those attacks on the board: the legal defences, less some after which a VCF is known
 * to win. False instead if the attack threatens nothing, or loses to the defender's own fours. */
bool tokeru_gomoku_threats_list_defences(const Threats *threats, Cell attack, Candidates *defences);

/* Whether the attacker's `line` still wins move for move after a legal defence. */
bool tokeru_gomoku_threats_survives(const Threats *threats, const CellList *line, Cell defence);
