/* The computer player as an engine of the Gomocup protocol: a line in, and at most a line out. */
#pragma once

#include "solvers/progress.h"

typedef struct TokeruGomokuEngine TokeruGomokuEngine;

/* It thinks on `threads` threads until the manager names another number. */
TokeruGomokuEngine *tokeru_gomoku_engine_new(int level, int threads);
void tokeru_gomoku_engine_free(TokeruGomokuEngine *engine);

/* The reply, or NULL where none is due. A command that gets ERROR or UNKNOWN changes nothing. Stop
 * makes it move at once. */
char *tokeru_gomoku_engine_answer(TokeruGomokuEngine *engine, const char *line,
                                  TokeruProgress *progress);

/* Whether END has come. */
bool tokeru_gomoku_engine_has_ended(const TokeruGomokuEngine *engine);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGomokuEngine, tokeru_gomoku_engine_free)
