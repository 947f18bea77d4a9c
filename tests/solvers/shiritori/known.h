/* The lists of the reference folder, for the tests and the benchmark that read it. */
#pragma once

#include "formats/shiritori/import.h"

/* Made from Debian's mecab-ipadic; all others lie in data/shiritori. */
#define KNOWN_DICTIONARY "ipadic-nouns.csv"

/* The dictionary's bytes, or NULL where its package is not installed. */
GBytes *known_dictionary(void);

/* Reads a file or a folder of the reference data. NULL for a dictionary that is not installed. */
TokeruShiritoriNames *known_names(const char *input, const TokeruShiritoriChoices *choices);

/* The first `count` names of a list, or all if there are fewer, under the default rules. */
TokeruShiritoriList *known_list(const char *input, uint32_t count);
