/* Proves that a move wins the round whatever the others hold.
 *
 * The opponents are allowed any of the unseen pieces and any play, and the partner is taken to pass
 * from here on. The seat's own later moves depend only on what it will have seen, so the win can be
 * played at a real table. A win that needs the partner's help is not found. */
#pragma once

#include "solvers/goita/seen.h"

/* The points that the seat, which is to move, is sure to win by a legal move; 0 where no win was
 * proved within a fixed amount of work. */
int tokeru_goita_sure_points(const TokeruGoitaKnowledge *known, TokeruGoitaMove move);
