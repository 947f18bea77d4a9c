/* The text of --help, at each of its three levels. */
#pragma once

#include "cli/action.h"

/* `puzzles` ends with NULL. */
char *tokeru_help_for_program(const TokeruCliPuzzle *const *puzzles);
char *tokeru_help_for_puzzle(const TokeruCliPuzzle *puzzle);
char *tokeru_help_for_action(const TokeruCliPuzzle *puzzle, const TokeruCliAction *action);
