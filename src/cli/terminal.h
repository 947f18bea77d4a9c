/* What goes on around the answer: Ctrl+C, the progress line, and messages on standard error. */
#pragma once

#include "solvers/progress.h"

/* From now on Ctrl+C stops `progress`, and a second Ctrl+C ends the program. With `show`, and on a
 * terminal, a line shows how far it is. NULL ends both. */
void tokeru_terminal_watch(TokeruProgress *progress, bool show);

/* One line on standard error, after the program's name. */
void tokeru_cli_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);
