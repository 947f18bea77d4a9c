/* A game tree as it is being looked at: one line through it, and a place on that line. A study is
 * shared by reference and never changed; each edit returns a new one, or NULL where it would change
 * nothing or cannot be done. */
#pragma once

#include "formats/gomoku/recorder.h"

#define TOKERU_GOMOKU_END_OF_LINE G_MAXUINT

typedef struct {
    TokeruGomokuNode *node;
    int number; /* the moves up to it, its own included */
} TokeruGomokuStep;

typedef struct {
    TokeruGomokuTree tree;
    GArray *line; /* TokeruGomokuStep: from the root to a leaf, a winning row or a bad move */
    guint depth;  /* the step on show */
    bool on_main_line;

    /* The stretch of the line around that step. A set-up starts a new stretch, and so does a move
     * after a forbidden one, since problems are often given as stones in turn. */
    TokeruGomokuGame *game;
    int ply; /* how many of its moves are on the board */

    TokeruGomokuPosition position;
    TokeruGomokuOutcome outcome; /* as of the step on show */
} TokeruGomokuStudy;

/* Takes the tree's root, which must be playable. `path` holds the guint index of the branch that
 * the line takes at each fork; where it is NULL or has ended, the line takes the first. */
TokeruGomokuStudy *tokeru_gomoku_study_new(TokeruGomokuTree tree, const GArray *path, guint depth);
TokeruGomokuStudy *tokeru_gomoku_study_ref(const TokeruGomokuStudy *study);
void tokeru_gomoku_study_unref(TokeruGomokuStudy *study);

GArray *tokeru_gomoku_study_get_path(const TokeruGomokuStudy *study);

static inline const TokeruGomokuStep *tokeru_gomoku_study_step(const TokeruGomokuStudy *study,
                                                               guint depth)
{
    return &g_array_index(study->line, TokeruGomokuStep, depth);
}

static inline TokeruGomokuNode *tokeru_gomoku_study_node(const TokeruGomokuStudy *study)
{
    return tokeru_gomoku_study_step(study, study->depth)->node;
}

/* The number that players give to move `ply` of its game. */
int tokeru_gomoku_study_number(const TokeruGomokuStudy *study, int ply);

/* The depth at which `ply` moves of its game are on the board. */
guint tokeru_gomoku_study_find_ply(const TokeruGomokuStudy *study, int ply);

/* The nearest step, from the one on show up, that has other branches beside it; or 0. */
guint tokeru_gomoku_study_find_fork(const TokeruGomokuStudy *study);

/* What the record says, where the line is the one that was played. */
TokeruGomokuResult tokeru_gomoku_study_get_recorded(const TokeruGomokuStudy *study);

TokeruGomokuStudy *tokeru_gomoku_study_go_to(const TokeruGomokuStudy *study, guint depth);

/* To the start of the next branch (1) or the one before (-1) at the nearest fork. */
TokeruGomokuStudy *tokeru_gomoku_study_switch(const TokeruGomokuStudy *study, int direction);

/* Follows the move where the tree has it, and otherwise adds it after the other branches. */
TokeruGomokuStudy *tokeru_gomoku_study_play(const TokeruGomokuStudy *study, TokeruGomokuMove move);

/* Makes the line the main one. */
TokeruGomokuStudy *tokeru_gomoku_study_promote(const TokeruGomokuStudy *study);

/* Deletes the step on show, with all that follows from it. */
TokeruGomokuStudy *tokeru_gomoku_study_delete(const TokeruGomokuStudy *study);

/* Takes `properties`, for the step at `depth`. */
TokeruGomokuStudy *tokeru_gomoku_study_annotate(const TokeruGomokuStudy *study, guint depth,
                                                char *properties);

/* Shows `position`, by changing the set-up on show if nothing follows it, or by adding one. */
TokeruGomokuStudy *tokeru_gomoku_study_set_up(const TokeruGomokuStudy *study,
                                              const TokeruGomokuPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuStudy, tokeru_gomoku_study_unref)
