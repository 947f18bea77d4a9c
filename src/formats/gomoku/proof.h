/* The tree that proves a win by threats, as text and as JSON. */
#pragma once

#include "formats/writer.h"
#include "solvers/gomoku/vct.h"

/* The first attack, and then "defence: attack" on each line, indented by its depth. */
void tokeru_gomoku_proof_write(const TokeruGomokuVct *vct, TokeruWriter *writer);

/* The member "tree". */
void tokeru_gomoku_proof_write_json(const TokeruGomokuVct *vct, TokeruWriter *writer);
