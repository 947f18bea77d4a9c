/* Events, written WHO:PIECE OP N, such as "partner:王>=1". */
#pragma once

#include "solvers/goita/odds.h"

/* Adds the event that `text` names, up to TOKERU_GOITA_MOST_EVENTS. */
bool tokeru_goita_parse_event(const char *text, TokeruGoitaEvents *events, GError **error);

char *tokeru_goita_event_text(const TokeruGoitaEvent *event);

/* The word for WHO. */
const char *tokeru_goita_who_word(TokeruGoitaWho who);
