/* Counts patterns by visiting each one, as a check on count.h, with which it shares nothing.
 *
 * A hand is one word, a byte a kind. The hands that a heap allows are made by pairing each choice
 * from its four low kinds with each choice of the right size from its four high kinds. Every
 * pattern's last free hand is built and tested against the pieces left, so the cost is linear in
 * the number of patterns. Threads share out the first hands. */
#pragma once

#include "solvers/goita/deck.h"
#include "solvers/progress.h"

typedef struct {
    uint64_t patterns;
    bool complete; /* false when stopped: `patterns` is then how many were visited */
} TokeruGoitaEnumeration;

TokeruGoitaEnumeration tokeru_goita_enumerate(const TokeruGoitaDeck *deck,
                                              TokeruProgress *progress);
