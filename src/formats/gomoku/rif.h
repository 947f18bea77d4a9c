/* RenjuNet's database: XML whose games name their rule, players and tournament by id. */
#pragma once

#include "formats/gomoku/record.h"

/* The whole database is past the limits on other files. */
#define TOKERU_GOMOKU_RIF_LIMIT (128 * TOKERU_MEGABYTE)
#define TOKERU_GOMOKU_MOST_RIF_GAMES 300000

bool tokeru_gomoku_is_rif(const char *text);

/* A game whose rule the file does not name is assumed to be renju. */
bool tokeru_gomoku_rif_read(const char *text, TokeruGomokuCollection *collection, GError **error);
