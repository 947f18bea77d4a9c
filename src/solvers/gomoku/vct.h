/* A victory by continuous threats (VCT) for the side to move, with its proof.
 *
 * An attack is a four, or a move after which a VCF of at most `threat_fours` fours would follow if
 * the defender passed; 1 allows plain threes. A VCF of any length may finish the win.
 *
 * The method is proof-number search. A defence is left out of the search only when the threatened
 * VCF still wins against it move for move, so a proof covers every legal defence, counter-fours
 * included. "None" is said only after every point of the board has been tried as a threat. The win
 * is not always the shortest. Time is exponential, and memory is limited by a budget. */
#pragma once

#include "solvers/gomoku/proof.h"
#include "solvers/progress.h"

enum {
    TOKERU_GOMOKU_DEFAULT_THREAT_FOURS = 3,
    TOKERU_GOMOKU_MAX_THREAT_FOURS = 20,
};

typedef struct {
    TokeruGomokuAnswer answer;
    TokeruGomokuPosition position;
    int threat_fours;
    const TokeruGomokuProof *proof; /* NULL unless found */
    uint64_t positions;             /* how many the search visited */
    GPtrArray *storage;             /* owns the proof's nodes */
} TokeruGomokuVct;

/* `threat_fours` is 0 (fours only) to TOKERU_GOMOKU_MAX_THREAT_FOURS. The progress counts
 * positions. */
TokeruGomokuVct *tokeru_gomoku_find_vct(const TokeruGomokuPosition *position, int threat_fours,
                                        TokeruProgress *progress);

/* The same with a limit, 0 for none, on the positions visited: unlike a time limit, it gives the
 * same answer on every run. */
TokeruGomokuVct *tokeru_gomoku_find_vct_within(const TokeruGomokuPosition *position,
                                               int threat_fours, uint64_t positions,
                                               TokeruProgress *progress);
void tokeru_gomoku_vct_free(TokeruGomokuVct *vct);

/* The attacker's next stone after `played`: the moves since `vct->position`, attack and defence in
 * turn, with any legal defences or passes. It needs no search. TOKERU_GOMOKU_NO_POINT if there is
 * no proof, the game is over, it is the defender's turn, or an attack has left the proof. */
TokeruGomokuPoint tokeru_gomoku_vct_reply(const TokeruGomokuVct *vct,
                                          const TokeruGomokuPoint *played, int count);

/* The win against the most stubborn defence, listed like the line of a VCF. */
void tokeru_gomoku_vct_main_line(const TokeruGomokuVct *vct, TokeruGomokuPoints *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuVct, tokeru_gomoku_vct_free)
