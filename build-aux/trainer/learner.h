/* Fits the network to samples by Adam. A role's numbers are those that all roles share plus its
 * own, which are kept small: so every game teaches every rule. */
#pragma once

#include "gradient.h"

typedef struct Learner Learner;

Learner *learner_new(GRand *random);
void learner_free(Learner *learner);

/* Learns from `draws` samples, drawn at random and the later ones more often, at a falling rate. */
Losses learner_fit(Learner *learner, const GPtrArray *samples, int draws, GRand *random);

/* The losses on the samples from `first` on, without learning from them. */
Losses learner_test(const Learner *learner, const GPtrArray *samples, guint first);

void learner_export(const Learner *learner, Network *network);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Learner, learner_free)
