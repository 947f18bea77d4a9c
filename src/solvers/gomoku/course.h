/* The course of a game: who had a forced win after each move, and which move lost it.
 *
 * The losing move is the loser's earliest after which, and after each of whose later moves, the
 * winner had a VCF or a VCT. It is sought from the end of the game backwards, and the position that
 * would make it earlier gets most of the work. The searches come one at a time, so that what is
 * known can be shown between them. */
#pragma once

#include "solvers/gomoku/defence.h"
#include "solvers/gomoku/game.h"

typedef struct {
    TokeruGomokuStone mover;
    TokeruGomokuChance chance; /* the mover's; TOKERU_GOMOKU_STOPPED until it has been tried */
    int rounds;                /* those of defence.h that it has had */
} TokeruGomokuTurn;

/* One allocation, freed with g_free(). */
typedef struct {
    TokeruGomokuStone winner; /* empty where the game was not won */
    int threat_fours;
    int plies;        /* the moves up to the end of the game */
    int losing_ply;   /* the earliest that is proved, from 1; 0 for none */
    bool is_earliest; /* it is proved that no earlier move is the losing one */
    /* After each number of moves from 0 to `plies`. */
    TokeruGomokuTurn turns[];
} TokeruGomokuCourse;

/* `recorded` decides the winner where the board does not, as after a resignation. */
TokeruGomokuCourse *tokeru_gomoku_course_new(const TokeruGomokuGame *game,
                                             TokeruGomokuResult recorded, int threat_fours);
TokeruGomokuCourse *tokeru_gomoku_course_copy(const TokeruGomokuCourse *course);

/* Does one search. False instead after Stop, or where nothing is left for `most_rounds` of
 * defence.h on the losing move, and fewer on the other positions. */
bool tokeru_gomoku_course_advance(TokeruGomokuCourse *course, const TokeruGomokuGame *game,
                                  int most_rounds, TokeruProgress *progress);

int tokeru_gomoku_course_count_undecided(const TokeruGomokuCourse *course);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuCourse, g_free)
