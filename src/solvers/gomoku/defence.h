/* What each legal move does against the opponent's wins by fours and by threats, and whether an
 * attack keeps such a win.
 *
 * Every move is played and handed to the prover of vct.h. "No win" can take far longer to prove
 * than a win, so the moves are tried in rounds with a growing limit on the positions, and what is
 * left over is called undecided. The limits count positions, so every run gives the same answer. */
#pragma once

#include "solvers/gomoku/position.h"
#include "solvers/progress.h"

/* Whether the side to move has a forced win. */
typedef struct {
    TokeruGomokuAnswer answer;
    bool by_fours;
    int length;              /* the most stones that it needs; 0 without a win */
    TokeruGomokuPoint first; /* its first move */
} TokeruGomokuChance;

/* Round 0 takes milliseconds, and each later one may take four times as long as the one before.
 * `line`, which may be NULL, gets the win against the most stubborn defence. */
TokeruGomokuChance tokeru_gomoku_seek_win(const TokeruGomokuPosition *position, int threat_fours,
                                          int round, TokeruProgress *progress,
                                          TokeruGomokuPoints *line);

static inline bool tokeru_gomoku_is_settled(TokeruGomokuAnswer answer)
{
    return answer == TOKERU_GOMOKU_FOUND || answer == TOKERU_GOMOKU_NONE;
}

typedef enum {
    TOKERU_GOMOKU_EFFECT_ILLEGAL,
    TOKERU_GOMOKU_EFFECT_HOLDS,     /* it wins, or leaves the opponent neither VCF nor VCT */
    TOKERU_GOMOKU_EFFECT_DELAYS,    /* a four, after whose block the threat is there again */
    TOKERU_GOMOKU_EFFECT_UNDECIDED, /* so far */
    TOKERU_GOMOKU_EFFECT_LOSES,
} TokeruGomokuEffect;

/* A plain value. */
typedef struct {
    TokeruGomokuPosition position;
    int threat_fours;
    int rounds;                            /* how many have been done */
    uint8_t effects[TOKERU_GOMOKU_POINTS]; /* a TokeruGomokuEffect by point */
    uint8_t lengths[TOKERU_GOMOKU_POINTS]; /* of the win that a losing move allows */
} TokeruGomokuDefences;

/* Every legal move of the side to move starts undecided. */
void tokeru_gomoku_defences_init(TokeruGomokuDefences *defences,
                                 const TokeruGomokuPosition *position, int threat_fours);

/* Does one more round, on all the threads that `progress` allows. False instead where nothing is
 * undecided, `most_rounds` have been done, or the work was stopped. */
bool tokeru_gomoku_defences_deepen(TokeruGomokuDefences *defences, int most_rounds,
                                   TokeruProgress *progress);

/* The moves with that effect, in reading order. Returns their count; `moves` may be NULL. */
int tokeru_gomoku_defences_list(const TokeruGomokuDefences *defences, TokeruGomokuEffect effect,
                                TokeruGomokuPoints *moves);

typedef enum {
    TOKERU_GOMOKU_ATTACK_WINS,    /* five, or a four that may not be blocked */
    TOKERU_GOMOKU_ATTACK_KEEPS,   /* every defence loses */
    TOKERU_GOMOKU_ATTACK_QUIET,   /* it is no four, and no threat that is allowed */
    TOKERU_GOMOKU_ATTACK_REFUTED, /* some defence leaves no win */
    TOKERU_GOMOKU_ATTACK_UNDECIDED,
} TokeruGomokuAttackKind;

typedef struct {
    TokeruGomokuAttackKind kind;
    TokeruGomokuPoint defence; /* the refutation, or else the most stubborn; or no point */
} TokeruGomokuAttack;

/* Whether a legal move of the side to move starts a win; with no `threat_fours`, a VCF. */
TokeruGomokuAttack tokeru_gomoku_judge_attack(const TokeruGomokuPosition *position,
                                              TokeruGomokuPoint move, int threat_fours,
                                              int most_rounds, TokeruProgress *progress);

/* Judges every legal move so, and lists in reading order those that start a win and those that are
 * undecided. Where a five can be made, only the fives are listed. */
void tokeru_gomoku_list_first_moves(const TokeruGomokuPosition *position, int threat_fours,
                                    int most_rounds, TokeruProgress *progress,
                                    TokeruGomokuPoints *winning, TokeruGomokuPoints *undecided);

/* The first point where `stone` would make a winning row, or no point. */
TokeruGomokuPoint tokeru_gomoku_find_five(const TokeruGomokuPosition *position,
                                          TokeruGomokuStone stone);
