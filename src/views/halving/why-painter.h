/* The grid that shows why: a row a number, a column a count of halvings. The numbers that force the
 * count come first, with what they alone cost wherever the halving stops. */
#pragma once

#include "models/halving/model.h"
#include "views/halving/pen.h"

typedef struct {
    TokeruHalvingRules rules;
    TokeruHalvingNumbers numbers;
    TokeruHalvingAnswer best; /* has moves */
    const TokeruHalvingForcing *forcing;
} TokeruHalvingProof;

/* Returns its size. */
graphene_size_t tokeru_halving_paint_proof(const TokeruHalvingPen *pen,
                                           const TokeruHalvingProof *proof);
