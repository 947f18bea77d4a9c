/* Games as PlayOK gives them: tags such as [Black "name"], then numbered moves and a result. */
#pragma once

#include "formats/gomoku/record.h"

bool tokeru_gomoku_is_playok(const char *text);

/* `rules` gives the size and rule of a game that names none. */
bool tokeru_gomoku_playok_read(const char *text, TokeruGomokuRules rules,
                               TokeruGomokuCollection *collection, GError **error);
