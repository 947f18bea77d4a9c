/* Spots a beginning or an ending that most names share, such as キュア or 駅, and that a player
 * would therefore want to ignore. */
#pragma once

#include "solvers/shiritori/list.h"

/* The longest text that at least two thirds of the readings begin or end with and have more than,
 * in a form fit for the rules. NULL where there is none, it is very long, or there are too few
 * entries to tell. A long list is judged by an even sample. */
char *tokeru_shiritori_common_prefix(const TokeruShiritoriEntry *entries, uint32_t count);
char *tokeru_shiritori_common_suffix(const TokeruShiritoriEntry *entries, uint32_t count);
