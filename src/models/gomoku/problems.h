/* The entries of a file as problems, in each of which the side to move is to win; and a user's
 * attempt at one. */
#pragma once

#include "formats/gomoku/file.h"
#include "models/rows.h"
#include "solvers/gomoku/defence.h"

/* Whether the record's moves are the solution to its set-up, as in SGF. Any other record sets its
 * problem by its last position. */
bool tokeru_gomoku_record_holds_solution(const TokeruGomokuRecord *record);

/* Whether its first game is a set-up between no players. */
bool tokeru_gomoku_file_holds_problems(const TokeruGomokuFile *file);

typedef struct {
    guint number;
    const char *title; /* the file's, or NULL */
    TokeruGomokuStone mover;
    TokeruGomokuChance chance;
    bool by_foul;
    GStrv line, first_moves; /* the names of points; the second is empty but for a VCF */
} TokeruGomokuSolution;

/* Shared by reference. */
typedef struct {
    TokeruGomokuFile *file;
    GPtrArray *solutions; /* TokeruGomokuSolution; fewer than the file has, after Stop */
} TokeruGomokuSolutions;

/* Publishes snapshots as it goes. */
TokeruGomokuSolutions *tokeru_gomoku_solve_all(TokeruGomokuFile *file, TokeruGomokuRules rules,
                                               int threat_fours, TokeruProgress *progress);
void tokeru_gomoku_solutions_unref(TokeruGomokuSolutions *solutions);

/* How many have that answer. */
guint tokeru_gomoku_solutions_count(const TokeruGomokuSolutions *solutions,
                                    TokeruGomokuAnswer answer);

/* Whether none is missing or undecided. */
bool tokeru_gomoku_solutions_are_proven(const TokeruGomokuSolutions *solutions);

TokeruRows *tokeru_gomoku_solutions_rows(const TokeruGomokuSolutions *solutions);

typedef enum {
    TOKERU_GOMOKU_ATTEMPT_OPEN,    /* it is the user's turn */
    TOKERU_GOMOKU_ATTEMPT_WAITING, /* for the answer to the last attack */
    TOKERU_GOMOKU_ATTEMPT_SOLVED,
    TOKERU_GOMOKU_ATTEMPT_QUIET,   /* the last attack was not forcing */
    TOKERU_GOMOKU_ATTEMPT_REFUTED, /* by the last defence */
} TokeruGomokuAttemptStage;

/* A plain value, which starts as zeros. */
typedef struct {
    TokeruGomokuAttemptStage stage;
    TokeruGomokuPoints line; /* attacks and defences in turn */
    int doubted;             /* the first attack, from 1, that could not be decided; or 0 */
} TokeruGomokuAttempt;

/* The problem's position with the attempt's stones. */
TokeruGomokuPosition tokeru_gomoku_attempt_get_position(const TokeruGomokuAttempt *attempt,
                                                        TokeruGomokuPosition problem);

/* Judges the attack that is waiting, and plays the best defence. A problem that has a win by fours
 * must be won by fours. */
void tokeru_gomoku_attempt_answer(TokeruGomokuAttempt *attempt, const TokeruGomokuPosition *problem,
                                  int threat_fours, TokeruProgress *progress);

/* Takes back the last attack, with its defence. */
void tokeru_gomoku_attempt_take_back(TokeruGomokuAttempt *attempt);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuSolutions, tokeru_gomoku_solutions_unref)
