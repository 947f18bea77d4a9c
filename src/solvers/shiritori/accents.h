/* Accents on Latin, Greek and Cyrillic letters. The marks of other scripts make other letters. */
#pragma once

#include "solvers/shiritori/list.h"

/* For a letter in lower case: á gives a, and ø gives o. Any other passes through unchanged. */
int32_t tokeru_without_accents(int32_t point);

/* Finds two words of which the second would follow the first but for an accent. */
bool tokeru_shiritori_find_accent_gap(const TokeruShiritoriList *list, uint32_t words[2]);
